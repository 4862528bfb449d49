package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import dev.birdie.judge.Fixtures;
import java.io.BufferedReader;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The unpacked archive, run from afar through a relative symlink under LANG=C. */
class InstalledIT {
  @TempDir static Path home;
  private static Path birdie;
  private Path cache = Path.of(System.getenv("BIRDIE_CACHE"));

  @BeforeAll
  static void link() throws Exception {
    Path relative = home.toRealPath().relativize(Installation.LAUNCHER.toRealPath());
    birdie = Files.createSymbolicLink(home.resolve("birdie"), relative);
  }

  private String run(Path folder, List<String> command, int exit) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.startsWith("LC_"));
    builder.environment().put("LANG", "C");
    builder.environment().put("BIRDIE_CACHE", cache.toString());
    Process process = builder.start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(output).that(process.waitFor()).isEqualTo(exit);
    return output;
  }

  private String birdie(Path folder, String line, int exit) throws Exception {
    List<String> command = new ArrayList<>(List.of(birdie.toString()));
    command.addAll(List.of(line.split(" ")));
    return run(folder, command, exit);
  }

  @Test
  void judgesTheShippedPuzzlesAndKeepsThemReadOnly(@TempDir Path folder) throws Exception {
    Files.copy(Path.of("golf/crossword-words/regex-lambda.java"), folder.resolve("E.java"));

    assertThat(birdie(folder, "check crossword-words E.java", 0)).contains("pass  ");
    assertThat(birdie(folder, "rank crossword-words", 0)).contains("regex-lambda");
    assertThat(birdie(folder, "submit crossword-words E.java", 2)).contains("birdie init");
    assertThat(Files.size(Installation.PREFIX.resolve("share/bash-completion/completions/birdie")))
        .isGreaterThan(0);
  }

  @Test
  void nonAsciiOutputIsRightWhateverTheLocale(@TempDir Path folder) throws Exception {
    Fixtures.puzzle(folder, "", "é", "É 世界");
    String main = "class A{public static void main(String[]a){%sSystem.out.print(%s);}}";
    String upper = "new java.util.Scanner(System.in).next().toUpperCase()+\" 世界\"";
    Fixtures.write(folder.resolve("Warm.java"), main.formatted("", upper));
    Fixtures.write(folder.resolve("Fresh.java"), main.formatted("Runtime.version();", upper));
    Fixtures.write(folder.resolve("Wrong.java"), main.formatted("", "\"ü\""));

    assertThat(birdie(folder, "check p Warm.java", 0)).contains("1 of 1 passed");
    assertThat(birdie(folder, "check p Fresh.java --trust", 0)).contains("1 of 1 passed");
    assertThat(birdie(folder, "check p Wrong.java", 1)).contains("expected  É 世界\nactual    ü");
  }

  @Test
  void aDamagedUserCacheIsRebuilt(@TempDir Path folder) throws Exception {
    Fixtures.puzzle(folder, "", "a", "1");
    Fixtures.write(folder.resolve("E.java"), "s->1");
    birdie(folder, "submit p E.java --as constant", 0);

    cache = damagedCopy(cache.toFile(), home.resolve("cache"));

    assertThat(birdie(folder, "submit p E.java --as constant", 0)).contains("rank 1 of 1");
  }

  @Test
  void aWatchOutlivesItsJarAndItsCache(@TempDir Path folder) throws Exception {
    Fixtures.puzzle(folder, "", "a", "1");
    Path entry = Fixtures.write(folder.resolve("E.java"), "s->1");
    Path jar =
        Files.copy(Installation.PREFIX.resolve("lib/birdie.jar"), folder.resolve("birdie.jar"));
    // A cache that cannot be made is a temporary one, which spares this test the class archives.
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    ProcessBuilder builder =
        new ProcessBuilder(
            Fixtures.ENGINE.jdk().java().toString(),
            "-XX:TieredStopAtLevel=1",
            "-Djava.io.tmpdir=" + temporary,
            "-jar",
            jar.toString(),
            "watch",
            "p",
            "E.java",
            "--json");
    builder.environment().put("BIRDIE_CACHE", entry.toString());
    Process watch =
        builder.directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    try (BufferedReader verdicts = watch.inputReader()) {
      assertThat(verdicts.readLine()).contains("\"pass\"");
      Files.move(
          Fixtures.write(folder.resolve("next.jar"), "another build"),
          jar,
          StandardCopyOption.REPLACE_EXISTING);
      MoreFiles.deleteDirectoryContents(temporary);
      watch.children().forEach(ProcessHandle::destroyForcibly);
      Fixtures.write(entry, "s->s.length()");
      assertThat(verdicts.readLine()).contains("\"pass\",\"bytes\":13");
    } finally {
      watch.destroy();
      watch.waitFor();
    }
  }

  @Test
  void theLaunchFileEndsItsLinesWithLfOnEverySystem(@TempDir Path folder) throws Exception {
    String jar = Installation.PREFIX.resolve("lib/birdie.jar").toString();
    run(
        folder,
        List.of(
            Fixtures.ENGINE.jdk().java().toString(),
            "-Dline.separator=\r\n",
            "-cp",
            jar,
            FirstUse.class.getName(),
            "launch"),
        0);
    assertThat(Files.readString(folder.resolve("launch"))).matches("([^\r\n]+\n){3,}");
  }

  @Test
  void theCheckoutsLauncherRunsItsJarEvenWithNoCache(@TempDir Path folder) throws Exception {
    cache = Files.createFile(folder.resolve("no folder"));
    String launcher = Path.of("bin/birdie").toAbsolutePath().toString();

    assertThat(run(folder, List.of(launcher, "--version"), 0)).startsWith("Birdie 0.");
  }

  /** Other tests are using the original. */
  private static Path damagedCopy(File original, Path copy) {
    File[] children = original.listFiles();
    if (children == null) {
      return Fixtures.write(copy, "damaged");
    }
    Stream.of(children).forEach(child -> damagedCopy(child, copy.resolve(child.getName())));
    return copy;
  }
}
