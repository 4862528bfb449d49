package dev.birdie.judge;

import com.google.common.collect.FluentIterable;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.Settings;
import dev.birdie.engine.Side;
import dev.birdie.job.Job;
import dev.birdie.judge.helpers.Corpus;
import dev.birdie.judge.helpers.Inputs;
import dev.birdie.shape.Shape;
import dev.birdie.worker.protocol.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;

/**
 * Makes a puzzle's proving set, in rounds that mix the smallest inputs, generated ones, and changes
 * to those that took a new branch of the reference. The same seed gives the same set.
 */
final class ProvingSetMaker {
  private static final int FIRST_ROUND = 16;
  private static final int LARGEST_ROUND = 2048;

  /** Fewer than this to a core are not worth a second worker. */
  private static final int LEAST_SHARE = 128;

  /**
   * A set that is not full after so many valid draws for each place, or so many in all, stays so.
   */
  private static final int DRAWS = 3;

  private static final int MOST_DRAWS = 50;

  /** Where all inputs are to come, the rounds only choose those that go first. */
  private static final int FIRST_OF_A_WHOLE = 500;

  private static final long MOST_BYTES = 64 << 20;
  private static final int SHARE_OF_TOTAL_TIME = 4;

  private final Puzzle puzzle;
  private final Shape shape;
  private final Oracle oracle;
  private final Inputs inputs;
  private final SplittableRandom random;
  private final List<String> constants;
  private final Corpus corpus;
  private final Set<String> seen = new HashSet<>();
  private final List<TestCase> telling = new ArrayList<>();
  private final List<TestCase> others = new ArrayList<>();
  private final AtomicLong spentNanos = new AtomicLong();
  private long bytes;
  private int generated;

  /** The {@code inputs} must be its own, since it counts their effort. */
  ProvingSetMaker(Puzzle puzzle, Oracle oracle, Inputs inputs, long seed) {
    this.puzzle = puzzle;
    this.oracle = oracle;
    this.inputs = inputs;
    shape = puzzle.settings().shape();
    random = new SplittableRandom(seed);
    constants = oracle.reference().program().inspection().constants();
    corpus = new Corpus(shape, inputs.bases(), constants);
  }

  ProvingSet make() {
    Settings.Proving wanted = puzzle.settings().proving();
    boolean fits = puzzle.canVaryInputs() && shape.inputCount() <= wanted.wholeUpTo();
    search(fits ? FIRST_OF_A_WHOLE : wanted.cases());
    boolean isWhole = fits && addTheRest();
    List<TestCase> all = ImmutableList.copyOf(Iterables.concat(telling, others));
    return new ProvingSet(
        Lists.transform(all, TestCase::input), Lists.transform(all, TestCase::expected), isWhole);
  }

  private void search(int size) {
    Iterator<String> smallest = smallest();
    Iterator<String> planted = inputs.holding(constants).iterator();
    long drawn = 0;
    long valid = 0;
    for (int round = FIRST_ROUND;
        count() < size
            && valid < (long) DRAWS * size
            && drawn < (long) MOST_DRAWS * size
            && isAffordable();
        round = Math.min(2 * round, LARGEST_ROUND)) {
      List<String> made = new ArrayList<>();
      if (puzzle.canVaryInputs()) {
        Iterators.addAll(made, Iterators.limit(smallest, round / 2));
        Iterators.addAll(made, Iterators.limit(planted, round / 4));
        made.addAll(corpus.mutate(random, puzzle.makesInputs() ? round / 8 : round));
      }
      made = inputs.keepValid(made);
      if (puzzle.makesInputs()) {
        int more = puzzle.canVaryInputs() ? round * 3 / 8 : round;
        made.addAll(inputs.generate(random, generated, more));
        generated += more;
      }
      drawn += round;
      valid += made.size();
      Collections.shuffle(made, new Random(random.nextLong()));
      add(made.stream().filter(seen::add).limit(size - count()).toList());
    }
  }

  private Iterator<String> smallest() {
    return FluentIterable.from(shape.tiers())
        .transformAndConcat(
            tier -> () -> LongStream.range(0, tier.count()).mapToObj(tier.input()).iterator())
        .iterator();
  }

  /** Shuffled, so that an entry which gets only part of the way still meets all kinds. */
  private boolean addTheRest() {
    List<String> rest = new ArrayList<>();
    LongStream.range(0, shape.inputCount())
        .mapToObj(shape::input)
        .filter(seen::add)
        .forEach(rest::add);
    Collections.shuffle(rest, new Random(random.nextLong()));
    int done = 0;
    while (done < rest.size() && isAffordable()) {
      int end =
          Math.min(rest.size(), done + Math.min(Math.max(FIRST_ROUND, count()), LARGEST_ROUND));
      add(inputs.keepValid(rest.subList(done, end)));
      done = end;
    }
    return done == rest.size();
  }

  private void add(List<String> valid) {
    Map<TestCase, byte[]> traces = new ConcurrentHashMap<>();
    BiConsumer<TestCase, Outcome> noting =
        (testCase, outcome) -> {
          traces.put(testCase, outcome.trace());
          spentNanos.addAndGet(outcome.cost().effortNanos());
        };
    List<List<String>> shares =
        Lists.partition(valid, Math.max(LEAST_SHARE, valid.size() / Job.CORES + 1));
    for (TestCase answered :
        Iterables.concat(
            Job.onAllCores(shares, share -> oracle.answerTracing(share, "", noting)))) {
      bytes += answered.input().length + answered.expected().length;
      boolean isTelling =
          corpus.offer(answered, Side.COURSE, traces.getOrDefault(answered, new byte[0]));
      (isTelling ? telling : others).add(answered);
    }
  }

  private int count() {
    return telling.size() + others.size();
  }

  private boolean isAffordable() {
    long budget = puzzle.settings().limits().totalTime().toNanos() / SHARE_OF_TOTAL_TIME;
    return bytes < MOST_BYTES && spentNanos.get() + inputs.spentNanos() < budget;
  }
}
