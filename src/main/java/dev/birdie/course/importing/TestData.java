package dev.birdie.course.importing;

import dev.birdie.course.Draft;
import dev.birdie.course.Group;
import dev.birdie.course.settings.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** The cases of a Kattis package, and the arguments that its validators get for each. */
final class TestData {
  private static final List<String> MODERN_KEYS =
      List.of(
          "args",
          "input_validator_args",
          "output_validator_args",
          "input_visualizer_args",
          "output_visualizer_args",
          "full_feedback",
          "hint",
          "description");
  private static final List<String> LEGACY_KEYS =
      List.of(
          "on_reject",
          "grading",
          "grader_flags",
          "input_validator_flags",
          "output_validator_flags",
          "accept_score",
          "reject_score",
          "range");
  private static final List<String> SCORING_KEYS =
      List.of(
          "max_score",
          "score_aggregation",
          "require_pass",
          "static_validation_score",
          "static_validator_args");
  private static final List<String> LENIENT_GRADERS =
      List.of("always_accept", "accept_if_any_accepted", "ignore_sample");

  private final PackageFiles files;
  private final Metadata metadata;
  private final Map<String, Table> configurations = new HashMap<>();

  /** Paths in the package, without the extension. */
  private final List<String> cases = new ArrayList<>();

  TestData(PackageFiles files, Metadata metadata) {
    this.files = files;
    this.metadata = metadata;
    Set<String> strays = new TreeSet<>();
    for (String file : files.under("data")) {
      if (file.endsWith(metadata.isLegacy() ? "/test_group.yaml" : "/testdata.yaml")) {
        throw files.error(
            file,
            "belongs to another version of the format. Rename it, or correct problem_format_version.");
      }
      if (file.startsWith("data/sample/") || file.startsWith("data/secret/")) {
        add(file);
      } else if (file.endsWith(".in")) {
        strays.add(file.split("/")[1]);
      }
    }
    strays.forEach(
        name ->
            files
                .notes()
                .add("Skipped data/" + name + ": only sample and secret data are judged."));
    if (cases.isEmpty()) {
      throw files.error(
          "data", "has no cases. Put .in and .ans files in data/sample or data/secret.");
    }
  }

  private void add(String file) {
    String base = file.substring(0, Math.max(0, file.lastIndexOf('.')));
    if (file.contains(".files/")) {
      throw files.unsupported("extra files for a case (" + file + ")");
    }
    if (file.endsWith(".ans") && !files.has(base + ".in")) {
      throw files.error(file, "has no .in file. Add it, or delete the answer.");
    }
    if (file.endsWith(".in")) {
      if (!files.has(base + ".ans")) {
        throw files.error(file, "has no .ans file. Add it, or delete the input.");
      }
      if (!setting(base, "args").strings("args").isEmpty()) {
        throw files.unsupported("command-line args for a case (" + base + ")");
      }
      cases.add(base);
    }
  }

  int count() {
    return cases.size();
  }

  long largestAnswer() {
    return cases.stream().mapToLong(base -> files.size(base + ".ans")).max().orElse(0);
  }

  /** What the output validator's arguments mean, which must be the same for every case. */
  <T> T outputValidation(Function<List<String>, T> meaning) {
    T shared = meaning.apply(outputArguments(cases.get(0)));
    for (String base : cases) {
      if (!shared.equals(meaning.apply(outputArguments(base)))) {
        throw files.unsupported(
            "output validator flags that differ between " + cases.get(0) + " and " + base);
      }
    }
    return shared;
  }

  private List<String> outputArguments(String base) {
    if (!metadata.isLegacy()) {
      return setting(base, "output_validator_args").strings("output_validator_args");
    }
    Table group = setting(base, "output_validator_flags");
    if (group.hasTable("output_validator_flags")) {
      throw files.unsupported("an output validator chosen by name for a group (" + base + ")");
    }
    return Stream.concat(
            metadata.validatorFlags().stream(),
            Metadata.words(group, "output_validator_flags").stream())
        .toList();
  }

  boolean hasInputValidatorArguments() {
    String key = metadata.isLegacy() ? "input_validator_flags" : "input_validator_args";
    return cases.stream()
        .map(base -> setting(base, key))
        .anyMatch(table -> table.hasTable(key) || !Metadata.words(table, key).isEmpty());
  }

  /** The configuration nearest to the case that sets the key. */
  private Table setting(String base, String key) {
    Table nearest = metadata.isLegacy() ? Table.EMPTY : configuration(base + ".yaml");
    String groupFile = metadata.isLegacy() ? "testdata.yaml" : "test_group.yaml";
    for (int end = base.lastIndexOf('/'); end > 0; end = base.lastIndexOf('/', end - 1)) {
      Table group = configuration(base.substring(0, end + 1) + groupFile);
      nearest = nearest.has(key) ? nearest : group;
    }
    return nearest;
  }

  private Table configuration(String file) {
    return files.has(file) ? configurations.computeIfAbsent(file, this::read) : Table.EMPTY;
  }

  private Table read(String file) {
    Table table = files.yaml(file, metadata::withConstants);
    if (!Collections.disjoint(table.keys(), SCORING_KEYS)) {
      throw files.unsupported("scoring or static validation (" + file + ")");
    }
    table.allowOnly(metadata.isLegacy() ? LEGACY_KEYS : MODERN_KEYS);
    if (table.strings("grading").contains("custom")
        || !Collections.disjoint(Metadata.words(table, "grader_flags"), LENIENT_GRADERS)) {
      throw files.unsupported("a grader that can accept a failed case (" + file + ")");
    }
    return table;
  }

  void copyTo(Draft draft) {
    for (String base : cases) {
      Path folder =
          draft.caseDirectory(base.startsWith("data/sample/") ? Group.OFFICIAL : Group.SECRET);
      String name = base.split("/", 3)[2];
      for (String extension : List.of(".in", ".ans")) {
        files.copyText(base + extension, draft, folder.resolve(name + extension));
      }
    }
  }
}
