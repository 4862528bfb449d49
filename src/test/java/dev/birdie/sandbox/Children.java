package dev.birdie.sandbox;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Joiner;
import com.sun.jna.Native;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts the test programs of this package in real child JVMs. */
final class Children {
  static final Path JDK = Path.of(System.getProperty("java.home"));
  static final Path NATIVE_DIR = locationOf(Children.class).resolveSibling("native");
  static final long MAX_FILE_BYTES = 8 << 20;
  static final Sandbox UNCONFINED = Sandbox.unavailable("a test asked for none");

  private Children() {}

  static Sandbox confined() {
    return confined(Integer.MAX_VALUE);
  }

  /** Skips the test only where the machine is at fault, so that a broken probe cannot hide. */
  static Sandbox confined(int maxAbi) {
    Sandbox sandbox = Sandbox.detect(NATIVE_DIR, maxAbi);
    String reason = sandbox.whyUnavailable().orElse("");
    assumeTrue(!reason.startsWith("it needs") && !reason.startsWith("BIRDIE_SANDBOX"), reason);
    assertWithMessage("why unavailable").that(reason).isEmpty();
    return sandbox;
  }

  /** The running JDK, and those of release 17 or later that are installed beside it. */
  static List<Path> jdks() throws IOException {
    List<Path> found = new ArrayList<>(List.of(JDK));
    try (Stream<Path> siblings = Files.list(JDK.getParent())) {
      for (Path home : siblings.sorted().toList()) {
        if (Files.exists(home.resolve("bin/javac"))
            && Files.exists(home.resolve("release"))
            && KernelText.read(home.resolve("release")).numberAfter("JAVA_VERSION=\"") >= 17
            && !found.contains(home.toRealPath())) {
          found.add(home.toRealPath());
        }
      }
    }
    return found;
  }

  static Launch launch(Path jdk, Optional<Path> scratch, Class<?> main, Object... arguments) {
    List<Path> classPath =
        Stream.of(Children.class, Sandbox.class, Native.class, Joiner.class)
            .map(Children::locationOf)
            .toList();
    List<String> command =
        new ArrayList<>(
            List.of(
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1",
                "-Xss64m",
                "-Xmx256m",
                "-cp"));
    command.add(
        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    command.add(main.getName());
    Stream.of(arguments).map(String::valueOf).forEach(command::add);
    return new Launch(jdk, command, classPath, scratch, MAX_FILE_BYTES);
  }

  /** Runs a program that prints a {@link Report}, and returns each probe's outcome by name. */
  static Map<String, String> outcomes(Sandbox sandbox, Launch launch) throws Exception {
    Process child = sandbox.start(launch);
    try {
      child.getOutputStream().close();
      String out = new String(child.getInputStream().readAllBytes(), UTF_8);
      String err = new String(child.getErrorStream().readAllBytes(), UTF_8);
      assertWithMessage("exit status after %s%s", out, err).that(child.waitFor()).isEqualTo(0);
      assertWithMessage("stderr").that(err).isEmpty();
      Map<String, String> outcomes = new LinkedHashMap<>();
      out.lines()
          .map(line -> line.split("\t", 2))
          .forEach(line -> outcomes.put(line[0], line[line.length - 1]));
      return outcomes;
    } finally {
      child.destroyForcibly();
    }
  }

  /** Waits for something that must happen soon; the test's timeout ends a wait in vain. */
  static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(5);
    }
  }

  /** The kernel's letter for a process's state, or "gone". */
  static String state(long pid) {
    try {
      return KernelText.read(Path.of("/proc/" + pid, "stat")).statFields()[0];
    } catch (IOException e) {
      return "gone";
    }
  }

  static List<String> openFiles(Path proc) throws IOException {
    List<String> names = new ArrayList<>();
    for (Path descriptor : list(proc.resolve("fd"))) {
      try {
        names.add(Files.readSymbolicLink(descriptor).toString());
      } catch (IOException closed) {
        // The listing's own descriptor.
      }
    }
    return names;
  }

  static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    }
  }

  private static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new AssertionError(e);
    }
  }
}
