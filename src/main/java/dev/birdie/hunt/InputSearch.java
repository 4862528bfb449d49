package dev.birdie.hunt;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import dev.birdie.job.Progress;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.Judge;
import dev.birdie.judge.helpers.Corpus;
import dev.birdie.shape.Shape;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The state that a hunt's threads share, and the choice of what each tries next. */
final class InputSearch {
  private static final Duration LOOK_EVERY = Duration.ofMillis(50);

  /** Enough to reveal a fault of chance that the bytecode does not show, if it is not rare. */
  private static final int RUNS_OF_A_SMALL_SPACE = 5000;

  /** Beyond the corner cases, a generator's index means nothing. */
  private static final int LARGEST_INDEX = 1 << 20;

  /** So few are never put off, even if their first batch had to wait for a worker to start. */
  private static final int FIRST_TIER = 256;

  private final Judge judge;
  private final Puzzle puzzle;
  private final Duration time;
  private final Deadline deadline;
  private final long mostTries;
  private final boolean mayVary;
  private final List<String> opening;
  private final SplittableRandom seeds;
  private final Sweep sweep;
  private final Corpus corpus;
  private final Tally tally = new Tally();
  private final BatchTester tester;
  private final List<Pace> paces = new ArrayList<>();
  private final AtomicInteger nextOpening = new AtomicInteger();
  private final AtomicInteger nextIndex = new AtomicInteger();
  private volatile Optional<FailedCase> found = Optional.empty();

  /** Where a batch of inputs comes from. */
  enum Source {
    OPENING,
    ENUMERATION,
    GENERATION,
    MUTATION
  }

  private record Turn(Pace pace, double share, int size, SplittableRandom random) {}

  InputSearch(Hunt hunt, long seed, Duration time, Deadline deadline, long mostTries) {
    this.time = time;
    this.deadline = deadline;
    this.mostTries = mostTries;
    judge = hunt.judge();
    puzzle = judge.puzzle();
    List<String> constants =
        Stream.of(hunt.entry(), judge.reference())
            .flatMap(code -> code.program().inspection().constants().stream())
            .distinct()
            .toList();
    opening = ImmutableList.copyOf(Iterables.concat(hunt.opening(), judge.holding(constants)));
    mayVary = hunt.entry().mayVary();
    Shape shape = puzzle.settings().shape();
    seeds = new SplittableRandom(seed);
    boolean enumerates = puzzle.canVaryInputs() || (shape.isNone() && !puzzle.makesInputs());
    sweep = new Sweep(enumerates ? shape.tiers() : List.of(), shape.inputCount());
    corpus = new Corpus(shape, Corpus.seeds(puzzle), constants);
    tester = new BatchTester(judge, hunt.entry(), corpus, tally, deadline);
    for (Source source : Source.values()) {
      paces.add(new Pace(source));
    }
  }

  /** Searches on all cores, and returns what was found as it is, not yet shrunk. */
  Hunted run(Progress progress) {
    List<InputSearch> shares = Collections.nCopies(Job.CORES, this);
    try (Job<?> hunters = Job.start(silent -> Job.onAllCores(shares, InputSearch::pursue))) {
      while (hunters.awaitFor(LOOK_EVERY).isEmpty()
          && found.isEmpty()
          && (deadline.hasTime() || tester.suspectsAHang())) {
        progress.report(
            time.minus(deadline.left()).toSeconds() + " s, " + Hunted.tries(tally.tried()));
      }
    }
    return new Hunted(tally.tried(), covered(), found);
  }

  /** Tries batch after batch, until some thread finds a failure or there is no reason to go on. */
  private boolean pursue() {
    while (!isOver()) {
      Turn turn = nextTurn();
      long start = System.nanoTime();
      Optional<FailedCase> failure = play(turn);
      synchronized (this) {
        found = found.or(() -> failure);
        turn.pace().record(turn.size(), System.nanoTime() - start, turn.share());
      }
    }
    return found.isPresent();
  }

  private boolean isOver() {
    long left = deadline.left().toNanos();
    if (found.isPresent()
        || Thread.currentThread().isInterrupted()
        || left <= 0
        || tally.tried() >= mostTries) {
      return true;
    }
    boolean hasRepeatedEnough =
        tally.tried() >= RUNS_OF_A_SMALL_SPACE || time.toNanos() - left > left / 9;
    return !mayVary && hasRepeatedEnough && sweep.isExhausted();
  }

  /** The source that has had the least time for its share. */
  private synchronized Turn nextTurn() {
    for (Pace pace : paces.stream().sorted(Comparator.comparingDouble(Pace::charged)).toList()) {
      double share = share(pace);
      if (share > 0) {
        return new Turn(pace, share, pace.begin(), seeds.split());
      }
    }
    throw new IllegalStateException("a puzzle that can be hunted has a source of inputs");
  }

  private double share(Pace pace) {
    return switch (pace.source()) {
      case OPENING -> nextOpening.get() < opening.size() ? 20 : 0;
      case ENUMERATION -> {
        long left = sweep.leftInTier();
        if (left == 0) {
          yield sweep.isWholeSpace() ? 4 : 0;
        }
        if (left <= FIRST_TIER && sweep.claim().isEmpty()) {
          yield 1000;
        }
        // A tier that cannot be finished proves nothing, and its inputs are much alike.
        yield pace.nanosFor(left) / Job.CORES < deadline.left().toNanos() * 2.0 / 3 ? 4 : 0.2;
      }
      case GENERATION -> puzzle.makesInputs() ? 1 : 0;
      case MUTATION -> puzzle.canVaryInputs() ? 1 : 0;
    };
  }

  private Optional<FailedCase> play(Turn turn) {
    int size = turn.size();
    return switch (turn.pace().source()) {
      case OPENING -> {
        int from = Math.min(opening.size(), nextOpening.getAndAdd(size));
        yield tester.test(opening.subList(from, Math.min(opening.size(), from + size)));
      }
      case ENUMERATION -> {
        Sweep.Stretch stretch = sweep.take(size);
        Optional<FailedCase> failure = tester.test(judge.keepValid(sweep.inputs(stretch)));
        if (failure.isEmpty()) {
          sweep.pass(stretch);
        }
        yield failure;
      }
      case GENERATION -> {
        int first = nextIndex.getAndUpdate(index -> Math.min(LARGEST_INDEX, index + size));
        yield tester.test(judge.generate(turn.random(), first, size));
      }
      case MUTATION -> tester.test(judge.keepValid(corpus.mutate(turn.random(), size)));
    };
  }

  private String covered() {
    if (sweep.isExhausted()) {
      return Hunted.EVERYTHING;
    }
    Optional<Sweep.Claim> claim = sweep.claim();
    if (claim.isEmpty()) {
      return Tally.atLeast(tally.different(), "input");
    }
    String covers =
        claim.get().covers() + (puzzle.has(Role.VALIDATOR) ? " that the validator accepts" : "");
    long others = tally.different() - claim.get().count();
    return others > 0 ? covers + ", and " + Tally.atLeast(others, "other") : covers;
  }
}
