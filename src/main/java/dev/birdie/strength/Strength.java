package dev.birdie.strength;

import dev.birdie.course.Language;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Engine;
import dev.birdie.files.Disk;
import dev.birdie.hunt.Hunt;
import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import dev.birdie.job.Progress;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.source.EntryText;
import dev.birdie.source.UsageException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * How well a puzzle's stored cases tell its right solutions from mutants of them.
 *
 * @param finds new cases that reject what the stored ones miss: each one case, or several calls
 * @param obstacle why no new cases were looked for, although some mutants passed the stored ones
 */
public record Strength(
    List<Mutated> solutions, List<List<TestCase>> finds, Optional<String> obstacle) {
  /**
   * One solution's mutants, in the order of its text.
   *
   * @param wrongOn the index of a find that the solution itself fails, which ended its search
   */
  public record Mutated(String name, EntryText text, List<Mutant> mutants, OptionalInt wrongOn) {
    public List<Mutant> with(MutantFate fate) {
      return mutants.stream().filter(mutant -> mutant.fate() == fate).toList();
    }
  }

  /**
   * How to go about it.
   *
   * @param time for all of it; a third is kept for hunting, where that is possible
   * @param waits whether a mutant that stalls is run up to the puzzle's time limit
   */
  public record Plan(Duration time, long seed, boolean waits) {}

  private record Batch(Brood brood, int turn, List<Mutation> mutations) {}

  /** Mutates the reference, if it is Java, and those of the named entries that pass. */
  public static Strength measure(
      Engine engine, Judge judge, Map<String, Entry> entries, Plan plan, Progress progress) {
    List<Brood> broods =
        originals(judge, entries).stream().map(each -> new Brood(engine, judge, each)).toList();
    Optional<String> obstacle = Hunt.obstacle(judge.puzzle());
    Deadline deadline = Deadline.after(plan.time());
    Duration kept = obstacle.isPresent() ? Duration.ZERO : plan.time().dividedBy(3);
    testAll(broods, plan, Deadline.after(plan.time().minus(kept)), progress);

    List<LiveMutant> survivors =
        broods.stream().flatMap(each -> each.survivors().stream()).toList();
    KillerSearch search = new KillerSearch(judge, survivors, deadline, plan.seed(), progress);
    List<List<TestCase>> finds = obstacle.isPresent() ? List.of() : search.run();
    List<Mutated> solutions = new ArrayList<>();
    for (Brood brood : broods) {
      Original original = brood.original;
      solutions.add(
          new Mutated(
              original.name(), original.entry().text(), brood.mutants(), search.against(original)));
    }
    return new Strength(solutions, finds, obstacle.filter(why -> !survivors.isEmpty()));
  }

  public int count(MutantFate fate) {
    return solutions.stream().mapToInt(each -> each.with(fate).size()).sum();
  }

  /** The solutions take turns, so that each has its share if the time runs out. */
  private static void testAll(List<Brood> broods, Plan plan, Deadline end, Progress progress) {
    List<Batch> batches = new ArrayList<>();
    for (Brood brood : broods) {
      List<List<Mutation>> own = brood.batches(plan.seed());
      for (int turn = 0; turn < own.size(); turn++) {
        batches.add(new Batch(brood, turn, own.get(turn)));
      }
    }
    batches.sort(Comparator.comparingInt(Batch::turn));
    int total = batches.stream().mapToInt(batch -> batch.mutations.size()).sum();
    AtomicInteger done = new AtomicInteger();
    Job.onAllCores(
        batches,
        batch -> {
          progress.report("mutating: " + done + " of " + total);
          batch.brood.test(batch.mutations, plan.waits(), end);
          return done.addAndGet(batch.mutations.size());
        });
  }

  private static List<Original> originals(Judge judge, Map<String, Entry> entries) {
    Puzzle puzzle = judge.puzzle();
    List<Original> originals = new ArrayList<>();
    if (puzzle.program(Role.SOLVER).filter(it -> it.language() == Language.JAVA).isPresent()) {
      String name = Disk.name(puzzle.fileOf(Role.SOLVER));
      originals.add(new Original(name, judge.reference().asAnEntry().caseByCase(), true));
    }
    Job.onAllCores(entries.entrySet(), each -> original(judge, each.getKey(), each.getValue()))
        .forEach(passing -> passing.ifPresent(originals::add));
    if (originals.isEmpty()) {
      throw new UsageException(
          "%s has no right solution in Java to mutate. Write Solver.java in %s, or submit an entry."
              .formatted(puzzle.name(), puzzle.directory()));
    }
    return originals;
  }

  private static Optional<Original> original(Judge judge, String name, Entry entry) {
    return Optional.of(judge.examine(entry, Sampling.STORED_ONLY, List.of()))
        .filter(Scorecard::passes)
        .flatMap(Scorecard::entry)
        .map(bound -> new Original(name, bound.caseByCase(), false));
  }
}
