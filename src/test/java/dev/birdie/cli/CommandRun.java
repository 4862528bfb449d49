package dev.birdie.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Suppliers;
import com.google.common.collect.ObjectArrays;
import dev.birdie.cli.context.Terminal;
import dev.birdie.cli.context.Workspaces;
import dev.birdie.engine.Environment;
import dev.birdie.judge.Fixtures;
import dev.birdie.report.Style;
import dev.birdie.sandbox.Scratch;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One command, run in this JVM; among the integration tests, by the launcher and a resident. */
record CommandRun(int exit, String out, String err) {
  private static final Supplier<OwnResident> RESIDENT = Suppliers.memoize(OwnResident::new);

  static CommandRun in(Path course, String stdin, Object... words) {
    if (Boolean.getBoolean("birdie.launcher")) {
      return launched(
          RESIDENT.get().variables(),
          Path.of("."),
          stdin,
          ObjectArrays.concat(words, "--course=" + course));
    }
    return with(
        Fixtures.ENVIRONMENT,
        Fixtures.WORKSPACES,
        stdin,
        ObjectArrays.concat(words, "--course=" + course));
  }

  static CommandRun launched(
      Map<String, String> variables, Path folder, String stdin, Object... words) {
    ProcessBuilder birdie = new ProcessBuilder(ShellCourse.LAUNCHER).directory(folder.toFile());
    Stream.of(words).forEach(word -> birdie.command().add(word.toString()));
    birdie.environment().putAll(variables);
    try (Scratch streams = Scratch.create()) {
      Path out = streams.path().resolve("out");
      Path err = streams.path().resolve("err");
      birdie
          .redirectInput(Files.writeString(streams.path().resolve("in"), stdin).toFile())
          .redirectOutput(out.toFile())
          .redirectError(err.toFile());
      int exit = birdie.start().onExit().join().exitValue();
      return new CommandRun(exit, Files.readString(out), Files.readString(err));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static CommandRun with(
      Environment environment, Workspaces workspaces, String stdin, Object... words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(stdin.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            false,
            false,
            Style.PLAIN);
    String[] arguments = Stream.of(words).map(Object::toString).toArray(String[]::new);
    int exit = Birdie.run(terminal, environment, workspaces, arguments).ordinal();
    return new CommandRun(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Fails unless stdout holds one JSON value and nothing else. */
  JsonNode json() throws IOException {
    return new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(out);
  }
}
