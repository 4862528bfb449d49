package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.cli.ShellCourse.RIGHT;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.security.auth.module.UnixSystem;
import dev.birdie.cli.ShellCourse.Command;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Birdie, unpacked as its archive is, run by a user who may write to neither home nor course. */
@EnabledOnOs(OS.LINUX)
class OrdinaryUserIT {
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

  @Test
  void aCheckNeedsNoHomeAndIsStillConfined() throws Exception {
    assumeTrue(Fixtures.ENGINE.sandbox().whyUnavailable().isEmpty(), "needs the kernel sandbox");
    String source =
        """
        int f(int n) {
          Runtime.version();
          try { return new java.io.FileInputStream("%s").read(); }
          catch (java.io.IOException denied) { return n * 2; }
        }"""
            .formatted(shell.course().resolve("testcases/p/official/a.ans"));
    Command check = birdie("check", "p", shell.entry(source));
    assertThat(check.expect(0)).doesNotContain("birdie:");
    assertThat(ShellCourse.scratchOf(check.process())).isEmpty();
  }

  @Test
  void aReadOnlyCourseRefusesASubmitClearly() throws Exception {
    shell.write("course/golf/p/earlier.java", RIGHT);
    String output = birdie("submit", "p", shell.entry("(int n)->n+n"), "--as", "late").expect(2);
    assertThat(output).containsMatch("cannot be written: permission denied.*read-only");
    assertThat(output).doesNotContain("Exception");
    assertThat(shell.stored()).containsExactly(RIGHT);
  }

  @Test
  void aReadOnlyCourseIsStillRanked() throws Exception {
    shell.write("course/golf/p/earlier.java", RIGHT);
    String json = birdie("rank", "p", "--json").expect(0);
    assertThat(new ObjectMapper().readTree(json).findValuesAsText("golfer"))
        .containsExactly("earlier");
  }

  private Command birdie(String... arguments) throws Exception {
    Path launcher = Files.createDirectories(folder.resolve("unpacked/bin")).resolve("birdie");
    Path jar = Files.createDirectories(folder.resolve("unpacked/lib")).resolve("birdie.jar");
    Files.copy(Path.of(ShellCourse.LAUNCHER), launcher, StandardCopyOption.COPY_ATTRIBUTES);
    Files.copy(Path.of("target/birdie.jar"), jar);
    shell.start(List.of("chmod", "-R", "a+rX", folder.toString())).expect(0);
    shell.start(List.of("chmod", "-R", "a-w", shell.course().toString())).expect(0);
    List<String> command = new ArrayList<>();
    if (new UnixSystem().getUid() == 0) {
      command.addAll(List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
    }
    command.addAll(List.of("env", "-u", "BIRDIE_CACHE", "-u", "XDG_CACHE_HOME"));
    command.addAll(List.of("HOME=" + shell.course(), launcher.toString()));
    return shell.start(command, arguments);
  }
}
