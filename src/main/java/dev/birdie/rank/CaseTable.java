package dev.birdie.rank;

import dev.birdie.course.Course;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.files.Disk;
import dev.birdie.job.Job;
import dev.birdie.job.Progress;
import dev.birdie.judge.CheckerException;
import dev.birdie.judge.Judge;
import dev.birdie.rank.Regression.Subject;
import dev.birdie.workspace.Workspace;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A puzzle's solutions against its stored cases.
 *
 * @param leftOut how many more entries there are
 */
public record CaseTable(
    String puzzle, Duration limit, List<TestCase> cases, List<Solution> rows, int leftOut) {
  /** The reference, a known-wrong entry or an entry. */
  public record Solution(Subject subject, String name, CaseResults results) {}

  private record Wanted(Subject subject, String name, Path file) {}

  /**
   * Of the entries, it takes up to {@code mostEntries}: those that fail, and then the shortest.
   * What cannot be run has no row, and a {@link Regression} says why.
   */
  public static CaseTable of(
      Workspace workspace, Course course, String name, int mostEntries, Progress progress) {
    Judge judge = workspace.judge(course, name);
    Puzzle puzzle = judge.puzzle();
    CachedVerdicts verdicts = new CachedVerdicts(workspace, judge);
    CachedResults results = new CachedResults(workspace, judge);
    List<Solution> rows = new ArrayList<>();
    List<Wanted> wanted = new ArrayList<>();
    List<Wanted> entries = List.of();
    if (puzzle.has(Role.SOLVER) && !verdicts.ofReference().undecided()) {
      String file = Disk.name(puzzle.fileOf(Role.SOLVER));
      rows.add(new Solution(Subject.REFERENCE, file, results.ofReference()));
    }
    if (!puzzle.has(Role.SOLVER) || verdicts.ofReference().passes()) {
      wanted.addAll(wrong(puzzle.wrongEntries(), verdicts, progress));
      List<JudgedEntry> judged =
          new JudgedEntries(workspace, course, judge).onPresentCases(progress);
      entries = entries(judged, course.entries(name).retired());
      entries.stream().limit(mostEntries).forEach(wanted::add);
    }
    AtomicInteger done = new AtomicInteger();
    Job.onAllCores(
            wanted,
            each -> {
              progress.report(name + ": table, " + done.incrementAndGet() + " of " + wanted.size());
              return row(each, results);
            })
        .forEach(row -> row.ifPresent(rows::add));
    return new CaseTable(
        puzzle.name(),
        puzzle.settings().limits().caseTime(),
        puzzle.cases(),
        rows,
        Math.max(0, entries.size() - mostEntries));
  }

  private static List<Wanted> wrong(List<Path> files, CachedVerdicts verdicts, Progress progress) {
    List<ShortScorecard> cards = verdicts.of(files, progress);
    List<Wanted> wanted = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      if (cards.get(i).wasRun()) {
        wanted.add(new Wanted(Subject.WRONG_ENTRY, KnownWrong.nameOf(files.get(i)), files.get(i)));
      }
    }
    return wanted;
  }

  private static List<Wanted> entries(List<JudgedEntry> judged, Set<String> retired) {
    return judged.stream()
        .filter(each -> each.card().wasRun())
        .filter(each -> each.card().passes() || !retired.contains(each.entry().retirementKey()))
        .sorted(
            Comparator.comparing(
                JudgedEntry::card,
                Comparator.comparing(ShortScorecard::passes).thenComparing(ShortScorecard::bytes)))
        .map(each -> new Wanted(Subject.ENTRY, each.entry().label(), each.entry().file()))
        .toList();
  }

  private static Optional<Solution> row(Wanted wanted, CachedResults results) {
    try {
      return Optional.of(new Solution(wanted.subject, wanted.name, results.of(wanted.file)));
    } catch (CheckerException fault) {
      return Optional.empty();
    }
  }
}
