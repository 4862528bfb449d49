package dev.birdie.exporting;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.birdie.course.CourseProgram;
import dev.birdie.course.Group;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Writes a package's {@code data}: the cases, and the settings of each group and case. */
final class ExportedCases {
  static final String SAMPLE = "sample";
  static final String SECRET = "secret";

  private final Puzzle puzzle;
  private final PackageFolder folder;
  private final Function<String, List<String>> outputArguments;
  private final Map<String, Map<String, Object>> groups = new TreeMap<>();
  private final Map<String, Map<String, Object>> groupArguments = new HashMap<>();
  private final Set<String> names = new HashSet<>();

  ExportedCases(
      Puzzle puzzle, PackageFolder folder, Function<String, List<String>> outputArguments) {
    this.puzzle = puzzle;
    this.folder = folder;
    this.outputArguments = outputArguments;
    groups.put(Group.OFFICIAL.toString(), Map.of());
    groups.put(SECRET, Map.of());
    if (puzzle.settings().judging().isScored()) {
      groups.putAll(new ExportedScores(puzzle).byGroup());
    }
  }

  /**
   * Where a stored case, a group or a pattern for them goes. Only samples can lie outside the
   * scored groups.
   */
  String nameOf(String path) {
    String[] parts = path.split("/", 2);
    String rest = parts.length > 1 ? "/" + parts[1] : "";
    if (parts[0].equals(Group.OFFICIAL.toString())) {
      return SAMPLE + rest;
    }
    String top = puzzle.settings().judging().isScored() ? SAMPLE : SECRET;
    return parts[0].equals(SECRET) ? SECRET + rest : top + "/" + parts[0] + rest;
  }

  /** Returns how many cases the package has. */
  int write(List<TestCase> generated) {
    groups.forEach(
        (path, scoring) -> {
          Map<String, Object> keys = new TreeMap<>(scoring);
          groupArguments.put(PackageFolder.legal(nameOf(path)), arguments(path));
          keys.putAll(
              Maps.filterValues(
                  arguments(path), value -> !List.of().equals(value) || path.contains("/")));
          folder.writeYaml("data/" + PackageFolder.legal(nameOf(path)) + "/test_group.yaml", keys);
        });
    puzzle.cases().forEach(each -> add(nameOf(each.path()), each));
    for (int i = 0; i < generated.size(); i++) {
      add(nameOf(String.format(Locale.ROOT, "generated/%05d", i + 1)), generated.get(i));
    }
    if (names.stream().noneMatch(name -> name.startsWith(SECRET))) {
      // The format asks for a secret case.
      add(SECRET + "/1", puzzle.cases().get(0));
    }
    return names.size();
  }

  private void add(String wanted, TestCase each) {
    String name = PackageFolder.legal(wanted);
    while (name.endsWith("/test_group")
        || name.endsWith("/testdata")
        || !names.add(name.toLowerCase(Locale.ROOT))) {
      name += "_";
    }
    folder.write("data/" + name + ".in", each.input());
    folder.write("data/" + name + ".ans", each.expected());
    String[] parts = name.split("/");
    Map<String, Object> own = arguments(each.path());
    if (!own.equals(
        groupArguments.getOrDefault(parts[0] + "/" + parts[1], groupArguments.get(parts[0])))) {
      folder.writeYaml("data/" + name + ".yaml", own);
    }
  }

  private Map<String, Object> arguments(String path) {
    Map<String, List<String>> byValidator = new TreeMap<>();
    for (CourseProgram validator : puzzle.validators()) {
      byValidator.put(
          PackageFolder.legal(validator.name()),
          puzzle.settings().judging().validatorArguments(path, validator.name()));
    }
    Set<List<String>> kinds = new HashSet<>(byValidator.values());
    Map<String, Object> keys = new TreeMap<>();
    keys.put(
        "input_validator_args",
        kinds.size() > 1 ? byValidator : Iterables.getFirst(kinds, List.of()));
    keys.put("output_validator_args", outputArguments.apply(path));
    return keys;
  }
}
