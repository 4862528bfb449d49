<!-- What a worker adds to its class path to time an entry. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>jmh</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <scope>compile</scope>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.openjdk.jmh:jmh-core</include>
        <include>org.apache.commons:commons-math3</include>
      </includes>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>org/**</include>
          <include>jmh.properties</include>
        </includes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
