package dev.birdie.course.importing;

import com.google.common.primitives.Doubles;
import dev.birdie.course.settings.Limits;
import dev.birdie.course.settings.Table;
import dev.birdie.files.TextFile;
import dev.birdie.source.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a Kattis package's {@code problem.yaml} says. */
final class Metadata {
  static final String FILE = "problem.yaml";

  private static final List<String> COMMON_KEYS =
      List.of(
          "problem_format_version",
          "type",
          "name",
          "uuid",
          "source",
          "license",
          "rights_owner",
          "limits",
          "keywords",
          "languages");
  private static final List<String> LEGACY_KEYS =
      List.of("author", "source_url", "validation", "validator_flags", "grading", "scoring");
  private static final List<String> MODERN_KEYS =
      List.of("version", "credits", "embargo_until", "allow_file_writing", "constants");
  private static final List<String> LIMIT_KEYS =
      List.of(
          "time_limit",
          "time_multiplier",
          "time_multipliers",
          "time_safety_margin",
          "time_resolution",
          "memory",
          "output",
          "code",
          "compilation_time",
          "compilation_memory",
          "validation_time",
          "validation_memory",
          "validation_output",
          "validation_passes");
  private static final Pattern CONSTANT = Pattern.compile("\\{\\{(\\w+)}}");
  private static final Pattern DOMJUDGE_TIME =
      Pattern.compile("(?m)^\\s*timelimit\\s*=\\s*['\"]?([^'\"\\s]+)");
  private static final int TYPICAL_MEMORY_MIB = 2048;
  private static final int DAY_SECONDS = 86_400;
  private static final int MAX_EXPANDED_CHARS = 16 << 20;

  private final PackageFiles files;
  private final Table yaml;
  private final boolean legacy;

  Metadata(PackageFiles files) {
    this.files = files;
    if (!files.has(FILE)) {
      throw new UsageException(
          files.source()
              + " is not a Kattis package: it has no "
              + FILE
              + ". Name the folder of one problem, or use check --tests for plain case files.");
    }
    yaml = files.yaml(FILE, UnaryOperator.identity());
    String version = yaml.string("problem_format_version").orElse("legacy");
    legacy = version.equals("legacy") || version.equals("legacy-icpc");
    if (!legacy && !version.equals("2025-09")) {
      throw yaml.error(
          "problem_format_version",
          "is " + version + ", but Birdie reads legacy and 2025-09. Convert the package.");
    }
    yaml.allowOnly(
        Stream.concat(COMMON_KEYS.stream(), (legacy ? LEGACY_KEYS : MODERN_KEYS).stream())
            .toList());
    yaml.table("limits").allowOnly(LIMIT_KEYS);
    refuseOtherKinds();
    if (yaml.has("embargo_until")) {
      files
          .notes()
          .add(
              "The package has an embargo date in "
                  + FILE
                  + ". Check it before you publish the course.");
    }
  }

  private void refuseOtherKinds() {
    List<String> kinds = new ArrayList<>(words(yaml, "type"));
    kinds.addAll(words(yaml, "validation"));
    kinds.removeAll(List.of("pass-fail", "default", "custom"));
    if (!kinds.isEmpty()) {
      throw files.unsupported("a problem of type " + String.join(" and ", kinds));
    }
    List<String> languages = words(yaml, "languages");
    if (!languages.isEmpty() && !languages.contains("all") && !languages.contains("java")) {
      throw files.unsupported("a problem whose languages leave out Java");
    }
  }

  boolean isLegacy() {
    return legacy;
  }

  /** Whether a legacy package asks for its own output validator. */
  boolean hasCustomValidation() {
    return words(yaml, "validation").contains("custom");
  }

  List<String> validatorFlags() {
    return words(yaml, "validator_flags");
  }

  /** The problem's name, in English if it has several. */
  Optional<String> title() {
    if (!yaml.hasTable("name")) {
      return yaml.strings("name").stream().findFirst();
    }
    Table names = yaml.table("name");
    return Stream.concat(Stream.of("en"), names.keys().stream())
        .flatMap(key -> names.strings(key).stream())
        .findFirst();
  }

  /** Replaces each {@code {{name}}} of a defined constant. */
  String withConstants(String text) {
    Table constants = yaml.table("constants");
    StringBuilder expanded = new StringBuilder();
    Matcher uses = CONSTANT.matcher(text);
    while (uses.find()) {
      String value =
          constants.has(uses.group(1))
              ? String.join(" ", constants.strings(uses.group(1)))
              : uses.group();
      uses.appendReplacement(expanded, Matcher.quoteReplacement(value));
      if (expanded.length() > MAX_EXPANDED_CHARS) {
        throw yaml.error("constants", "expand a file past 16 MiB. Shorten them.");
      }
    }
    return uses.appendTail(expanded).toString();
  }

  void setLimits(SettingsText settings, int cases, long largestAnswer) {
    Table limits = yaml.table("limits");
    settings.time(timeLimit(limits), cases);
    settings.limit(
        "memory-mib",
        Math.max(16, limits.integer("memory", 1, 1 << 16).orElse(TYPICAL_MEMORY_MIB)));
    long roomy = Math.min(TextFile.MAX_MIB, (2 * largestAnswer >> 20) + 1);
    OptionalInt output = limits.integer("output", 1, TextFile.MAX_MIB);
    if (output.isPresent() || roomy > Limits.DEFAULT.outputBytes() >> 20) {
      settings.limit("output-mib", output.orElse((int) roomy));
    }
    limits.integer("code", 1, 16 << 10).ifPresent(kib -> settings.limit("source-kib", kib));
    limits
        .integer("compilation_time", 1, DAY_SECONDS)
        .ifPresent(time -> settings.limit("compile-time", time));
    limits
        .integer("compilation_memory", 64, 1 << 16)
        .ifPresent(mib -> settings.limit("compile-memory-mib", mib));
  }

  /** The legacy format has no key for it, so the tools around it keep it in files of their own. */
  private double timeLimit(Table limits) {
    OptionalDouble stated = limits.number("time_limit", 0.001, DAY_SECONDS);
    if (stated.isPresent()) {
      return stated.getAsDouble();
    }
    if (files.has(".timelimit")) {
      return seconds(".timelimit", files.text(".timelimit").strip());
    }
    String domjudge = "domjudge-problem.ini";
    Matcher line = DOMJUDGE_TIME.matcher(files.has(domjudge) ? files.text(domjudge) : "");
    if (line.find()) {
      return seconds(domjudge, line.group(1));
    }
    long usual = Limits.DEFAULT.caseTime().toSeconds();
    files
        .notes()
        .add(
            "The package states no time limit, so it is "
                + usual
                + " s. If a too-slow submission passes, lower time-limit in puzzle.toml.");
    return usual;
  }

  private double seconds(String file, String text) {
    Double seconds = Doubles.tryParse(text);
    if (seconds == null || !(seconds >= 0.001 && seconds <= DAY_SECONDS)) {
      throw files.error(file, "does not give the time limit as a number of seconds. Correct it.");
    }
    return seconds;
  }

  /** The value as a list, whether it is written as one or as a string with spaces. */
  static List<String> words(Table table, String key) {
    return table.strings(key).stream()
        .flatMap(item -> Stream.of(item.split("\\s+")))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
