package dev.birdie.judge;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The independent oracle: the engine's JDK, with nothing of Birdie's. */
public final class PlainJava {
  private static final String QUICK_START = "-J-XX:TieredStopAtLevel=1";

  /** What a program printed, and how it exited. */
  public record Result(String stdout, int status) {}

  private PlainJava() {}

  /** Compiles files into their folder. */
  public static void javac(Path folder, List<String> files) throws Exception {
    List<String> command =
        new ArrayList<>(List.of(tool("javac"), QUICK_START, "-encoding", "UTF-8", "-d", "."));
    command.addAll(files);
    succeed(new ProcessBuilder(command).directory(folder.toFile()));
  }

  /** Compiles files whose classes may share names, each alone and into its folder, in one JVM. */
  public static void javacEach(List<Path> files) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                tool("java"),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                "target/test-classes",
                EachAlone.class.getName()));
    files.forEach(file -> command.add(file.toString()));
    succeed(new ProcessBuilder(command));
  }

  /** The other side of {@link #javacEach}. */
  static final class EachAlone {
    public static void main(String[] files) {
      for (String file : files) {
        String folder = Path.of(file).resolveSibling(".").toString();
        if (com.sun.tools.javac.Main.compile(
                new String[] {"-encoding", "UTF-8", "-cp", folder, file})
            != 0) {
          System.exit(1);
        }
      }
    }
  }

  private static void succeed(ProcessBuilder command) throws Exception {
    Process javac = command.redirectErrorStream(true).start();
    String said = new String(javac.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(said).that(javac.waitFor()).isEqualTo(0);
  }

  static boolean compiles(Path folder, String file) throws Exception {
    ProcessBuilder javac =
        new ProcessBuilder(tool("javac"), QUICK_START, file).directory(folder.toFile());
    return javac.redirectError(Redirect.DISCARD).start().waitFor() == 0;
  }

  public static Result java(Path folder, String mainClass, String stdin)
      throws IOException, InterruptedException {
    Path input = Files.writeString(Files.createTempFile(folder, "stdin", ""), stdin);
    Process java =
        new ProcessBuilder(
                tool("java"),
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xss64m",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Duser.language=en",
                "-Duser.country=US",
                "-cp",
                folder.toString(),
                mainClass)
            .directory(Files.createTempDirectory(folder, "run").toFile())
            .redirectInput(input.toFile())
            .redirectError(Redirect.DISCARD)
            .start();
    return new Result(new String(java.getInputStream().readAllBytes(), UTF_8), java.waitFor());
  }

  private static String tool(String name) {
    return Fixtures.ENGINE.jdk().home().resolve("bin").resolve(name).toString();
  }
}
