package dev.birdie.course.importing;

import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Doubles;
import dev.birdie.course.importing.ProblemYaml.LimitsYaml;
import dev.birdie.course.settings.Document;
import dev.birdie.course.settings.Limits;
import dev.birdie.files.TextFile;
import dev.birdie.source.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a Kattis package's {@code problem.yaml} says. */
final class Metadata {
  static final String FILE = "problem.yaml";

  private static final Pattern CONSTANT = Pattern.compile("\\{\\{(\\w+)}}");
  private static final Pattern DOMJUDGE_TIME =
      Pattern.compile("(?m)^\\s*timelimit\\s*=\\s*['\"]?([^'\"\\s]+)");
  private static final int TYPICAL_MEMORY_MIB = 2048;
  private static final int MAX_EXPANDED_CHARS = 16 << 20;

  private final PackageFiles files;
  private final Document yaml;
  private final ProblemYaml problem;
  private final boolean legacy;

  Metadata(PackageFiles files) {
    this.files = files;
    if (!files.has(FILE)) {
      throw new UsageException(
          "%s is not a Kattis package: it has no %s. Name the folder of one problem, or use check --tests for plain case files."
              .formatted(files.source(), FILE));
    }
    yaml = files.yaml(FILE, UnaryOperator.identity());
    // Before binding, as a version that Birdie does not read has keys that it does not know.
    Object version = requireNonNullElse(yaml.as(Map.class).get("problem_format_version"), "legacy");
    legacy = version.equals("legacy") || version.equals("legacy-icpc");
    if (!legacy && !version.equals(ProblemYaml.MODERN)) {
      throw yaml.error(
          "problem_format_version",
          "is " + version + ", but Birdie reads legacy and 2025-09. Convert the package.");
    }
    problem = yaml.as(ProblemYaml.class);
    refuseOtherVersion(yaml, problem);
    refuseOtherKinds();
    if (problem.embargoUntil().isPresent()) {
      files.note(
          "The package has an embargo date in "
              + FILE
              + ". Check it before you publish the course.");
    }
  }

  private void refuseOtherKinds() {
    List<String> kinds = new ArrayList<>(words(problem.type()));
    kinds.addAll(words(problem.validation()));
    kinds.removeAll(List.of("pass-fail", "default", "custom"));
    if (!kinds.isEmpty()) {
      throw files.unsupported("a problem of type " + String.join(" and ", kinds));
    }
    List<String> languages = words(problem.languages());
    if (!languages.isEmpty() && !languages.contains("all") && !languages.contains("java")) {
      throw files.unsupported("a problem whose languages leave out Java");
    }
  }

  void refuseOtherVersion(Document file, Record keys) {
    file.refuseForeignKeys(
        "",
        keys,
        legacy ? ProblemYaml.LEGACY : ProblemYaml.MODERN,
        "belongs to another version of the format. Remove it, or correct problem_format_version.");
  }

  boolean isLegacy() {
    return legacy;
  }

  /** Whether a legacy package asks for its own output validator. */
  boolean hasCustomValidation() {
    return words(problem.validation()).contains("custom");
  }

  List<String> validatorFlags() {
    return words(problem.validatorFlags());
  }

  /** The problem's name, in English if it has several. */
  Optional<String> title() {
    Object name = problem.name().orElse(null);
    if (!(name instanceof Map<?, ?> names)) {
      return strings(yaml, "name", name).stream().findFirst();
    }
    return Stream.concat(Stream.of("en"), names.keySet().stream())
        .flatMap(key -> strings(yaml, "name." + key, names.get(key)).stream())
        .findFirst();
  }

  /** Replaces each {@code {{name}}} of a defined constant. */
  String withConstants(String text) {
    Map<String, Object> constants = problem.constants().orElse(Map.of());
    StringBuilder expanded = new StringBuilder();
    Matcher uses = CONSTANT.matcher(text);
    while (uses.find()) {
      Object constant = requireNonNullElse(constants.get(uses.group(1)), uses.group());
      String value = String.join(" ", strings(yaml, "constants." + uses.group(1), constant));
      uses.appendReplacement(expanded, Matcher.quoteReplacement(value));
      if (expanded.length() > MAX_EXPANDED_CHARS) {
        throw yaml.error("constants", "expand a file past 16 MiB. Shorten them.");
      }
    }
    return uses.appendTail(expanded).toString();
  }

  void setLimits(SettingsText settings, int cases, long largestAnswer) {
    LimitsYaml limits = problem.limits().orElseGet(() -> Document.empty(LimitsYaml.class));
    settings.time(limits.timeLimit().orElseGet(this::timeLimitElsewhere), cases);
    settings.limit("memory-mib", Math.max(16, limits.memory().orElse(TYPICAL_MEMORY_MIB)));
    long roomy = Math.min(TextFile.MAX_MIB, (2 * largestAnswer >> 20) + 1);
    OptionalInt output = limits.output();
    if (output.isPresent() || roomy > Limits.DEFAULT.outputBytes() >> 20) {
      settings.limit("output-mib", output.orElse((int) roomy));
    }
    limits.code().ifPresent(kib -> settings.limit("source-kib", kib));
    limits.compilationTime().ifPresent(time -> settings.limit("compile-time", time));
    limits.compilationMemory().ifPresent(mib -> settings.limit("compile-memory-mib", mib));
  }

  /** The legacy format has no key for it, so the tools around it keep it in files of their own. */
  private double timeLimitElsewhere() {
    if (files.has(".timelimit")) {
      return seconds(".timelimit", files.text(".timelimit").strip());
    }
    String domjudge = "domjudge-problem.ini";
    Matcher line = DOMJUDGE_TIME.matcher(files.has(domjudge) ? files.text(domjudge) : "");
    if (line.find()) {
      return seconds(domjudge, line.group(1));
    }
    long usual = Limits.DEFAULT.caseTime().toSeconds();
    files.note(
        "The package states no time limit, so it is "
            + usual
            + " s. If a too-slow submission passes, lower time-limit in puzzle.toml.");
    return usual;
  }

  private double seconds(String file, String text) {
    Double seconds = Doubles.tryParse(text);
    if (seconds == null || !(seconds >= 0.001 && seconds <= ProblemYaml.DAY_SECONDS)) {
      throw files.error(file, "does not give the time limit as a number of seconds. Correct it.");
    }
    return seconds;
  }

  /** The value as a list, whether it is written as one or as a string with spaces. */
  static List<String> words(Optional<?> value) {
    return (value.orElse(null) instanceof List<?> list ? list.stream() : value.stream())
        .flatMap(item -> Stream.of(Objects.toString(item, "").split("\\s+")))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  /** A free-form value as a list of strings; a single one counts as a list. */
  static List<String> strings(Document file, String key, @Nullable Object value) {
    Stream<?> items = value instanceof List<?> list ? list.stream() : Stream.ofNullable(value);
    List<?> all = items.map(item -> item == null ? "" : item).toList();
    if (!all.stream().allMatch(String.class::isInstance)) {
      throw file.error(key, "must be a list of strings.");
    }
    return all.stream().map(String.class::cast).toList();
  }
}
