package dev.birdie.trim;

import com.google.common.collect.Comparators;
import dev.birdie.course.TestCase;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Policy;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Program;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** The quick verdict on one step: cheap cases, then every counterexample so far. Thread-safe. */
final class QuickCheck {
  private static final int SMALL_INPUT_BYTES = 600;
  private static final int WARM_CASES = 120;
  private static final int LEAST_CASES = 3;
  private static final int CALLS_IN_TURN = 8;
  private static final long CHEAP_NANOS = 2_000_000;
  private static final Duration LEAST_TIME = Duration.ofMillis(300);
  private static final int LEAST_TURNS = 1 << 11;
  private static final int MOST_TURNS = 1 << 26;
  private static final int SLACK = 8;

  private final Judge judge;
  private final Drafts drafts;
  private final Map<String, Boolean> verdicts = new ConcurrentHashMap<>();

  /** A case that fails one step is likely to fail the next, so it moves to the front. */
  private final List<TestCase> quick = new ArrayList<>();

  private final CopyOnWriteArrayList<TestCase> costly = new CopyOnWriteArrayList<>();
  private final Policy policy = Policy.FULL.reusing(CALLS_IN_TURN).requiring(this::endsWell);
  private int turns = LEAST_TURNS;
  private Duration time = LEAST_TIME;
  private boolean mayEndAbruptly;

  QuickCheck(Judge judge, Drafts drafts, long seed) {
    this.judge = judge;
    this.drafts = drafts;
    List<TestCase> small = smallCases(seed);
    Policy choosing =
        Policy.EACH_ALONE.showing(
            (testCase, outcome) -> {
              long nanos = outcome.cost().cpuNanos();
              mayEndAbruptly |= outcome.status() != 0;
              if (nanos < CHEAP_NANOS || quick.size() < small.size() / 4 + LEAST_CASES) {
                quick.add(testCase);
                time = Comparators.max(time, Duration.ofNanos(nanos * SLACK));
              }
            });
    judge.test(drafts.original(), small, choosing);
    while (turns < MOST_TURNS && !originalPasses(quick)) {
      turns *= SLACK;
    }
  }

  boolean passes(String text) {
    Boolean known = verdicts.get(text);
    boolean passes = known != null ? known : drafts.compile(text).stream().anyMatch(this::passes);
    verdicts.put(text, passes);
    return passes;
  }

  /** Adds counterexamples; those that take the original long are tried last. */
  void learn(List<TestCase> cases) {
    verdicts.values().removeIf(passed -> passed);
    if (originalPasses(cases)) {
      promote(cases);
    } else {
      costly.addAllAbsent(cases);
    }
  }

  private boolean passes(BoundEntry draft) {
    List<TestCase> cases;
    synchronized (quick) {
      cases = List.copyOf(quick);
    }
    Scorecard card = judge.test(limited(draft, turns * SLACK), cases, policy);
    card.culprit(cases).map(List::of).ifPresent(this::promote);
    return card.passes() && judge.test(draft, costly, policy.reusing(0)).passes();
  }

  private boolean originalPasses(List<TestCase> cases) {
    return judge.test(limited(drafts.original(), turns), cases, policy.reusing(0)).passes();
  }

  /** A crash after the answer is forgiven only where the original has one. */
  private boolean endsWell(Outcome outcome) {
    return outcome.status() == 0
        || (mayEndAbruptly && !outcome.stderrText().contains(Program.LOOP_COUNTER));
  }

  private void promote(List<TestCase> cases) {
    synchronized (quick) {
      quick.removeAll(cases);
      quick.addAll(0, cases);
    }
  }

  private BoundEntry limited(BoundEntry entry, int allowed) {
    return entry
        .with(entry.program().withLoopLimit(turns < MOST_TURNS ? allowed : 0))
        .withTime(Comparators.min(time, entry.time()));
  }

  private List<TestCase> smallCases(long seed) {
    int most = drafts.original().program().lane() == Lane.FRESH ? LEAST_CASES : WARM_CASES;
    List<TestCase> cases = new ArrayList<>(judge.puzzle().cases());
    if (judge.puzzle().generatesCases()) {
      List<String> inputs = judge.generate(new SplittableRandom(seed), 0, 2 * most);
      List<String> small = inputs.stream().filter(in -> in.length() <= SMALL_INPUT_BYTES).toList();
      cases.addAll(judge.answer(small, index -> "generated"));
    }
    List<TestCase> small =
        cases.stream()
            .filter(each -> each.input().length <= SMALL_INPUT_BYTES)
            .limit(most)
            .toList();
    if (small.size() >= LEAST_CASES) {
      return small;
    }
    return cases.stream()
        .sorted(Comparator.comparingInt(each -> each.input().length))
        .limit(LEAST_CASES)
        .toList();
  }
}
