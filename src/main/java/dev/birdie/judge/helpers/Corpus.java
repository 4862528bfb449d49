package dev.birdie.judge.helpers;

import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Side;
import dev.birdie.shape.Planter;
import dev.birdie.shape.Shape;
import dev.birdie.worker.instrument.Counters;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** The inputs worth mutating: the open stored cases, and each input that took a new branch. */
public final class Corpus {
  /** A mutation of a larger input changes too little of it to repay the run. */
  private static final int LARGEST_INPUT_BYTES = 64 << 10;

  private static final int MOST_CHANGES = 8;

  private static final int CHANGES_TO_A_CONSTANT = 6;

  private final Shape shape;
  private final Planter planter;
  private final List<String> inputs;
  private final byte[][] seen = new byte[Side.values().length][Counters.SIZE];

  /** Some changes put in one of the {@code constants}. */
  public Corpus(Shape shape, List<String> seeds, List<String> constants) {
    this.shape = shape;
    planter = new Planter(shape, constants);
    inputs = new ArrayList<>(seeds);
  }

  /** A secret case is left out, since a mutation of it would give most of it away. */
  public static List<String> seeds(Puzzle puzzle) {
    return seeds(puzzle.settings().shape(), puzzle.cases());
  }

  static List<String> seeds(Shape shape, List<TestCase> cases) {
    return cases.stream()
        .filter(each -> !each.isSecret() && each.input().length <= LARGEST_INPUT_BYTES)
        .map(TestCase::inputText)
        .filter(input -> shape.problem(input).isEmpty())
        .toList();
  }

  /**
   * Keeps the input if its trace has anything that no earlier trace of that side had, and says so.
   */
  public synchronized boolean offer(TestCase testCase, Side side, byte[] trace) {
    byte[] known = seen[side.ordinal()];
    boolean isNew = false;
    for (int i = 0; i < Math.min(trace.length, known.length); i++) {
      isNew |= (trace[i] & ~known[i]) != 0;
      known[i] |= trace[i];
    }
    if (isNew && testCase.input().length <= LARGEST_INPUT_BYTES) {
      inputs.add(testCase.inputText());
    }
    return isNew;
  }

  /** Inputs that fit the shape, each a few changes away from a kept one. */
  public List<String> mutate(SplittableRandom random, int count) {
    List<String> parents = snapshot();
    List<String> mutants = new ArrayList<>();
    while (!parents.isEmpty() && mutants.size() < count) {
      String input = parents.get(random.nextInt(parents.size()));
      for (int left = random.nextInt(1 + random.nextInt(MOST_CHANGES)); left >= 0; left--) {
        input =
            random.nextInt(CHANGES_TO_A_CONSTANT) == 0
                ? planter.plant(input, random)
                : shape.mutate(input, random);
      }
      mutants.add(input);
    }
    return mutants;
  }

  private synchronized List<String> snapshot() {
    return List.copyOf(inputs);
  }
}
