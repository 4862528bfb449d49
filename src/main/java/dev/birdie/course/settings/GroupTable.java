package dev.birdie.course.settings;

import dev.birdie.course.settings.Document.Bounds;
import dev.birdie.course.settings.Document.Only;
import dev.birdie.course.settings.SharedKeys.ValidatorTable;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;

/** A {@code [[group]]} table of {@code puzzle.toml}. */
record GroupTable(
    Optional<String> name,
    Optional<List<String>> checkerArguments,
    Optional<List<String>> validatorArguments,
    Optional<List<ValidatorTable>> validator,
    @Only("tokens") Optional<Boolean> caseSensitive,
    @Only("tokens") Optional<Boolean> spaceChangeSensitive,
    @Only("tokens") @Bounds(min = 0, max = 1e18) OptionalDouble floatTolerance,
    @Only("tokens") @Bounds(min = 0, max = 1e18) OptionalDouble floatAbsoluteTolerance,
    @Only("tokens") @Bounds(min = 0, max = 1e18) OptionalDouble floatRelativeTolerance,
    @Only("scored") Optional<GroupScoring.Aggregate> aggregate,
    @Only("scored") @Bounds(min = 0, max = 1e18) OptionalDouble maxScore,
    @Only("scored") @Bounds(min = 0, max = 1e18) OptionalDouble caseScore,
    @Only("scored") Optional<List<String>> requires)
    implements SharedKeys {
  private static final String PATH = "(official|edge|found|secret)(/[^/]+)*";

  /** The groups of these tables, each before any that it lies in. */
  static List<CaseGroup> toGroups(Document toml, List<GroupTable> tables) {
    Map<String, CaseGroup> groups = new TreeMap<>(Comparator.reverseOrder());
    for (GroupTable table : tables) {
      String at = "group[" + (groups.size() + 1) + "].";
      CaseGroup group = table.toGroup(toml, at);
      if (groups.put(group.name(), group) != null) {
        throw toml.error(at + "name", "is that of an earlier group. Merge the two.");
      }
    }
    return List.copyOf(groups.values());
  }

  private CaseGroup toGroup(Document toml, String at) {
    requirePath(toml, at + "name", name.orElse(""));
    requires.orElse(List.of()).forEach(path -> requirePath(toml, at + "requires", path));
    if (aggregate.orElse(null) == GroupScoring.Aggregate.ALL && maxScore.isEmpty()) {
      throw toml.error(at + "max-score", "is missing, and aggregate = \"all\" awards it. Add it.");
    }
    GroupScoring scoring =
        new GroupScoring(
            aggregate.orElse(GroupScoring.Aggregate.SUM),
            maxScore,
            caseScore,
            requires.orElse(List.of()));
    return new CaseGroup(
        name.orElse(""),
        checkerArguments,
        validatorArguments,
        toArguments(toml, at),
        Document.foreignKey(this, "scored").map(tokenKey -> toTokens(toml, at)),
        Document.foreignKey(this, "tokens").map(scoringKey -> scoring));
  }

  private static void requirePath(Document toml, String key, String path) {
    if (!path.matches(PATH)) {
      throw toml.error(key, "must be a path among the puzzle's cases, such as \"secret/small\".");
    }
  }
}
