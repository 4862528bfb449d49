package dev.birdie.judge;

import com.google.common.collect.FluentIterable;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.job.Deadline;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.helpers.Inputs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Makes a failure smaller, a step at a time, for as long as it fails in the same way. */
record Shrinker(Puzzle puzzle, Tester tester, Inputs inputs, Oracle oracle) {
  private static final int STEPS_AT_ONCE = 32;

  /** The result is locally minimal, unless the time ran out or each try would hit a limit. */
  FailedCase shrink(BoundEntry entry, FailedCase failure, Deadline deadline) {
    String label = failure.label() + ", shrunk";
    FailedCase least = failure;
    for (FailedCase before = null; before != least && !least.verdict().isLimit(); ) {
      before = least;
      least = step(entry.caseByCase(), least, label, deadline);
    }
    return least;
  }

  private FailedCase step(BoundEntry entry, FailedCase failure, String label, Deadline deadline) {
    boolean takesCalls = failure.verdict() == Verdict.NOT_REUSABLE;
    Policy policy = (takesCalls ? Policy.FULL : Policy.EACH_ALONE).until(deadline);
    for (List<TestCase> cases :
        takesCalls
            ? Iterables.concat(fewer(failure.calls()), simpler(failure.calls(), deadline))
            : simpler(failure.testCase(), label, deadline)) {
      // A case that fails in another way is passed over.
      for (List<TestCase> rest = cases; !rest.isEmpty() && deadline.hasTime(); ) {
        Scorecard card = tester.test(entry, rest, policy);
        if (card.verdict() == failure.verdict()) {
          return card.failedCase().orElseThrow();
        }
        rest = rest.subList(card.cases().size(), rest.size());
      }
    }
    return failure;
  }

  /** Batches of valid cases that are simpler than this one, answered when they are asked for. */
  private Iterable<List<TestCase>> simpler(TestCase testCase, String label, Deadline deadline) {
    Iterable<String> steps =
        puzzle.canVaryInputs() ? puzzle.settings().shape().shrink(testCase.inputText()) : List.of();
    return () ->
        Streams.stream(Iterables.partition(steps, STEPS_AT_ONCE))
            .takeWhile(batch -> deadline.hasTime())
            .map(batch -> oracle.answerWherePossible(inputs.keepValid(batch), label))
            .iterator();
  }

  /** The calls with one of them made simpler. */
  private Iterable<List<TestCase>> simpler(List<TestCase> calls, Deadline deadline) {
    return FluentIterable.from(IntStream.range(0, calls.size()).boxed().toList())
        .transformAndConcat(
            at ->
                Iterables.transform(
                    Iterables.concat(simpler(calls.get(at), calls.get(at).label(), deadline)),
                    other -> spliced(calls, at, at + 1, List.of(other))));
  }

  /** The calls with ever shorter stretches left out. */
  private static Iterable<List<TestCase>> fewer(List<TestCase> calls) {
    List<List<TestCase>> shorter = new ArrayList<>();
    for (int width = calls.size() / 2; width > 0; width /= 2) {
      for (int from = 0; from < calls.size(); from += width) {
        shorter.add(spliced(calls, from, Math.min(calls.size(), from + width), List.of()));
      }
    }
    return shorter;
  }

  private static List<TestCase> spliced(
      List<TestCase> calls, int from, int to, List<TestCase> instead) {
    return ImmutableList.copyOf(
        Iterables.concat(calls.subList(0, from), instead, calls.subList(to, calls.size())));
  }
}
