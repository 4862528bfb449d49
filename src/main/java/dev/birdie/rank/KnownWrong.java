package dev.birdie.rank;

import dev.birdie.course.settings.Expectation;
import dev.birdie.engine.EngineException;
import dev.birdie.files.Disk;
import dev.birdie.job.Job;
import dev.birdie.job.Progress;
import dev.birdie.judge.CheckerException;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Verdict;
import dev.birdie.rank.Regression.Item;
import dev.birdie.rank.Regression.Secrecy;
import dev.birdie.rank.Regression.Status;
import dev.birdie.rank.Regression.Subject;
import dev.birdie.source.BrokenCourseException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Holds the entries in a puzzle's {@code wrong/} to failing, and in the way that is expected. */
record KnownWrong(Judge judge, CachedVerdicts verdicts, CachedResults results, Secrecy secrecy) {
  static String nameOf(Path file) {
    return "wrong/" + Disk.name(file);
  }

  List<Item> check(Progress progress) {
    List<Expectation> expected =
        BrokenCourseException.whileReading(() -> Expectation.in(judge.puzzle().directory()));
    List<Path> files = judge.puzzle().wrongEntries();
    List<ShortScorecard> cards = verdicts.of(files, progress);
    List<Item> items =
        new ArrayList<>(
            Job.onAllCores(
                IntStream.range(0, files.size()).boxed().toList(),
                at -> check(files.get(at), cards.get(at), expected, progress)));
    List<String> names = items.stream().map(Item::name).toList();
    String absent = "is named in " + Expectation.FILE + ", but is no entry in wrong/. Correct it.";
    expected.stream()
        .map(Expectation::entry)
        .distinct()
        .filter(name -> !names.contains(name))
        .forEach(name -> items.add(item(name, ShortScorecard.NOT_RUN, absent)));
    return items;
  }

  private Item check(Path file, ShortScorecard card, List<Expectation> all, Progress progress) {
    String name = nameOf(file);
    List<Expectation> own = all.stream().filter(each -> each.entry().equals(name)).toList();
    if (card.undecided()) {
      return unjudged(name, card);
    }
    if (!card.wasRun()) {
      String word = card.verdict().toString();
      boolean isExpected =
          own.stream()
              .anyMatch(it -> it.required().contains(word) || it.permitted().contains(word));
      return item(name, card, isExpected ? "" : "never reaches the cases: it " + card.summary());
    }
    if (card.passes() && own.stream().noneMatch(KnownWrong::allowsAPass)) {
      return item(
          name,
          card,
          "is known to be wrong, but passes. Add a case that rejects it; hunt can find one.");
    }
    if (own.isEmpty()) {
      return item(name, card, "");
    }
    progress.report(judge.puzzle().name() + ": " + name + " on every case");
    try {
      ExpectedResults held = new ExpectedResults(judge.puzzle(), results.of(file), secrecy);
      return item(
          name,
          card,
          own.stream()
              .map(held::breachOf)
              .flatMap(Optional::stream)
              .collect(Collectors.joining(" It ")));
    } catch (CheckerException | EngineException fault) {
      return unjudged(name, ShortScorecard.unjudged(fault));
    }
  }

  /** If it also requires a failure, that makes the better message. */
  private static boolean allowsAPass(Expectation table) {
    return table.cases().isEmpty() && table.permitted().contains(Verdict.PASS.toString());
  }

  private static Item unjudged(String name, ShortScorecard card) {
    return new Item(Subject.WRONG_ENTRY, name, Regression.unjudged(card), card, card.summary());
  }

  private static Item item(String name, ShortScorecard card, String complaint) {
    Status status = complaint.isEmpty() ? Status.OK : Status.FAILED;
    return new Item(Subject.WRONG_ENTRY, name, status, card, complaint);
  }
}
