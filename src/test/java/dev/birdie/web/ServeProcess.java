package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.cli.Installation;
import dev.birdie.course.Course;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The packaged {@code birdie serve} on a free loopback port, and commands on the same course. */
final class ServeProcess implements AutoCloseable {
  final String address;
  private final Course course;
  private final Process process;

  ServeProcess(Course course, String... options) throws IOException {
    Fixtures.assumeSandbox();
    this.course = course;
    ProcessBuilder serve = command("serve", "--port=0", "--rate-limit=0");
    serve.command().addAll(List.of(options));
    process = serve.start();
    String line = process.inputReader().readLine();
    assertThat(line).startsWith("Serving ");
    address = line.substring(line.lastIndexOf(' ') + 1);
  }

  ProcessBuilder command(String... arguments) {
    List<String> words = new ArrayList<>(List.of(Installation.LAUNCHER.toString()));
    words.addAll(List.of(arguments));
    words.add("--course=" + course.root());
    return new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  static String output(ProcessBuilder command) throws IOException {
    Process run = command.start();
    String output = new String(run.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(output).that(run.onExit().join().exitValue()).isEqualTo(0);
    return output.strip();
  }

  /** Kills it as {@code kill -9} does. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
