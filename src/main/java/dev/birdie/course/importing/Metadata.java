package dev.birdie.course.importing;

import static java.util.Objects.requireNonNullElse;

import dev.birdie.course.importing.ProblemYaml.LimitsYaml;
import dev.birdie.course.importing.ProblemYaml.MultipliersYaml;
import dev.birdie.course.settings.Document;
import dev.birdie.files.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What a Kattis package's {@code problem.yaml} says. */
final class Metadata {
  static final String FILE = "problem.yaml";

  private static final List<String> VERSIONS =
      List.of("legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09-draft", "2025-09");
  private static final List<String> KINDS =
      List.of("pass-fail", "default", "custom", "scoring", "score", "interactive", "multi-pass");
  private static final int TYPICAL_MEMORY_MIB = 2048;
  private static final int TYPICAL_VALIDATION_SECONDS = 60;

  private final PackageFiles files;
  private final Document yaml;
  private final ProblemYaml problem;
  private final LimitsYaml limits;
  private final boolean legacy;

  /** The words of {@code type} and {@code validation}. */
  private final List<String> kinds = new ArrayList<>();

  Metadata(PackageFiles files) {
    this.files = files;
    yaml = files.yaml(FILE, UnaryOperator.identity());
    // Before binding, as another version may give a key another type.
    Object version = requireNonNullElse(yaml.as(Map.class).get("problem_format_version"), "legacy");
    if (!VERSIONS.contains(version)) {
      throw yaml.error(
          "problem_format_version",
          "is %s, but Birdie reads %s. Convert the package."
              .formatted(version, String.join(", ", VERSIONS)));
    }
    legacy = version.toString().startsWith("legacy");
    problem = yaml.as(ProblemYaml.class);
    limits = problem.limits().orElseGet(() -> Document.empty(LimitsYaml.class));
    Yaml.noteUnknown(files.notes(), yaml, FILE, problem.unknown());
    Yaml.noteUnknown(files.notes(), yaml, FILE, limits.unknown());
    readKinds();
    if (problem.embargoUntil().isPresent()) {
      files
          .notes()
          .add(
              "The package has an embargo date in "
                  + FILE
                  + ". Check it before you publish the course.");
    }
  }

  private void readKinds() {
    kinds.addAll(Yaml.words(problem.type()));
    if (problem.validation().orElse(null) instanceof Map<?, ?> switches) {
      // An early draft wrote them as a table.
      kinds.add("custom");
      switches.forEach(
          (kind, on) ->
              kinds.addAll(Boolean.TRUE.equals(on) ? List.of(kind.toString()) : List.of()));
    } else {
      kinds.addAll(Yaml.words(problem.validation()));
    }
    for (String kind : kinds) {
      if (!KINDS.contains(kind)) {
        throw files.unsupported("a problem of type " + kind);
      }
    }
    List<String> languages = Yaml.words(problem.languages());
    if (!languages.isEmpty() && !languages.contains("all") && !languages.contains("java")) {
      throw files.unsupported("a problem whose languages leave out Java");
    }
    if (isScoring() && "min".equals(problem.grading().orElse(Map.of()).get("objective"))) {
      throw files.unsupported("a score that is to be made as low as possible");
    }
  }

  boolean isLegacy() {
    return legacy;
  }

  boolean isInteractive() {
    return kinds.contains("interactive");
  }

  boolean isScoring() {
    return kinds.contains("scoring") || validatorScores();
  }

  /** Whether a legacy package's validator gives each case its score. */
  boolean validatorScores() {
    return kinds.contains("score");
  }

  int passes() {
    return kinds.contains("multi-pass") ? limits.validationPasses().orElse(2) : 1;
  }

  /** Whether the problem cannot be judged without its own output validator. */
  boolean needsValidator() {
    return kinds.contains("custom") || isInteractive() || kinds.contains("multi-pass");
  }

  List<String> validatorFlags() {
    return Yaml.words(problem.validatorFlags());
  }

  /** The problem's name, in English if it has several. */
  Optional<String> title() {
    Object name = problem.name().orElse(null);
    if (!(name instanceof Map<?, ?> names)) {
      return Yaml.strings(yaml, "name", name).stream().findFirst();
    }
    return Stream.concat(Stream.of("en"), names.keySet().stream())
        .flatMap(key -> Yaml.strings(yaml, "name." + key, names.get(key)).stream())
        .findFirst();
  }

  PackageConstants constants() {
    return new PackageConstants(yaml, problem.constants().orElse(Map.of()));
  }

  OptionalDouble timeLimit() {
    return limits.timeLimit();
  }

  TimeInference timeInference() {
    OptionalDouble multiplier =
        limits
            .timeMultipliers()
            .map(MultipliersYaml::acToTimeLimit)
            .filter(OptionalDouble::isPresent)
            .orElse(limits.timeMultiplier());
    return new TimeInference(multiplier.orElse(legacy ? 5 : 2), limits.timeResolution().orElse(1));
  }

  /** All but the time limit. */
  void setLimits(SettingsText settings) {
    settings.memory(limits.memory().orElse(TYPICAL_MEMORY_MIB));
    limits.output().ifPresent(mib -> settings.limit("output-mib", Math.min(mib, TextFile.MAX_MIB)));
    limits.code().ifPresent(kib -> settings.limit("source-kib", kib));
    limits.compilationTime().ifPresent(time -> settings.limit("compile-time", time));
    limits.compilationMemory().ifPresent(mib -> settings.limit("compile-memory-mib", mib));
    settings.limit("helper-time", limits.validationTime().orElse(TYPICAL_VALIDATION_SECONDS));
    settings.limit(
        "helper-memory-mib", Math.max(16, limits.validationMemory().orElse(TYPICAL_MEMORY_MIB)));
  }
}
