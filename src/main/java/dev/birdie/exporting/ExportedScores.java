package dev.birdie.exporting;

import static dev.birdie.exporting.ExportedCases.SECRET;

import com.google.common.collect.Maps;
import dev.birdie.course.Group;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.CaseGroup;
import dev.birdie.course.settings.GroupScoring;
import dev.birdie.course.settings.GroupScoring.Aggregate;
import dev.birdie.source.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A puzzle's scored groups as the format has them: {@code secret}, and folders directly in it. */
final class ExportedScores {
  private static final String PASS_FAIL = "pass-fail";
  private static final String OFFICIAL = Group.OFFICIAL.toString();
  private static final OptionalDouble NONE = OptionalDouble.empty();

  private record Worth(String aggregation, OptionalDouble most, List<String> requires) {}

  private final Puzzle puzzle;
  private final Map<String, GroupScoring> scored = new TreeMap<>();
  private final boolean checkerScores;

  ExportedScores(Puzzle puzzle) {
    this.puzzle = puzzle;
    for (CaseGroup group : puzzle.settings().judging().groups()) {
      group.scoring().ifPresent(scoring -> scored.put(group.name(), scoring));
    }
    checkerScores =
        Stream.of(Role.CHECKER, Role.INTERACTOR)
            .flatMap(role -> puzzle.program(role).stream())
            .anyMatch(program -> ExportedPrograms.mentions(program, "(?i)score|points|quitp"));
  }

  /** The keys of {@code test_group.yaml}, by the group's path in the puzzle. */
  Map<String, Map<String, Object>> byGroup() {
    Set<String> inner = new TreeSet<>();
    scored.forEach(
        (name, scoring) -> {
          boolean isWorthless = scoring.maxScore().orElse(scoring.caseScore().orElse(1)) == 0;
          if (name.matches(SECRET + "/[^/]+")) {
            inner.add(name);
          } else if (!name.equals(SECRET) && !(isWorthless && !CaseGroup.isUnder(name, SECRET))) {
            throw cannot(name, "is neither secret nor a folder directly in it");
          }
        });
    Map<String, Worth> groups = new TreeMap<>();
    for (TestCase each : puzzle.cases()) {
      if (!inner.isEmpty() && each.isSecret()) {
        String[] names = each.path().split("/");
        if (names.length == 2) {
          throw cannot(each.path(), "is a case beside scored groups, or is scored alone");
        }
        groups.computeIfAbsent(SECRET + "/" + names[1], this::ofCases);
      }
    }
    groups.put(SECRET, groups.isEmpty() ? ofCases(SECRET) : ofGroups(List.copyOf(groups.values())));
    return Maps.transformEntries(groups, this::keys);
  }

  private Worth ofCases(String name) {
    GroupScoring scoring = scored.get(name);
    if (scoring == null) {
      return new Worth(PASS_FAIL, OptionalDouble.of(0), List.of());
    }
    long cases = puzzle.cases().stream().filter(each -> each.isUnder(name)).count();
    long shares = scoring.aggregate() == Aggregate.SUM ? cases : 1;
    OptionalDouble most =
        scoring.caseScore().isPresent() && scoring.aggregate() != Aggregate.ALL
            ? OptionalDouble.of(scoring.caseScore().getAsDouble() * shares)
            : scoring.maxScore();
    if (scoring.maxScore().isPresent() && scoring.maxScore().getAsDouble() < most.orElse(0)) {
      throw cannot(name, "has cases that are worth more together than its max-score");
    }
    boolean isWhole = isWhole(name, scoring) || scoring.aggregate() == Aggregate.MIN;
    String aggregation;
    if (scoring.aggregate() == Aggregate.ALL || isWhole && !checkerScores && most.isPresent()) {
      aggregation = PASS_FAIL;
    } else if (scoring.aggregate() == Aggregate.MIN) {
      aggregation = "min";
    } else if (!isWhole
        && (scoring.aggregate() == Aggregate.SUM
            || scoring.aggregate() == Aggregate.AVERAGE && !checkerScores)) {
      aggregation = "sum";
    } else {
      throw cannot(name, "is not scored by sum, min or all");
    }
    return new Worth(aggregation, most, scoring.requires());
  }

  private Worth ofGroups(List<Worth> inner) {
    GroupScoring scoring =
        scored.getOrDefault(SECRET, new GroupScoring(Aggregate.SUM, NONE, NONE, List.of()));
    boolean isBounded = inner.stream().allMatch(each -> each.most.isPresent());
    boolean isWhole = isWhole(SECRET, scoring) || scoring.aggregate() == Aggregate.ALL;
    boolean isMin = scoring.aggregate() == Aggregate.MIN;
    DoubleStream mosts = inner.stream().flatMapToDouble(each -> each.most.stream());
    OptionalDouble most = !isBounded ? NONE : isMin ? mosts.min() : OptionalDouble.of(mosts.sum());
    if (scoring.aggregate() == Aggregate.ALL) {
      most = scoring.maxScore();
    }
    if (List.of(Aggregate.MAX, Aggregate.AVERAGE).contains(scoring.aggregate())
        || isWhole && !inner.stream().allMatch(each -> each.aggregation.equals(PASS_FAIL))
        || scoring.maxScore().isPresent() && !scoring.maxScore().equals(most)
        || scoring.requires().stream().anyMatch(other -> other.startsWith(SECRET + "/"))) {
      throw cannot(SECRET, "is not just the sum or the least of its groups");
    }
    return new Worth(isWhole ? PASS_FAIL : isMin ? "min" : "sum", most, scoring.requires());
  }

  private static boolean isWhole(String name, GroupScoring scoring) {
    return scoring.requires().contains(name);
  }

  private Map<String, Object> keys(String name, Worth worth) {
    double most = worth.most.orElse(0);
    if (Math.abs(most - Math.rint(most)) > 1e-9) {
      throw cannot(name, "is not worth a whole number");
    }
    Map<String, Object> keys = new TreeMap<>();
    keys.put("score_aggregation", worth.aggregation);
    keys.put("max_score", worth.most.isPresent() ? (Object) Math.round(most) : "unbounded");
    Set<String> required = new TreeSet<>();
    for (String other : worth.requires) {
      if (CaseGroup.isUnder(other, OFFICIAL)) {
        required.add(ExportedCases.SAMPLE);
      } else if (!other.equals(name)) {
        if (!other.matches(SECRET + "/[^/]+") || !scored.containsKey(other)) {
          throw cannot(name, "requires " + other + ", which is no scored group");
        }
        required.add(PackageFolder.legal(other));
      }
    }
    if (!required.isEmpty()) {
      keys.put("require_pass", required);
    }
    return keys;
  }

  private BadInputException cannot(String group, String why) {
    return Exporter.cannotCarry(puzzle, "the score of " + group + ", which " + why);
  }
}
