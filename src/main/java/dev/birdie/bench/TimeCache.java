package dev.birdie.bench;

import com.google.common.hash.Hashing;
import dev.birdie.engine.BuildCache;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * One puzzle's timings on this machine, by entry and effort. It only saves time: what is corrupt is
 * measured again, and a file that cannot be written is done without.
 */
final class TimeCache {
  private final Path file;
  private final String context;
  private final Properties known;

  /** Timings that were stored under another {@code context} are forgotten. */
  TimeCache(Path file, String context) {
    this.file = file;
    this.context = hash(context);
    known = load();
  }

  /** All that can change a timing, other than the entry and the effort. */
  static String contextOf(Judge judge) {
    return String.join(
        "\n",
        judge.fingerprint(),
        judge.engine().sandbox().description(),
        System.getProperty("os.name"),
        System.getProperty("os.version"),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors() + " of " + processorModels());
  }

  Optional<Timing> get(Entry entry, Effort effort) {
    String[] fields = known.getProperty(key(entry, effort), "").split(",", -1);
    try {
      return Optional.of(
          new Timing(
              Technique.valueOf(fields[0]),
              Double.parseDouble(fields[1]),
              Double.parseDouble(fields[2]),
              Optional.of(fields[3]).filter(bytes -> !bytes.isEmpty()).map(Long::valueOf)));
    } catch (IllegalArgumentException | IndexOutOfBoundsException missingOrCorrupt) {
      return Optional.empty();
    }
  }

  void put(Entry entry, Effort effort, Timing timing) {
    // Another command may have measured other entries meanwhile.
    known.putAll(load());
    known.setProperty(
        key(entry, effort),
        String.join(
            ",",
            timing.technique().name(),
            Double.toString(timing.nanos()),
            Double.toString(timing.errorNanos()),
            timing.allocatedBytes().map(String::valueOf).orElse("")));
    try {
      BuildCache.replace(file, this::write);
    } catch (IOException readOnly) {
      // The next command measures it again.
    }
  }

  private String key(Entry entry, Effort effort) {
    return context + hash(entry.text().digest() + entry.declarations().toToml() + effort.seconds());
  }

  private Properties load() {
    Properties stored = new Properties();
    try (InputStream in = Files.newInputStream(file)) {
      stored.load(in);
    } catch (IOException | IllegalArgumentException missingOrCorrupt) {
      stored.clear();
    }
    stored.keySet().removeIf(key -> !key.toString().startsWith(context));
    return stored;
  }

  private void write(Path target) throws IOException {
    try (OutputStream out = Files.newOutputStream(target)) {
      known.store(out, "Deleting this file makes Birdie measure again.");
    }
  }

  private static String hash(String text) {
    return Hashing.sha256().hashUnencodedChars(text).toString();
  }

  /** As Linux names them on x86-64 and on ARM. */
  private static List<String> processorModels() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines
          .filter(line -> line.startsWith("model name") || line.startsWith("CPU part"))
          .distinct()
          .toList();
    } catch (IOException notLinux) {
      return List.of();
    }
  }
}
