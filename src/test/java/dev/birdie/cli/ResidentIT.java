package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.birdie.cli.ShellCourse.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.resident.IdleMemory;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The resident process cannot be told from none, whatever happens to it or around it. */
@EnabledOnOs(OS.LINUX)
class ResidentIT {
  /** It is seen to be running by the memory that it holds. */
  private static final String SLOW =
      "(int n)->{var s=new byte[%d];java.util.Arrays.fill(s,(byte)1);Thread.sleep(%%d);return n*2;}"
          .formatted(NothingSurvivesIT.SIGN_KIB << 10);

  private static OwnResident resident;

  @TempDir Path folder;
  private ShellCourse shell;

  @BeforeAll
  static void makeCache() {
    resident = new OwnResident();
  }

  @AfterAll
  static void stop() {
    resident.close();
  }

  @BeforeEach
  void writeCourse() throws Exception {
    shell = new ShellCourse(folder);
    shell.variables.putAll(resident.variables());
    shell.write("course/reference/p/puzzle.toml", "time-limit = 60\nproving-time = 0.001");
    shell.birdie("list").expect(0);
  }

  @AfterEach
  void endCommands() {
    shell.close();
  }

  private static ProcessHandle process() {
    return resident.process().orElseThrow();
  }

  /** The launcher is {@code $0}. */
  private Command script(String lines) throws IOException {
    return shell.start(List.of("bash", "-c", lines, ShellCourse.LAUNCHER));
  }

  private static ProcessHandle awaitEntry() throws Exception {
    ShellCourse.await(
        "the entry ran", () -> process().children().anyMatch(NothingSurvivesIT::showsSign));
    return process().children().filter(NothingSurvivesIT::showsSign).findFirst().orElseThrow();
  }

  @Test
  void printsAndExitsAsAProcessOfItsOwnWould() throws Exception {
    shell.write("course/my é/W.java", "(int n)->\"\\\\x41 %s \\0 世\".repeat(9999)");
    shell.write("course/reference/p/README.md", "a\\nb 100% \\c ü");
    String lines =
        """
        cd 'my é'
        for words in 'check p W.java' 'check p ./none.java --json' 'check p - --course ..' 'show p' 'show p W.java' \\
            'check --tests ../testcases/p/official --rules golf W.java' 'check --help' 'chek' 'solve p' 'rank --jdk none'; do
          "$0" $words <W.java | grep -av ' wall'; echo "status ${PIPESTATUS[0]}"
        done
        printf 'left\\n' | { "$0" list >/dev/null; cat; }
        "$0" check p <(echo 's->1') | head -1
        ln -sf /dev/stdin link; echo 's->1' | "$0" check p link | head -1
        echo 's->1' | env SHELLOPTS=noclobber:noglob "$0" check p - | head -1
        "$0" show p '' 2>&1""";
    ProcessHandle before = process();
    String served = script(lines).expect(2);
    shell.variables.put("BIRDIE_RESIDENT", "off");

    assertThat(served).isEqualTo(script(lines).expect(2));
    assertThat(served).contains("birdie check p W.java --random");
    assertThat(process()).isEqualTo(before);
  }

  @Test
  void aTerminalGetsColour() throws Exception {
    assumeTrue(script("command -v script").status() == 0);
    String check =
        "TERM=xterm script -qec \"'$0' check p %s\" /dev/null </dev/null"
            .formatted(shell.entry(ShellCourse.RIGHT));

    assertThat(script(check).expect(0)).contains("\033[");
    assertThat(script("NO_COLOR=1 " + check).expect(0)).doesNotContain("\033[3");
  }

  @Test
  void aCaseThatChangesIsSeenThoughItsSizeAndTimeStay() throws Exception {
    String entry = shell.entry(ShellCourse.RIGHT);
    shell.birdie("check", "p", entry).expect(0);
    Path answer = shell.course().resolve("testcases/p/official/a.ans");
    FileTime time = Files.getLastModifiedTime(answer);
    Files.setLastModifiedTime(Files.writeString(answer, "43"), time);
    shell.birdie("check", "p", entry).expect(1);
    Files.createDirectory(shell.course().resolve("testcases/p/oficial"));

    assertThat(shell.birdie("check", "p", entry).expect(2)).contains("not a group");
  }

