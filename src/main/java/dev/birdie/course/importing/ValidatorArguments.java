package dev.birdie.course.importing;

import com.google.common.collect.Iterables;
import dev.birdie.course.importing.TestData.Configuration;
import dev.birdie.course.settings.Toml;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What a Kattis package's validators are given on each case. */
record ValidatorArguments(PackageFiles files, Metadata metadata, TestData data) {
  private static final String INPUT_KEY = "validator-arguments";

  /** As a checker's arguments. */
  void setCustom(SettingsText settings) {
    set(settings, this::ofOutput, words -> List.of(SettingsText.list("checker-arguments", words)));
  }

  /** As a comparison of tokens. */
  void setDefault(SettingsText settings) {
    set(settings, this::ofOutput, flags -> ValidatorFlags.toSettings(flags, files));
  }

  /** The {@code names} are those in the puzzle, by the validators' paths in the package. */
  void setInput(SettingsText settings, Map<String, String> names) {
    set(settings, path -> ofInput(path, names), List.of(SettingsText.list(INPUT_KEY, List.of())));
  }

  private void set(
      SettingsText settings,
      Function<String, List<String>> words,
      UnaryOperator<List<String>> toLines) {
    set(settings, words.andThen(toLines), toLines.apply(List.of()));
  }

  /** New inputs follow the last group, which by custom has no constraints of its own. */
  private void set(
      SettingsText settings, Function<String, List<String>> lines, List<String> unset) {
    Map<String, List<String>> byCase = new HashMap<>();
    data.cases().forEach(each -> byCase.put(each.path(), lines.apply(each.path())));
    String last = TestData.parentOf(Iterables.getLast(data.cases()).path());
    settings.byCase(byCase, lines.apply(last), unset);
  }

  private List<String> ofOutput(String path) {
    List<String> words = new ArrayList<>(metadata.validatorFlags());
    for (Configuration group :
        data.nearest(path, GroupYaml::outputValidatorArgs).stream().toList()) {
      Object value = group.keys().outputValidatorArgs().orElseThrow();
      if (value instanceof Map) {
        throw files.unsupported("an output validator chosen by name (" + group.yaml().file() + ")");
      }
      words.addAll(Yaml.arguments(group.yaml(), "output_validator_args", value));
    }
    return words;
  }

  private List<String> ofInput(String path, Map<String, String> names) {
    Configuration group = data.nearest(path, GroupYaml::inputValidatorArgs).orElse(null);
    if (group == null) {
      return List.of(SettingsText.list(INPUT_KEY, List.of()));
    }
    Function<Object, List<String>> words =
        value -> Yaml.arguments(group.yaml(), "input_validator_args", value);
    Object value = group.keys().inputValidatorArgs().orElseThrow();
    if (!(value instanceof Map<?, ?> table)) {
      return List.of(SettingsText.list(INPUT_KEY, words.apply(value)));
    }
    Map<?, ?> byName =
        table.get("name") instanceof String name && table.get("flags") != null
            ? Map.of(name, table.get("flags"))
            : table;
    List<String> tables = new ArrayList<>();
    names.forEach(
        (file, name) -> {
          String fileName = file.substring(file.lastIndexOf('/') + 1);
          Stream.of(fileName, fileName.replaceFirst("\\.[^.]*$", ""))
              .<Object>map(byName::get)
              .filter(Objects::nonNull)
              .findFirst()
              .map(own -> SettingsText.list("arguments", words.apply(own)))
              .ifPresent(own -> tables.add("{name = " + Toml.quote(name) + ", " + own + "}"));
        });
    return List.of(
        SettingsText.list(INPUT_KEY, List.of()), "validator = [" + String.join(", ", tables) + "]");
  }
}
