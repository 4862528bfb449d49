package dev.birdie.rank;

import dev.birdie.course.Course;
import dev.birdie.course.Role;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.files.Disk;
import dev.birdie.job.Progress;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Verdict;
import dev.birdie.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Whether one puzzle's reference, known-wrong entries and entries still do what they should. */
public record Regression(String puzzle, List<Item> items) {
  /** What was checked. */
  public enum Subject {
    PUZZLE,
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
      Subject subject, String name, Status status, ShortScorecard card, String message) {}

  /** What becomes of entries that no longer pass. */
  public enum Lapsed {
    FAIL,
    RETIRE
  }

  public static Regression run(
      Workspace workspace, Course course, String puzzle, Lapsed lapsed, Progress progress) {
    Judge judge = workspace.judge(course, puzzle);
    CachedVerdicts verdicts = new CachedVerdicts(workspace, judge);
    List<Item> items = new ArrayList<>();
    if (judge.puzzle().has(Role.SOLVER)) {
      items.add(
          shouldPass(
              Subject.REFERENCE,
              Disk.name(judge.puzzle().fileOf(Role.SOLVER)),
              verdicts.ofReference()));
    }
    // A reference that is wrong would make nonsense of every other result.
    if (items.stream().allMatch(item -> item.status() == Status.OK)) {
      List<Path> wrong = judge.puzzle().wrongEntries();
      List<ShortScorecard> cards = verdicts.of(wrong, progress);
      for (int i = 0; i < wrong.size(); i++) {
        items.add(shouldFail("wrong/" + wrong.get(i).getFileName(), cards.get(i)));
      }
      List<JudgedEntry> judged = new JudgedEntries(workspace, course, judge).all(progress);
      items.addAll(entries(course.entries(puzzle), judged, lapsed));
    }
    return new Regression(judge.puzzle().name(), items);
  }

  /** The result for a puzzle that could not be checked at all. */
  public static Regression stoppedBy(String puzzle, RuntimeException fault) {
    ShortScorecard card = ShortScorecard.unjudged(fault);
    return new Regression(
        puzzle, List.of(new Item(Subject.PUZZLE, puzzle, Status.FAILED, card, card.summary())));
  }

  public long count(Status status) {
    return items.stream().filter(item -> item.status() == status).count();
  }

  private static Item shouldFail(String name, ShortScorecard card) {
    Status status = Status.FAILED;
    String message = "";
    if (card.undecided()) {
      status = unjudged(card);
      message = card.summary();
    } else if (card.passes()) {
      message = "is known to be wrong, but passes. Add a case that rejects it; hunt can find one.";
    } else if (card.verdict() == Verdict.COMPILE_ERROR || card.verdict() == Verdict.REFUSED) {
      message = "never reaches the cases: it " + card.summary();
    } else {
      status = Status.OK;
    }
    return new Item(Subject.WRONG_ENTRY, name, status, card, message);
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

  private static Status unjudged(ShortScorecard card) {
    return card.basis() == ShortScorecard.Basis.NO_JDK_OR_SANDBOX ? Status.SKIPPED : Status.FAILED;
  }
}
