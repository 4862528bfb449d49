package dev.birdie.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Times whole commands. */
final class CommandTimer {
  /** One measurement, in milliseconds. */
  interface Timing {
    double millis() throws Exception;
  }

  /** A command's wall time, and its stdout. */
  record Lap(double millis, String out) {}

  private CommandTimer() {}

  static ProcessBuilder command(Path folder, Object... words) {
    return new ProcessBuilder(Stream.of(words).map(Object::toString).toList())
        .directory(folder.toFile())
        .redirectError(Redirect.INHERIT);
  }

  /** A command that fails would be timed doing the wrong thing, so it stops the benchmark. */
  static Lap run(ProcessBuilder command) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = command.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IllegalStateException(command.command() + " failed:\n" + out);
    }
    return new Lap((System.nanoTime() - start) / 1e6, out);
  }

  /** The median of each timing; they take turns, so that a busy spell touches all alike. */
  static double[] medians(int runs, Timing... timings) throws Exception {
    double[][] samples = new double[timings.length][runs];
    for (int run = 0; run < runs; run++) {
      for (int i = 0; i < timings.length; i++) {
        samples[i][run] = timings[i].millis();
      }
    }
    return Stream.of(samples).mapToDouble(CommandTimer::median).toArray();
  }

  static double median(double[] samples) {
    double[] sorted = samples.clone();
    Arrays.sort(sorted);
    return sorted[sorted.length / 2];
  }

  /** The sum of the peak resident sizes of a command and its children, in MiB; Linux only. */
  static double peakMib(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.redirectOutput(Redirect.DISCARD).start();
    Map<Long, Long> peaks = new HashMap<>();
    while (process.isAlive()) {
      List<ProcessHandle> all = new ArrayList<>(process.descendants().toList());
      all.add(process.toHandle());
      all.forEach(each -> peaks.merge(each.pid(), peakKib(each), Math::max));
      Thread.sleep(3);
    }
    return peaks.values().stream().mapToLong(Long::longValue).sum() / 1024.0;
  }

  private static long peakKib(ProcessHandle process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException ended) {
      return 0;
    }
  }
}
