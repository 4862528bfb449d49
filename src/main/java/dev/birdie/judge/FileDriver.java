package dev.birdie.judge;

import dev.birdie.course.settings.Settings;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Side;
import dev.birdie.source.UsageException;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.EntryPoint;
import dev.birdie.worker.protocol.Request;
import java.util.List;

/**
 * A main class that stands between the streams and a program that uses named files. It is compiled
 * and run as part of that program, in the sandbox, so it can do nothing that the program could not.
 */
record FileDriver(Engine engine, Side side, Settings settings) {
  static final String NAME = "$Driver";

  /** The hook runs however the program ends, and sees only what it had flushed by then. */
  private static final String SOURCE =
      """
      class $Driver {
        public static void main(String[] arguments) throws Throwable {
          String input = "%s", output = "%s";
          if (!input.isEmpty()) {
            java.nio.file.Files.copy(System.in, java.nio.file.Paths.get(input));
          }
          if (!output.isEmpty()) {
            java.io.PrintStream stdout = System.out;
            System.setOut(System.err);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
              try {
                java.nio.file.Files.copy(java.nio.file.Paths.get(output), stdout);
                stdout.flush();
              } catch (java.io.IOException e) {
                System.err.println("It wrote no file " + output + ".");
              }
            }));
          }
          java.lang.reflect.Method main = Class.forName("%s").getMethod("main", String[].class);
          main.setAccessible(true);
          try {
            main.invoke(null, (Object) arguments);
          } catch (java.lang.reflect.InvocationTargetException e) {
            throw e.getCause();
          }
        }
      }
      """;

  /** The program behind the driver; throws for a compact source file, whose class has no name. */
  Compilation around(String text, int release, Compilation plain) {
    EntryPoint main = plain.builds().get(0).entryPoints().get(0);
    String source =
        SOURCE.formatted(settings.files().input(), settings.files().output(), main.className());
    Request.Compile request =
        new Request.Compile(source, List.of(text), release, List.of(), Request.Typings.LIKELIEST);
    Compilation driven = engine.compile(side, request, settings.limits());
    if (!driven.errors().isEmpty() || main.className().startsWith(EntryPoint.WRAPPER)) {
      throw new UsageException(
          "With named files, a program needs a class with public static void main(String[] a). Give it one.");
    }
    return driven;
  }
}
