package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.birdie.cli.ShellCourse.Command;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No worker or scratch folder stays behind, however Birdie ends. */
@EnabledOnOs(OS.LINUX)
class NothingSurvivesIT {
  private static final String FRESH_LANE =
      "Runtime.version(); Runtime.getRuntime().addShutdownHook(new Thread());";

  /** An entry shows that it is running by holding more memory than a worker otherwise does. */
  static final int SIGN_KIB = 300 << 10;

  /** A lane's first check makes its class archives, with children that are not the entry's. */
  private static final Set<String> PREPARED = new HashSet<>();

  @TempDir Path folder;
  private ShellCourse shell;

  @BeforeEach
  void writeCourse() throws IOException {
    shell = new ShellCourse(folder);
  }

  @AfterEach
  void endCommands() {
    shell.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", FRESH_LANE})
  void ctrlCLeavesNoChildAndNoScratchFolder(String ticket) throws Exception {
    Command check = startLongEntry(ticket);
    List<ProcessHandle> children = check.process().descendants().toList();
    assertThat(ShellCourse.scratchOf(check.process()).isEmpty()).isEqualTo(ticket.isEmpty());
    shell.start(List.of("sh", "-c", "kill -INT " + check.process().pid())).expect(0);
    assertThat(check.expect(130)).isEmpty();
    assertThat(children.stream().filter(NothingSurvivesIT::isRunning).toList()).isEmpty();
    assertThat(ShellCourse.scratchOf(check.process())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", FRESH_LANE})
  void aKilledBirdieTakesItsChildrenAlongAndALaterOneTidiesUp(String ticket) throws Exception {
    Process check = startLongEntry(ticket).process();
    List<ProcessHandle> children = check.descendants().toList();
    try {
      check.destroyForcibly().waitFor();
      ShellCourse.await(
          "all ended", () -> children.stream().noneMatch(NothingSurvivesIT::isRunning));
    } finally {
      children.forEach(ProcessHandle::destroyForcibly);
    }
    shell.birdie("check", "p", shell.entry("(int n)->{" + ticket + "return n*2;}")).expect(0);
    assertThat(ShellCourse.scratchOf(check)).isEmpty();
  }

  /** Returns once the entry is asleep, for longer than this test would wait for it to end. */
  private Command startLongEntry(String ticket) throws Exception {
    assumeTrue(ticket.isEmpty() || Fixtures.ENGINE.sandbox().whyUnavailable().isEmpty());
    if (!PREPARED.contains(ticket)) {
      shell.birdie("check", "p", shell.entry("(int n)->{" + ticket + "return n*2;}")).expect(0);
      PREPARED.add(ticket);
    }
    String source =
        """
        class A { public static void main(String[] a) throws Exception {
          %s
          byte[] sign = new byte[%d];
          java.util.Arrays.fill(sign, (byte) 1);
          Thread.sleep(600_000);
        } }"""
            .formatted(ticket, SIGN_KIB << 10);
    // A build that runs in the background would pass on SIGINT as ignored.
    List<String> launcher = List.of("env", "--default-signal=INT", ShellCourse.LAUNCHER);
    Command check = shell.start(launcher, "check", "p", shell.entry(source));
    ShellCourse.await(
        "the entry ran", () -> check.process().children().anyMatch(NothingSurvivesIT::showsSign));
    return check;
  }

  static boolean showsSign(ProcessHandle child) {
    String[] parts = status(child).split("VmRSS:\\s*");
    return parts.length > 1 && Long.parseLong(parts[1].split(" ")[0]) > SIGN_KIB;
  }

  /** An orphan stays a zombie where the first process reaps none, as in many containers. */
  static boolean isRunning(ProcessHandle child) {
    return child.isAlive() && status(child).contains("VmRSS:");
  }

  private static String status(ProcessHandle child) {
    try {
      return Files.readString(Path.of("/proc/" + child.pid(), "status"));
    } catch (IOException ended) {
      return "";
    }
  }
}
