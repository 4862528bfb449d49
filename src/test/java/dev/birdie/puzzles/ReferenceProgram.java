package dev.birdie.puzzles;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;

/** A puzzle's solver or explainer, built by plain javac and run with no help from the judge. */
record ReferenceProgram(Method main) {
  static ReferenceProgram compile(String puzzle, String className) {
    try {
      Path sources = Path.of("reference", puzzle);
      Path classes = Files.createDirectories(Path.of("target", "reference-classes", puzzle));
      ByteArrayOutputStream messages = new ByteArrayOutputStream();
      String[] arguments = {
        "-proc:none",
        "-Xlint:all",
        "-Werror",
        "-encoding",
        "UTF-8",
        "-cp",
        classes.toString(),
        "-d",
        classes.toString(),
        sources.resolve("Solver.java").toString(),
        sources.resolve("Explainer.java").toString()
      };
      int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
      assertWithMessage(messages.toString(UTF_8)).that(status).isEqualTo(0);
      ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null);
      return new ReferenceProgram(loader.loadClass(className).getMethod("main", String[].class));
    } catch (IOException | ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  String run(String input) {
    InputStream stdin = System.in;
    PrintStream stdout = System.out;
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
    System.setOut(new PrintStream(output, false, UTF_8));
    try {
      main.invoke(null, (Object) new String[0]);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError("Failed on:\n" + input, e);
    } finally {
      System.setIn(stdin);
      System.setOut(stdout);
    }
    return output.toString(UTF_8);
  }

  List<String> lines(String input) {
    return run(input).lines().toList();
  }

  /** Checks the answer whichever way the input's lines end. */
  void assertAnswer(String input, long expected) {
    for (String saved : List.of(input, input + "\n", (input + "\n").replace("\n", "\r\n"))) {
      assertWithMessage(saved).that(lines(saved)).containsExactly(Long.toString(expected));
    }
  }
}
