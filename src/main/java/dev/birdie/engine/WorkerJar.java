package dev.birdie.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.jimfs.Jimfs;
import com.google.common.util.concurrent.internal.InternalFutures;
import com.sun.jna.Pointer;
import dev.birdie.worker.WarmMain;
import dev.birdie.worker.bench.BenchMain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
        jar ->
            JarCutter.write(
                jar, JMH_PARTS, BenchMain.class, Runner.class, StatisticalSummary.class));
  }

  private static void write(Path jar) throws IOException {
    JarCutter.write(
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
}
