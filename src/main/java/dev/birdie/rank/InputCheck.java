package dev.birdie.rank;

import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Cache;
import dev.birdie.job.Job;
import dev.birdie.job.Progress;
import dev.birdie.judge.Judge;
import dev.birdie.rank.Regression.Item;
import dev.birdie.rank.Regression.Secrecy;
import dev.birdie.rank.Regression.Status;
import dev.birdie.rank.Regression.Subject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Holds each stored input to the puzzle's format and validators, once for as long as both last. */
final class InputCheck {
  private InputCheck() {}

  /** The keys of the cases that were valid when last looked at. */
  record ValidCases(Set<String> keys) {}

  /** An item for each input that is not valid. */
  static List<Item> run(Cache cache, Judge judge, Secrecy secrecy, Progress progress) {
    Puzzle puzzle = judge.puzzle();
    List<TestCase> cases = puzzle.cases();
    Cache.Section<ValidCases> section =
        cache.section(
            ValidCases.class, puzzle.directory().toUri().toString(), judge.rulesFingerprint());
    Set<String> known = section.get("").map(ValidCases::keys).orElse(Set.of());
    List<Integer> unknown =
        IntStream.range(0, cases.size())
            .filter(index -> !known.contains(key(puzzle, index)))
            .boxed()
            .toList();
    AtomicInteger done = new AtomicInteger();
    List<Optional<String>> problems =
        Job.onAllCores(
            unknown,
            index -> {
              String count = done.incrementAndGet() + " of " + unknown.size();
              progress.report(puzzle.name() + ": validating " + count);
              return judge.whyInvalid(cases.get(index));
            });
    Set<String> valid = new HashSet<>();
    IntStream.range(0, cases.size()).forEach(index -> valid.add(key(puzzle, index)));
    List<Item> items = new ArrayList<>();
    for (int i = 0; i < unknown.size(); i++) {
      if (problems.get(i).isPresent()) {
        valid.remove(key(puzzle, unknown.get(i)));
        items.add(invalid(cases.get(unknown.get(i)), problems.get(i).get(), secrecy));
      }
    }
    if (!valid.equals(known)) {
      section.put("", new ValidCases(valid));
    }
    return items;
  }

  /** Its path decides which arguments the validators get. */
  private static String key(Puzzle puzzle, int index) {
    return puzzle.hashes().get().cases().get(index) + puzzle.cases().get(index).path();
  }

  private static Item invalid(TestCase stored, String problem, Secrecy secrecy) {
    String why = secrecy.hides(stored) ? ". --verbose says which, and why." : ": " + problem;
    return new Item(
        Subject.CASE,
        secrecy.nameOf(stored),
        Status.FAILED,
        ShortScorecard.NOT_RUN,
        "is not a valid input" + why);
  }
}
