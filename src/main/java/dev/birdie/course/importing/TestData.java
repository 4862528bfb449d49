package dev.birdie.course.importing;

import static dev.birdie.course.importing.ProblemYaml.LEGACY;
import static dev.birdie.course.importing.ProblemYaml.MODERN;

import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import dev.birdie.course.Draft;
import dev.birdie.course.Group;
import dev.birdie.course.settings.Document;
import dev.birdie.course.settings.Document.Only;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** The cases of a Kattis package, and the arguments that its validators get for each. */
final class TestData {
  private static final List<String> LENIENT_GRADERS =
      List.of("always_accept", "accept_if_any_accepted", "ignore_sample");

  /** The keys that a group or a case may set. */
  @JsonNaming(SnakeCaseStrategy.class)
  private record GroupYaml(
      @Only(MODERN) Optional<List<String>> args,
      @Only(MODERN) Optional<Object> inputValidatorArgs,
      @Only(MODERN) Optional<List<String>> outputValidatorArgs,
      @Only(MODERN) Optional<Object> inputVisualizerArgs,
      @Only(MODERN) Optional<Object> outputVisualizerArgs,
      @Only(MODERN) Optional<Object> fullFeedback,
      @Only(MODERN) Optional<Object> hint,
      @Only(MODERN) Optional<Object> description,
      @Only(LEGACY) Optional<Object> onReject,
      @Only(LEGACY) Optional<List<String>> grading,
      @Only(LEGACY) Optional<List<String>> graderFlags,
      @Only(LEGACY) Optional<Object> inputValidatorFlags,
      @Only(LEGACY) Optional<Object> outputValidatorFlags,
      @Only(LEGACY) Optional<Object> acceptScore,
      @Only(LEGACY) Optional<Object> rejectScore,
      @Only(LEGACY) Optional<Object> range,
      @Only("scoring") Optional<Object> maxScore,
      @Only("scoring") Optional<Object> scoreAggregation,
      @Only("scoring") Optional<Object> requirePass,
      @Only("scoring") Optional<Object> staticValidationScore,
      @Only("scoring") Optional<Object> staticValidatorArgs) {}

  private final PackageFiles files;
  private final Metadata metadata;
  private final Map<String, GroupYaml> configurations = new HashMap<>();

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
    strays.forEach(name -> files.skip("data/" + name, "only sample and secret data are judged."));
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
      if (!setting(base, GroupYaml::args).orElse(List.of()).isEmpty()) {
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
      return setting(base, GroupYaml::outputValidatorArgs).orElse(List.of());
    }
    Optional<Object> flags = setting(base, GroupYaml::outputValidatorFlags);
    if (flags.orElse(null) instanceof Map) {
      throw files.unsupported("an output validator chosen by name for a group (" + base + ")");
    }
    return Stream.concat(metadata.validatorFlags().stream(), Metadata.words(flags).stream())
        .toList();
  }

  boolean hasInputValidatorArguments() {
    return cases.stream()
        .map(
            base -> setting(base, group -> group.inputValidatorArgs.or(group::inputValidatorFlags)))
        .anyMatch(value -> value.orElse(null) instanceof Map || !Metadata.words(value).isEmpty());
  }

  /** The value from the configuration nearest to the case that sets it. */
  private <T> Optional<T> setting(String base, Function<GroupYaml, Optional<T>> key) {
    Optional<T> nearest =
        metadata.isLegacy() ? Optional.empty() : configuration(base + ".yaml").flatMap(key);
    String groupFile = metadata.isLegacy() ? "testdata.yaml" : "test_group.yaml";
    for (int end = base.lastIndexOf('/'); end > 0; end = base.lastIndexOf('/', end - 1)) {
      Optional<T> group = configuration(base.substring(0, end + 1) + groupFile).flatMap(key);
      nearest = nearest.or(() -> group);
    }
    return nearest;
  }

  private Optional<GroupYaml> configuration(String file) {
    return Optional.of(file)
        .filter(files::has)
        .map(name -> configurations.computeIfAbsent(name, this::read));
  }

  private GroupYaml read(String file) {
    Document yaml = files.yaml(file, metadata::withConstants);
    GroupYaml group = yaml.as(GroupYaml.class);
    if (Document.foreignKey(group, LEGACY, MODERN).isPresent()) {
      throw files.unsupported("scoring or static validation (" + file + ")");
    }
    metadata.refuseOtherVersion(yaml, group);
    group
        .outputValidatorFlags
        .filter(flags -> !(flags instanceof Map))
        .ifPresent(flags -> Metadata.strings(yaml, "output_validator_flags", flags));
    if (group.grading.orElse(List.of()).contains("custom")
        || !Collections.disjoint(Metadata.words(group.graderFlags), LENIENT_GRADERS)) {
      throw files.unsupported("a grader that can accept a failed case (" + file + ")");
    }
    return group;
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
