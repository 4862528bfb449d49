package dev.birdie.judge;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;

/** Makes a failing case smaller, a step at a time, for as long as it fails in the same way. */
public final class Shrinker {
  private static final int STEPS_AT_ONCE = 32;

  private final Judge judge;
  private final Contender contender;

  public Shrinker(Judge judge, Contender contender) {
    this.judge = judge;
    this.contender = contender;
  }

  /** The result is locally minimal, unless the time ran out or each try would hit a limit. */
  public Ruling shrink(Ruling failure, Deadline deadline) {
    if (!judge.inputs().canVary() || failure.verdict().isLimit() || failure.testCase().isSecret()) {
      return failure;
    }
    String label = failure.testCase().label() + ", shrunk";
    Ruling smallest = failure;
    for (Ruling before = null; before != smallest; ) {
      before = smallest;
      smallest = step(smallest, label, deadline);
    }
    return smallest;
  }

  private Ruling step(Ruling failure, String label, Deadline deadline) {
    Iterable<String> simpler =
        judge.puzzle().settings().shape().shrink(failure.testCase().inputText());
    for (List<String> batch : Iterables.partition(simpler, STEPS_AT_ONCE)) {
      if (!deadline.hasTime()) {
        break;
      }
      List<byte[]> valid = Inputs.encode(judge.inputs().keepValid(batch));
      List<Ruling> alike = new ArrayList<>();
      contender.play(
          judge.oracle().answerWherePossible(valid, index -> label).iterator(),
          (testCase, answer) -> {
            Ruling ruling = judge.referee().rule(contender, testCase, answer);
            if (ruling.verdict() == failure.verdict()) {
              alike.add(ruling);
            }
            return alike.isEmpty() && deadline.hasTime();
          });
      if (!alike.isEmpty()) {
        return alike.get(0);
      }
    }
    return failure;
  }
}
