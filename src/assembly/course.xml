<!-- The puzzles that ship with Birdie. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>course</id>
  <formats>
    <format>zip</format>
  </formats>
  <baseDirectory>course</baseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>reference/**</include>
        <include>testcases/**</include>
        <include>golf/**</include>
      </includes>
      <excludes>
        <exclude>testcases/*/secret/**</exclude>
      </excludes>
    </fileSet>
  </fileSets>
</assembly>
