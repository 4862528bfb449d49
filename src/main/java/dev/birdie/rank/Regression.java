package dev.birdie.rank;

import com.google.common.collect.Iterables;
import dev.birdie.course.Course;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.files.Disk;
import dev.birdie.job.Progress;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Verdict;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Whether one puzzle's inputs, reference, known-wrong entries and entries are as they should be.
 */
public record Regression(String puzzle, List<Item> items) {
  /** What was checked. */
  public enum Subject {
    PUZZLE,
    PROGRAM,
    CASE,
    REFERENCE,
    WRONG_ENTRY,
    ENTRY
  }

  /** How it went. */
  public enum Status {
    OK,
    FAILED,
    RETIRED,
    SKIPPED
  }

  /** One file's result; the message follows the name, and is empty when all is well. */
  public record Item(
      Subject subject, String name, Status status, ShortScorecard card, String message) {
    /** Empty for what is no code, and where a fault left none. */
    public Optional<Verdict> verdict() {
      return card.equals(ShortScorecard.NOT_RUN) || (status == Status.FAILED && card.undecided())
          ? Optional.empty()
          : Optional.of(card.verdict());
    }
  }

  /** Whether a report may tell of secret cases. A log is often public, so it does not unasked. */
  public enum Secrecy {
    KEEP,
    TELL;

    boolean hides(TestCase stored) {
      return this == KEEP && stored.isSecret();
    }

    public String nameOf(TestCase stored) {
      return stored.isSecret() && !hides(stored) ? stored.path() : stored.label();
    }
  }

  /** What becomes of entries that no longer pass. */
  public enum Lapsed {
    FAIL,
    RETIRE
  }

  public static Regression run(
      Workspace workspace, Course course, String puzzle, Lapsed lapsed, Progress progress) {
    return run(workspace, course, puzzle, lapsed, Secrecy.KEEP, progress);
  }

  public static Regression run(
      Workspace workspace,
      Course course,
      String puzzle,
      Lapsed lapsed,
      Secrecy secrecy,
      Progress progress) {
    Judge judge = workspace.judge(course, puzzle);
    List<Item> items = new ArrayList<>();
    judge.puzzle().programs().unused().forEach(sentence -> items.add(unused(sentence)));
    items.addAll(InputCheck.run(workspace.engine().cache(), judge, secrecy, progress));
    try {
      items.addAll(solutions(workspace, course, judge, lapsed, secrecy, progress));
    } catch (BrokenCourseException fault) {
      // An input that is not valid is the likely cause, and only its item can name it.
      if (items.stream().noneMatch(item -> item.subject() == Subject.CASE)) {
        throw fault;
      }
      items.addAll(stoppedBy(puzzle, fault).items());
    }
    return new Regression(judge.puzzle().name(), items);
  }

  private static List<Item> solutions(
      Workspace workspace,
      Course course,
      Judge judge,
      Lapsed lapsed,
      Secrecy secrecy,
      Progress progress) {
    CachedVerdicts verdicts = new CachedVerdicts(workspace, judge);
    List<Item> items = new ArrayList<>();
    boolean hasSolver = judge.puzzle().has(Role.SOLVER);
    if (hasSolver) {
      items.add(
          shouldPass(
              Subject.REFERENCE,
              Disk.name(judge.puzzle().fileOf(Role.SOLVER)),
              verdicts.ofReference()));
    }
    // A reference that is wrong would make nonsense of every other result.
    if (!hasSolver || Iterables.getLast(items).status() == Status.OK) {
      CachedResults results = new CachedResults(workspace, judge);
      items.addAll(new KnownWrong(judge, verdicts, results, secrecy).check(progress));
      List<JudgedEntry> judged =
          new JudgedEntries(workspace, course, judge).onPresentCases(progress);
      items.addAll(entries(course.entries(judge.puzzle().name()), judged, lapsed));
    }
    return items;
  }

  /** The result for a puzzle that could not be checked at all. */
  public static Regression stoppedBy(String puzzle, RuntimeException fault) {
    ShortScorecard card = ShortScorecard.unjudged(fault);
    return new Regression(
        puzzle, List.of(new Item(Subject.PUZZLE, puzzle, Status.FAILED, card, card.summary())));
  }

  public boolean isStopped() {
    return items.stream().anyMatch(item -> item.subject() == Subject.PUZZLE);
  }

  public long count(Status status) {
    return items.stream().filter(item -> item.status() == status).count();
  }

  /** The sentence begins with the program's path. */
  private static Item unused(String sentence) {
    int verb = sentence.lastIndexOf(" is not used");
    String name = Disk.name(Path.of(sentence.substring(0, verb)));
    return new Item(
        Subject.PROGRAM,
        name,
        Status.SKIPPED,
        ShortScorecard.NOT_RUN,
        sentence.substring(verb + 1));
  }

  private static List<Item> entries(Entries entries, List<JudgedEntry> judged, Lapsed lapsed) {
    Set<String> retired = entries.retired();
    List<String> retiring = new ArrayList<>();
    List<Item> items = new ArrayList<>();
    for (JudgedEntry each : judged) {
      StoredEntry entry = each.entry();
      Item item = shouldPass(Subject.ENTRY, entry.label(), each.card());
      if (item.status() == Status.FAILED
          && !each.card().undecided()
          && (lapsed == Lapsed.RETIRE || retired.contains(entry.retirementKey()))) {
        retiring.add(entry.retirementKey());
        item = new Item(Subject.ENTRY, entry.label(), Status.RETIRED, each.card(), item.message());
      }
      items.add(item);
    }
    if (!retired.containsAll(retiring)) {
      entries.retire(retiring);
    }
    return items;
  }

  private static Item shouldPass(Subject subject, String name, ShortScorecard card) {
    Status failed = card.undecided() ? unjudged(card) : Status.FAILED;
    Status status = card.passes() ? Status.OK : failed;
    return new Item(subject, name, status, card, card.summary());
  }

  static Status unjudged(ShortScorecard card) {
    return card.basis() == ShortScorecard.Basis.NO_JDK_OR_SANDBOX ? Status.SKIPPED : Status.FAILED;
  }
}
