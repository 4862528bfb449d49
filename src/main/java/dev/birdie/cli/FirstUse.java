package dev.birdie.cli;

import dev.birdie.engine.Cache;
import dev.birdie.engine.ClassArchive;
import dev.birdie.engine.Environment;
import dev.birdie.engine.Jdk;
import dev.birdie.files.AtomicFile;
import dev.birdie.sandbox.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Run by the launcher once for each build. It makes the command line's class archive, on the newest
 * JDK, and writes the file that tells the launcher how to start: the {@code java} to run, the
 * archive, and then an argument a line.
 */
public final class FirstUse {
  private FirstUse() {}

  public static void main(String[] arguments) {
    try {
      Environment environment = Environment.ofThisProcess();
      List<Jdk> jdks = Jdk.found(environment);
      if (!jdks.isEmpty()) {
        Jdk jdk = jdks.get(0);
        Path archive =
            Cache.open(environment)
                .once("Birdie-" + jdk.stamp() + ".archive", file -> build(jdk, file));
        List<String> lines = new ArrayList<>(List.of(jdk.java().toString(), archive.toString()));
        lines.addAll(new ClassArchive(jdk).options(Cache.ownBuild().toString()));
        if (Files.size(archive) > 0) {
          lines.addAll(new ClassArchive(jdk).usingOptions(archive));
        }
        // Bash on Windows would keep a CR as part of each line.
        AtomicFile.replace(
            Path.of(arguments[0]),
            file -> Files.writeString(file, String.join("\n", lines) + "\n"));
        Files.writeString(Path.of(arguments[0] + ".made"), "\n");
      }
    } catch (IOException | RuntimeException onlySlower) {
      // The launcher goes on without an archive.
    }
  }

  private static void build(Jdk jdk, Path file) throws IOException {
    System.err.println("birdie: preparing this build for quick starts; this happens once");
    ClassArchive archive = new ClassArchive(jdk);
    try (Scratch scratch = Scratch.create()) {
      Path recording = scratch.path().resolve("recording");
      String classPath = Cache.ownBuild().toString();
      ProcessBuilder training = archive.quietJava(classPath, archive.recordingOptions(recording));
      training.command().add(TrainingRun.class.getName());
      training.directory(scratch.path().toFile()).start().onExit().join();
      archive.build(recording, classPath, file);
    }
  }
}
