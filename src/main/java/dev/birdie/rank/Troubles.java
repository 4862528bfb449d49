package dev.birdie.rank;

import dev.birdie.course.Course;
import dev.birdie.course.Role;
import dev.birdie.judge.Judge;
import dev.birdie.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a host must mend in a puzzle that can still be ranked. It may name secret cases. */
public final class Troubles {
  private Troubles() {}

  /** A sentence or two for each, given the puzzle's ranking; throws if no entry could be judged. */
  public static List<String> of(
      Workspace workspace, Course course, Judge judge, List<JudgedEntry> judged) {
    List<String> troubles = new ArrayList<>();
    if (judge.puzzle().has(Role.SOLVER)) {
      judge.basis();
      ShortScorecard reference = new CachedVerdicts(workspace, judge).ofReference();
      if (!reference.passes()) {
        troubles.add("The reference " + reference.summary() + " Correct it, or the stored answer.");
      }
    }
    for (JudgedEntry each : judged) {
      if (each.card().undecided()) {
        troubles.add(each.entry().label() + " " + each.card().summary());
      }
      afterResult(judge.puzzle().name(), each).ifPresent(troubles::add);
    }
    new JudgedEntries(workspace, course, judge).whyNotFinal().ifPresent(troubles::add);
    return troubles;
  }

  /** What to say of an entry that is dated in time, and yet is not in the final result. */
  public static Optional<String> afterResult(String puzzle, JudgedEntry judged) {
    if (!judged.isExcludedAs(Exclusion.AFTER_RESULT)) {
      return Optional.empty();
    }
    return Optional.of(
        judged.entry().label()
            + " is dated before the end, but came after the result was recorded. `birdie host rerank "
            + puzzle
            + "` counts it.");
  }
}
