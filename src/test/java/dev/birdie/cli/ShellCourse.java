package dev.birdie.cli;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A temporary course with one small puzzle, and real {@code birdie} processes to use on it. */
final class ShellCourse implements AutoCloseable {
  static final String LAUNCHER = Installation.LAUNCHER.toString();
  static final String RIGHT = "(int n)->n*2";

  /** Only so that a hang fails the test: nothing comes near it. */
  private static final long PATIENCE_SECONDS = 300;

  final Map<String, String> variables = new HashMap<>();
  private final Path folder;
  private final List<Process> started = new ArrayList<>();

  /** A command that is running or has ended, and the file that holds all its output. */
  record Command(Process process, Path log) {
    String output() throws IOException {
      return Files.readString(log);
    }

    int status() throws InterruptedException {
      assertWithMessage("ended").that(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).isTrue();
      return process.exitValue();
    }

    String expect(int status) throws IOException, InterruptedException {
      int actual = status();
      assertWithMessage("%s", output()).that(actual).isEqualTo(status);
      return output();
    }
  }

  ShellCourse(Path folder) throws IOException {
    this.folder = folder;
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    write("course/reference/p/puzzle.toml", "time-limit = 60");
    write("course/testcases/p/official/a.in", "21");
    write("course/testcases/p/official/a.ans", "42");
  }

  Path course() {
    return folder.resolve("course");
  }

  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Saves an entry outside the course, and returns its path. */
  String entry(String source) throws IOException {
    return write("entry" + source.hashCode() + ".java", source).toString();
  }

  Command birdie(String... arguments) throws IOException {
    return start(List.of(LAUNCHER), arguments);
  }

  /** Runs a command in the course's folder. */
  Command start(List<String> program, String... arguments) throws IOException {
    Path log = folder.resolve("log" + started.size());
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(program.stream(), Stream.of(arguments)).toList())
            .directory(course().toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().putAll(variables);
    Process process = builder.start();
    started.add(process);
    return new Command(process, log);
  }

  /** The text of each entry that a golfer or git would see in the course. */
  List<String> stored() throws IOException {
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.walk(course())) {
      for (Path file : files.filter(each -> each.toString().endsWith(".java")).toList()) {
        texts.add(Files.readString(file));
      }
    }
    return texts;
  }

  /** The scratch folders that a Birdie process has made and not removed. */
  static List<String> scratchOf(Process birdie) {
    return Stream.of(Path.of(System.getProperty("java.io.tmpdir")).toFile().list())
        .filter(name -> name.matches("birdie-scratch-\\d+-" + birdie.pid() + "-\\d+"))
        .toList();
  }

  static void await(String what, Callable<Boolean> condition) throws Exception {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (!condition.call()) {
      assertWithMessage(what).that(System.nanoTime() - end).isLessThan(0);
      Thread.sleep(1);
    }
  }

  @Override
  public void close() {
    started.forEach(Process::destroyForcibly);
  }
}
