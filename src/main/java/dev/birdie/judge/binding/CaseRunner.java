package dev.birdie.judge.binding;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Runner;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToLongFunction;

/** Turns cases into an entry's runs, and those runs into an outcome for each case. */
public record CaseRunner(Runner runner, BoundEntry entry) {
  private static final int CASES_IN_ONE_RUN = 100;
  private static final int BYTES_IN_ONE_RUN = 1 << 20;

  /** Runs the cases in order, for as long as {@code sink} asks for more. */
  public void run(Iterator<TestCase> cases, BiPredicate<TestCase, Outcome> sink) {
    if (entry.sharesRuns()) {
      runTogether(ImmutableList.copyOf(cases), sink);
      return;
    }
    Deque<TestCase> sent = new ArrayDeque<>();
    runner.run(
        entry.invocation(),
        Iterators.transform(
            cases,
            each -> {
              sent.add(each);
              return entry.convention().feed(each.input()).withSecrecy(each.isSecret());
            }),
        outcome -> sink.test(sent.remove(), outcome));
  }

  /** Calls one instance of a function on each case in turn, up to the first that stops it. */
  public List<Outcome> callInTurn(List<TestCase> group) {
    return runAsOne(group).ofEachCall(group.size());
  }

  /**
   * Divides cases among runs. A secret case never shares one with a case whose output is shown. Nor
   * does a stored case with a generated one, so that it fares the same when those are left out.
   */
  public static List<List<TestCase>> groups(
      List<TestCase> cases, ToLongFunction<TestCase> weight, int maxCount, long maxWeight) {
    List<List<TestCase>> groups = new ArrayList<>();
    List<TestCase> group = List.of();
    long total = 0;
    for (TestCase each : cases) {
      long own = weight.applyAsLong(each);
      if (group.isEmpty()
          || group.size() == maxCount
          || total + own > maxWeight
          || group.get(0).isSecret() != each.isSecret()
          || group.get(0).isGenerated() != each.isGenerated()) {
        group = new ArrayList<>();
        groups.add(group);
        total = 0;
      }
      group.add(each);
      total += own;
    }
    return groups;
  }

  /** Shares each run's output among its cases, by the number of lines in their answers. */
  private void runTogether(List<TestCase> cases, BiPredicate<TestCase, Outcome> sink) {
    long maxBytes = Math.min(BYTES_IN_ONE_RUN, entry.limits().outputBytes() / 2);
    ToLongFunction<TestCase> weight = each -> each.input().length + each.expected().length;
    for (List<TestCase> group : groups(cases, weight, CASES_IN_ONE_RUN, maxBytes)) {
      Outcome whole = runAsOne(group);
      Outcome shared = whole.withCost(whole.cost().dividedBy(group.size()));
      int end = 0;
      for (int i = 0; i < group.size(); i++) {
        int start = end;
        for (byte character : group.get(i).expected()) {
          end = character == '\n' ? lineEnd(whole.stdout(), end) : end;
        }
        end = i == group.size() - 1 ? whole.stdout().length : end;
        if (!sink.test(group.get(i), shared.part(start, end, List.of()))) {
          return;
        }
      }
    }
  }

  private Outcome runAsOne(List<TestCase> group) {
    List<String> arguments =
        group.stream()
            .flatMap(each -> entry.convention().feed(each.input()).arguments().stream())
            .toList();
    return runner.run(
        entry.invocation(), Feed.ofArguments(arguments).withSecrecy(group.get(0).isSecret()));
  }

  private static int lineEnd(byte[] text, int start) {
    int end = start;
    while (end < text.length && text[end] != '\n') {
      end++;
    }
    return Math.min(text.length, end + 1);
  }
}
