package dev.birdie.worker.guard;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Inspection;
import dev.birdie.worker.shim.Redirect;
import dev.birdie.worker.shim.Unwinding;
import dev.birdie.worker.shim.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A class {@code Main}, compiled from a snippet, that runs in either lane or under plain java. */
record Snippet(Map<String, byte[]> classes) {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager JDK_FILES = JAVAC.getStandardFileManager(null, null, UTF_8);
  private static final String IMPORTS =
      """
      import java.io.*; import java.math.*; import java.nio.*; import java.nio.channels.*;
      import java.nio.charset.*; import java.nio.file.*; import java.text.*; import java.time.*;
      import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*;
      import java.util.function.*; import java.util.regex.*; import java.util.stream.*;
      import static java.lang.System.*;
      """;

  /** What a run printed, and its exit status. */
  record Outcome(String stdout, int status) {}

  /** Compiles the statements of {@code main}; members of the class may follow a {@code ---}. */
  static Snippet of(String snippet, String... options) {
    String[] parts = (snippet + "--- ").split("---");
    return ofSource(
        IMPORTS
            + "class Main { public static void main(String[] args) throws Throwable {"
            + (parts[0] + "}" + parts[1] + "}"),
        options);
  }

  static synchronized Snippet ofSource(String source, String... options) {
    Map<String, byte[]> classes = new TreeMap<>();
    JavaFileManager shared =
        options.length == 0 ? JDK_FILES : JAVAC.getStandardFileManager(null, null, UTF_8);
    JavaFileManager files =
        new ForwardingJavaFileManager<>(shared) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return classFile(name, classes);
          }
        };
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source;
          }
        };
    StringWriter log = new StringWriter();
    List<String> flags = new ArrayList<>(List.of(options));
    flags.addAll(List.of("-proc:none", "-classpath", "no-such-folder"));
    boolean compiled = JAVAC.getTask(log, files, null, flags, null, List.of(file)).call();
    assertWithMessage(log.toString()).that(compiled).isTrue();
    return new Snippet(classes);
  }

  private static JavaFileObject classFile(String name, Map<String, byte[]> classes) {
    return new SimpleJavaFileObject(URI.create("memory:///" + name), JavaFileObject.Kind.CLASS) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(name, toByteArray());
          }
        };
      }
    };
  }

  Inspection inspection() {
    return Inspector.inspect(classes);
  }

  Outcome runWarm(String stdin) throws Exception {
    return runWarm(World.enter(Feed.ofStdin(stdin.getBytes(UTF_8)), 1 << 20, 1 << 20, false));
  }

  Outcome runWarm(World world) throws Exception {
    int status = 0;
    try (world) {
      assertThat(inspection().forbidden()).isEmpty();
      callMain(Rewriter.forWarmLane(classes));
    } catch (InvocationTargetException e) {
      status = 1;
    }
    var outcome = world.outcome(status, Cost.NONE);
    return new Outcome(new String(outcome.stdout(), UTF_8), outcome.status());
  }

  /** Runs the untouched classes in a JVM of their own, in the folder's {@code work}. */
  Outcome runPlain(Path folder, String stdin) throws Exception {
    return launch(folder, stdin, "-cp", save(folder).toString(), "Main");
  }

  /** Runs in a JVM of its own, where every unwritten file holds {@code input}. */
  Outcome runFresh(Path folder, String input) throws Exception {
    String classPath = System.getProperty("java.class.path");
    return launch(
        folder, input, "-cp", classPath, Snippet.class.getName(), save(folder).toString());
  }

  /** The fresh lane's side of {@link #runFresh}. */
  public static void main(String[] args) throws Exception {
    Map<String, byte[]> classes = new TreeMap<>();
    try (Stream<Path> files = Files.list(Path.of(args[0]))) {
      for (Path file : files.toList()) {
        classes.put(file.getFileName().toString().replace(".class", ""), Files.readAllBytes(file));
      }
    }
    Redirect.realFilesTo(System.in.readAllBytes());
    callMain(Rewriter.forFreshLane(classes));
  }

  private static void callMain(Map<String, byte[]> classes) throws ReflectiveOperationException {
    Method main = new EntryLoader(classes).loadClass("Main").getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) new String[0]);
    } catch (Unwinding | ExceptionInInitializerError fromStaticInitializer) {
      throw new InvocationTargetException(fromStaticInitializer);
    }
  }

  private Path save(Path folder) throws IOException {
    Path target = Files.createDirectories(folder.resolve("classes"));
    for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
      Files.write(target.resolve(entry.getKey() + ".class"), entry.getValue());
    }
    return target;
  }

  private static Outcome launch(Path folder, String stdin, String... arguments) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
    command.addAll(List.of("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"));
    command.add("-Dstdin.encoding=UTF-8");
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command)
            .directory(Files.createDirectories(folder.resolve("work")).toFile())
            .redirectInput(Files.writeString(folder.resolve("stdin"), stdin).toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String stdout = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(stdout, process.waitFor());
  }
}