  @Test
  void anotherUmaskGetsAnotherResident() throws Exception {
    ProcessHandle before = process();
    script("umask 077; \"$0\" submit p %s --as sum".formatted(shell.entry(ShellCourse.RIGHT)))
        .expect(0);

    assertThat(Files.getPosixFilePermissions(shell.course().resolve("golf/p/sum")))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    assertThat(process()).isNotEqualTo(before);
    ShellCourse.await("the old one left", () -> !NothingSurvivesIT.isRunning(before));
  }

  @Test
  void ctrlCEndsTheWorkerAndNoOtherCommand() throws Exception {
    ProcessHandle before = process();
    Command slow =
        shell.start(
            List.of("env", "--default-signal=INT", ShellCourse.LAUNCHER),
            "check",
            "p",
            shell.entry(SLOW.formatted(600_000)));
    ProcessHandle worker = awaitEntry();
    shell.birdie("check", "p", shell.entry(ShellCourse.RIGHT)).expect(0);
    script("kill -INT " + slow.process().pid()).expect(0);

    assertThat(slow.expect(130)).isEmpty();
    ShellCourse.await("the worker ended", () -> !NothingSurvivesIT.isRunning(worker));
    assertThat(process()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"KILL", "TERM", "STOP"})
  void aSubmitFromStdinOutlivesIt(String signal) throws Exception {
    String source = SLOW.formatted(1000);
    Command submit =
        script("cat %s | \"$0\" submit p - --as sum --json".formatted(shell.entry(source)));
    ProcessHandle before = process();
    awaitEntry();
    script("kill -" + signal + " " + before.pid()).expect(0);

    assertThat(new ObjectMapper().readTree(submit.expect(0)).get("rank").asInt()).isEqualTo(1);
    assertThat(shell.stored()).containsExactly(source);
    assertThat(NothingSurvivesIT.isRunning(before)).isFalse();
  }

  @Test
  void aSubmitThatIsRunAgainIsStoredOnce() throws Exception {
    shell.variables.putAll(Map.of("BIRDIE_RESIDENT", "off", Context.SENT, "1800000000000000"));
    for (String source : List.of(ShellCourse.RIGHT, ShellCourse.RIGHT, "(int n)->n+n")) {
      shell.birdie("submit", "p", shell.entry(source), "--as", "sum").expect(0);
    }

    assertThat(shell.stored()).containsExactly(ShellCourse.RIGHT, "(int n)->n+n");
  }

  @Test
  void noEntryCanKnock() throws Exception {
    Fixtures.assumeSandbox();
    String source =
        "(int n)->{Runtime.version();try{new java.io.FileOutputStream(\"/proc/%d/fd/0\");return 0;}catch(java.io.IOException e){return n*2;}}";

    assertThat(shell.birdie("check", "p", shell.entry(source.formatted(process().pid()))).expect(0))
        .contains("pass");
  }

  @Test
  void itGivesBackWhatAHeavyEntryTook() throws Exception {
    shell.birdie("check", "p", shell.entry(SLOW.formatted(0))).expect(0);

    ShellCourse.await("it shrank", () -> IdleMemory.totalBytes(process()) < 500 << 20);
    assertThat(process().children().noneMatch(NothingSurvivesIT::showsSign)).isTrue();
  }

  @Test
  void stopEndsItAndCiDoesWithout() throws Exception {
    ProcessHandle before = process();
    assertThat(shell.birdie("doctor").expect(0)).contains("Resident: process " + before.pid());
    assertThat(shell.birdie("stop").expect(0)).contains("Stopped");
    assertThat(NothingSurvivesIT.isRunning(before)).isFalse();
    script("unset BIRDIE_RESIDENT; CI=true \"$0\" list").expect(0);

    assertThat(shell.birdie("stop").expect(0)).contains("No resident");
  }
}
