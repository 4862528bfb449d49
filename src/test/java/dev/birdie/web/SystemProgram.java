package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.birdie.judge.Fixtures;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a program of the machine's that a test needs. */
final class SystemProgram {
  private SystemProgram() {}

  /** Its path is in the variable, or one of its names is on the PATH. Only CI insists on it. */
  static Path findOrSkip(String variable, String... names) {
    String named = System.getenv(variable);
    String folders = System.getenv("PATH") + File.pathSeparator + "/usr/sbin";
    Stream<Path> places =
        named != null
            ? Stream.of(Path.of(named))
            : Stream.of(folders.split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)));
    Optional<Path> program = places.filter(Files::isExecutable).findFirst();
    String absence = "needs " + names[0] + " on the PATH, or its path in " + variable;
    if (System.getenv("BIRDIE_REQUIRE_BROWSER") != null) {
      assertWithMessage(absence).that(program).isPresent();
      assertThat(Fixtures.ENGINE.sandbox().whyUnavailable()).isEmpty();
    } else if (program.isEmpty()) {
      System.err.println("Skipped: a test " + absence + ".");
    }
    assumeTrue(program.isPresent(), absence);
    return program.get();
  }
}
