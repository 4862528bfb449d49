package dev.birdie.trim;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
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
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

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
  private static final int FURTHER_CASES = 3000;
  private static final Duration FURTHER_TIME = Duration.ofMillis(25);

  private final Judge judge;
  private final Drafts drafts;

  /** The cheap start of the proving set, which a text meets after the {@link #quick} cases. */
  private final List<TestCase> further = new ArrayList<>();

  private final AtomicInteger lessons = new AtomicInteger();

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
    if (drafts.original().program().lane() == Lane.WARM) {
      chooseFurther();
    }
  }

  /** If the text passes, the variant is told under which convention. */
  boolean passes(Variant variant) {
    boolean isKnown = variant.isChecked();
    Optional<BoundEntry> passing =
        (isKnown
                ? List.of(variant.entry())
                : drafts.compile(variant.text, variant.entry(), variant.reform()))
            .stream().filter(this::passes).findFirst();
    passing.ifPresent(variant::passedAs);
    return passing.isPresent();
  }

  /** Up to so many small cases that are not secret, the most telling first. */
  List<TestCase> sample(int count) {
    synchronized (quick) {
      return Stream.concat(quick.stream(), further.stream())
          .filter(QuickCheck::isShowable)
          .limit(count)
          .toList();
    }
  }

  /** Whether a case may go to the worker that screens. */
  static boolean isShowable(TestCase testCase) {
    return !testCase.isSecret() && testCase.input().length <= SMALL_INPUT_BYTES;
  }

  /** Grows whenever a case has caught a text, and has moved to the front. */
  int lessons() {
    return lessons.get();
  }

  /** Adds many cheap cases, before any text is checked. The screen sees some of every kind. */
  void extend(List<TestCase> cases) {
    while (turns < MOST_TURNS && !originalPasses(cases)) {
      turns *= SLACK;
    }
    further.addAll(cases);
    Collections.shuffle(further, new Random(0));
  }

  /** Adds counterexamples; those that take the original long are tried last. */
  void learn(List<TestCase> cases) {
    if (originalPasses(cases)) {
      promote(cases);
    } else {
      costly.addAllAbsent(cases);
    }
  }

  private boolean passes(BoundEntry draft) {
    List<TestCase> cases;
    synchronized (quick) {
      cases = ImmutableList.copyOf(Iterables.concat(quick, further));
    }
    Scorecard card = judge.test(limited(draft, turns * SLACK), cases, policy);
    card.culprit(cases).map(List::of).ifPresent(this::promote);
    return card.passes() && judge.test(draft, costly, policy.reusing(0)).passes();
  }

  private void chooseFurther() {
    AtomicLong spent = new AtomicLong();
    Iterable<TestCase> small =
        Iterables.filter(
            Iterables.limit(judge.provingCases(), FURTHER_CASES),
            each ->
                each.input().length <= SMALL_INPUT_BYTES && spent.get() < FURTHER_TIME.toNanos());
    Policy choosing =
        Policy.EACH_ALONE.showing(
            (testCase, outcome) -> {
              if (spent.addAndGet(outcome.cost().cpuNanos()) < FURTHER_TIME.toNanos()) {
                further.add(testCase);
              }
            });
    judge.test(limited(drafts.original(), turns), small, choosing);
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
      lessons.incrementAndGet();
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
