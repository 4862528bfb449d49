package dev.birdie.course.importing;

import com.google.common.collect.Iterables;
import dev.birdie.convention.Delivery;
import dev.birdie.course.StagedPuzzle;
import dev.birdie.course.settings.GroupScoring;
import dev.birdie.course.settings.Limits;
import dev.birdie.course.settings.SettingsFile;
import dev.birdie.course.settings.Toml;
import dev.birdie.files.Disk;
import dev.birdie.files.NaturalOrder;
import dev.birdie.files.TextFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Writes the {@code puzzle.toml} of an imported problem. */
final class SettingsText {
  private final List<String> top = new ArrayList<>();
  private final Map<String, Long> limits = new LinkedHashMap<>();
  private final Map<String, List<String>> groups = new TreeMap<>(NaturalOrder.INSTANCE);
  private Optional<String> timeLimit = Optional.empty();

  SettingsText(String title, Delivery delivery) {
    set("title", title);
    set("rules", "contest");
    set(list("forms", List.of("program")));
    set(list("inputs", List.of(delivery.toString())));
  }

  void set(String line) {
    top.add(line);
  }

  void set(String key, String text) {
    set(key + " = " + Toml.quote(text));
  }

  /** A package's inputs are all that its authors vouch for, so no verdict rests on any other. */
  void storedCasesOnly() {
    set("generated-cases = 0");
  }

  static String list(String key, Collection<String> words) {
    return words.stream().map(Toml::quote).collect(Collectors.joining(", ", key + " = [", "]"));
  }

  /**
   * Gives each case its lines, in as few groups as it takes.
   *
   * @param usual the lines for the top of the file, unless all cases agree on others
   * @param unset those that need not be written there
   */
  void byCase(Map<String, List<String>> lines, List<String> usual, List<String> unset) {
    Set<List<String>> kinds = new HashSet<>(lines.values());
    List<String> shared = kinds.size() == 1 ? Iterables.getOnlyElement(kinds) : usual;
    shared.stream().filter(line -> !unset.contains(line)).forEach(this::set);
    divide(0, lines, shared);
  }

  private void divide(int start, Map<String, List<String>> lines, List<String> inherited) {
    Map<String, Map<String, List<String>>> parts = new TreeMap<>();
    lines.forEach(
        (path, own) -> {
          if (path.length() > start) {
            String part = path.substring(0, (path + "/").indexOf('/', start));
            parts.computeIfAbsent(part, first -> new TreeMap<>()).put(path, own);
          }
        });
    parts.forEach(
        (name, part) -> {
          Map<List<String>, Integer> counts = new LinkedHashMap<>(Map.of(inherited, 0));
          part.values().forEach(own -> counts.merge(own, 1, Integer::sum));
          List<String> commonest =
              Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
          if (!commonest.equals(inherited)) {
            group(name).addAll(commonest);
          }
          divide(name.length() + 1, part, commonest);
        });
  }

  /** A group that is not run counts as failed, so each requires all that its own do. */
  void score(Map<String, GroupScoring> scored) {
    scored.forEach(
        (name, scoring) -> {
          List<String> lines = group(name);
          lines.add("aggregate = " + Toml.quote(scoring.aggregate().toString()));
          scoring.maxScore().ifPresent(most -> lines.add("max-score = " + plain(most)));
          scoring.caseScore().ifPresent(each -> lines.add("case-score = " + plain(each)));
          Set<String> required = new TreeSet<>();
          for (Deque<String> next = new ArrayDeque<>(scoring.requires()); !next.isEmpty(); ) {
            String other = next.pop();
            if (required.add(other) && scored.containsKey(other)) {
              next.addAll(scored.get(other).requires());
            }
          }
          if (!required.isEmpty()) {
            lines.add(list("requires", required));
          }
        });
  }

  private List<String> group(String name) {
    return groups.computeIfAbsent(name, first -> new ArrayList<>());
  }

  /** Sets the time for a case, and enough in all for every run to use it. */
  void time(double seconds, long runs) {
    timeLimit = Optional.of("time-limit = " + BigDecimal.valueOf(seconds).toPlainString());
    long total = (long) Math.ceil(seconds * runs * 2);
    limits.remove("total-time");
    if (total > Limits.DEFAULT.totalTime().toSeconds()) {
      limit("total-time", Math.min(total, Duration.ofDays(1).toSeconds()));
    }
  }

  /** A JVM cannot start in the few megabytes that some judges allow. */
  void memory(long mib) {
    limit("memory-mib", Math.max(16, mib));
  }

  /** Raises the limit on output, if need be, to twice the size of an answer. */
  void roomFor(long answerBytes) {
    long roomy = Math.min(TextFile.MAX_MIB, (2 * answerBytes >> 20) + 1);
    if (roomy > Limits.DEFAULT.outputBytes() >> 20) {
      limit("output-mib", roomy);
    }
  }

  void limit(String key, long value) {
    limits.put(key, value);
  }

  static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  /** Takes the place of what it wrote before. */
  void writeTo(StagedPuzzle staged) {
    List<String> lines = new ArrayList<>(top);
    timeLimit.ifPresent(lines::add);
    if (!limits.isEmpty()) {
      lines.add("\n[limits]");
      limits.forEach((key, value) -> lines.add(key + " = " + value));
    }
    groups.forEach(
        (name, keys) -> {
          lines.add("\n[[group]]\nname = " + Toml.quote(name));
          lines.addAll(keys);
        });
    Path file = staged.directory().resolve(SettingsFile.NAME);
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw Disk.cannotWrite(file, e);
    }
    staged.write(file, String.join("\n", lines) + "\n");
  }
}
