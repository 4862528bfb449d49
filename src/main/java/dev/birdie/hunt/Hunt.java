package dev.birdie.hunt;

import com.google.common.collect.Comparators;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.job.Deadline;
import dev.birdie.job.Progress;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Policy;
import dev.birdie.judge.Verdict;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.helpers.Corpus;
import dev.birdie.source.UsageException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Searches, on all cores, for a valid input on which an entry and the reference disagree.
 *
 * @param opening valid inputs to try before any of the hunt's own
 */
public record Hunt(Judge judge, BoundEntry entry, List<String> opening) {
  /** What is found in the last moment is still worth making small. */
  private static final Duration LEAST_TIME_TO_SHRINK = Duration.ofSeconds(1);

  private static final int REPEATS = 20;

  /** Throws if the puzzle cannot be hunted. */
  public Hunt {
    requirePossible(judge.puzzle());
  }

  public Hunt(Judge judge, BoundEntry entry) {
    this(judge, entry, List.of());
  }

  /** Throws the {@link #obstacle}, if there is one. */
  public static void requirePossible(Puzzle puzzle) {
    Optional<String> obstacle = obstacle(puzzle);
    if (obstacle.isPresent()) {
      throw new UsageException(obstacle.get());
    }
  }

  /** Why a puzzle cannot be hunted, and what it needs, if it cannot. */
  public static Optional<String> obstacle(Puzzle puzzle) {
    if (!puzzle.has(Role.SOLVER)) {
      return Optional.of(
          puzzle.isLoose()
              ? "A new input has no known answer. Add --reference FILE, a solution that is sure to be right."
              : "%s has no reference solver, so a new input has no known answer. Write Solver.java in %s."
                  .formatted(puzzle.name(), puzzle.directory()));
    }
    boolean hasInputs =
        puzzle.makesInputs()
            || puzzle.settings().shape().isNone()
            || (puzzle.canVaryInputs() && !Corpus.seeds(puzzle).isEmpty());
    return hasInputs
        ? Optional.empty()
        : Optional.of(
            puzzle.isLoose()
                ? "There are no examples with a format to make inputs from. Add --generator FILE."
                : "%s has nothing to make inputs from. Give it an [input] shape in puzzle.toml, or write Generator.java in %s."
                    .formatted(puzzle.name(), puzzle.directory()));
  }

  /**
   * Hunts until the time is up, a counterexample is found, or nothing is left to try. Only a run
   * that looks like a hang is waited for after that time, as it is about to give a verdict.
   */
  public Hunted run(Duration time, long seed, Progress progress) {
    return run(time, Long.MAX_VALUE, seed, progress);
  }

  /** As the other {@code run}, but also ends once {@code tries} runs have been judged. */
  public Hunted run(Duration time, long tries, long seed, Progress progress) {
    // Compiling the reference is no part of the search.
    judge.reference();
    Deadline deadline = Deadline.after(time);
    Hunted hunted = new InputSearch(this, seed, time, deadline, tries).run(progress);
    Deadline toShrink = Deadline.after(Comparators.max(deadline.left(), LEAST_TIME_TO_SHRINK));
    return new Hunted(
        hunted.tried(),
        hunted.covered(),
        hunted.counterexample().map(found -> reduce(found, toShrink)));
  }

  /** Makes a failure as small as it can, and says so if it comes only by chance. */
  public FailedCase reduce(FailedCase found, Deadline deadline) {
    if (found.verdict().isLimit() || found.verdict() == Verdict.NOT_REUSABLE) {
      return judge.shrink(entry, found, deadline);
    }
    // A smaller input may hang the entry, and waiting out its whole limit would gain nothing.
    BoundEntry hasty = entry.caseByCase().hurried(found.wallNanos());
    FailedCase least = judge.shrink(hasty, found, deadline);
    for (int i = 0; i < REPEATS && deadline.hasTime(); i++) {
      if (judge.test(hasty, least.calls(), Policy.EACH_ALONE).passes()) {
        return least.noting("Another run on this input, alone, was right.");
      }
    }
    return least;
  }
}
