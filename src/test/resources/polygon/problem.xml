<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem revision="1" short-name="doubled">
  <names>
    <name language="german" value="Verdoppelt"/>
    <name language="english" value="Doubled"/>
  </names>
  <statements>
    <statement charset="UTF-8" language="english" path="statements/english/problem.tex" type="application/x-tex"/>
  </statements>
  <judging input-file="" output-file="">
    <testset name="tests">
      <time-limit>1500</time-limit>
      <memory-limit>268435456</memory-limit>
      <test-count>4</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
        <test group="1" method="manual" points="0.0" sample="true"/>
        <test group="1" method="manual" points="40.0"/>
        <test group="2" method="manual" points="30.0"/>
        <test cmd="gen 7" group="2" method="generated" points="30.0"/>
      </tests>
      <groups>
        <group name="1" points-policy="complete-group"/>
        <group name="2" points-policy="each-test">
          <dependencies><dependency group="1"/></dependencies>
        </group>
      </groups>
    </testset>
  </judging>
  <files>
    <resources>
      <file path="files/read.h" type="h.g++"/>
    </resources>
  </files>
  <assets>
    <checker type="testlib"><source path="files/check.c" type="c.gcc"/></checker>
    <validators>
      <validator><source path="files/bounds.py" type="python.3"/></validator>
    </validators>
    <solutions>
      <solution tag="main"><source path="solutions/Wide.java" type="java11"/></solution>
      <solution tag="wrong-answer"><source path="solutions/Narrow.java" type="java11"/></solution>
    </solutions>
  </assets>
</problem>
