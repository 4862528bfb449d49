package dev.birdie.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.jimfs.Jimfs;
import com.google.common.util.concurrent.internal.InternalFutures;
import com.sun.jna.Pointer;
import dev.birdie.worker.WarmMain;
import dev.birdie.worker.bench.BenchMain;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.math3.stat.descriptive.StatisticalSummary;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.openjdk.jmh.runner.Runner;

/**
 * The jar that workers run from. An entry can read its worker's class path, so that must not be
 * Birdie's own, which holds the shipped puzzles with their solvers and answers.
 */
final class WorkerJar {
  private static final List<String> FOLDERS =
      List.of(
          "dev/birdie/shape",
          "dev/birdie/source",
          "dev/birdie/sandbox",
          "dev/birdie/worker",
          "com/google/common",
          "com/sun/jna",
          "org/objectweb/asm");

  private static final List<String> JMH_PARTS =
      List.of(
          "org/openjdk/jmh",
          "org/apache/commons/math3",
          "jmh.properties",
          "META-INF/BenchmarkList");

  private WorkerJar() {}

  static Path in(BuildCache cache) throws IOException {
    return cache.once("worker.jar", WorkerJar::write);
  }

  /** JMH has a jar of its own, which other workers never open. */
  static Path jmhIn(BuildCache cache) throws IOException {
    return cache.once(
        "jmh.jar",
        jar -> write(jar, JMH_PARTS, BenchMain.class, Runner.class, StatisticalSummary.class));
  }

  static Path sourceOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new EngineException("Cannot locate " + type, e);
    }
  }

  private static void write(Path jar) throws IOException {
    write(
        jar,
        FOLDERS,
        WarmMain.class,
        ImmutableList.class,
        InternalFutures.class,
        Jimfs.class,
        Pointer.class,
        ClassReader.class,
        ClassNode.class,
        Remapper.class);
  }

  private static void write(Path jar, List<String> parts, Class<?>... samples) throws IOException {
    List<Path> sources = Stream.of(samples).map(WorkerJar::sourceOf).distinct().toList();
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      out.setLevel(Deflater.NO_COMPRESSION);
      for (Path source : sources) {
        if (Files.isDirectory(source)) {
          copy(source, parts, out);
        } else {
          try (FileSystem zip = FileSystems.newFileSystem(source)) {
            copy(zip.getPath("/"), parts, out);
          }
        }
      }
    }
  }

  private static void copy(Path root, List<String> parts, ZipOutputStream out) throws IOException {
    for (Path part : parts.stream().map(root::resolve).filter(Files::exists).toList()) {
      try (Stream<Path> files = Files.walk(part)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          out.putNextEntry(new ZipEntry(root.relativize(file).toString().replace('\\', '/')));
          Files.copy(file, out);
        }
      }
    }
  }
}
