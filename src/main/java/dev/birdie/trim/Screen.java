package dev.birdie.trim;

import com.google.common.primitives.Bytes;
import dev.birdie.convention.Delivery;
import dev.birdie.engine.Invocation;
import dev.birdie.judge.Contender;
import dev.birdie.judge.Inputs;
import dev.birdie.judge.Judge;
import dev.birdie.judge.TestCase;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Program;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** The quick verdict on one step: cheap cases, then every counterexample so far. Thread-safe. */
final class Screen {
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
  private final Builder builder;
  private final Map<String, Boolean> verdicts = new ConcurrentHashMap<>();

  /** A case that fails one step is likely to fail the next, so it moves to the front. */
  private final List<TestCase> quick = new ArrayList<>();

  private final CopyOnWriteArrayList<TestCase> costly = new CopyOnWriteArrayList<>();
  private int turns = LEAST_TURNS;
  private Duration time = LEAST_TIME;
  private boolean mayEndAbruptly;

  Screen(Judge judge, Builder builder, long seed) {
    this.judge = judge;
    this.builder = builder;
    List<TestCase> small = smallCases(seed);
    builder
        .original()
        .play(
            small.iterator(),
            (testCase, answer) -> {
              long nanos = answer.outcome().cost().cpuNanos();
              mayEndAbruptly |= answer.outcome().status() != 0;
              boolean wanted = nanos < CHEAP_NANOS || quick.size() < small.size() / 4 + LEAST_CASES;
              if (wanted && judge.referee().rule(builder.original(), testCase, answer).passed()) {
                quick.add(testCase);
                time = Collections.max(List.of(time, Duration.ofNanos(nanos * SLACK)));
              }
              return true;
            });
    while (turns < MOST_TURNS && failure(fuelled(builder.original(), turns), quick).isPresent()) {
      turns *= SLACK;
    }
  }

  boolean passes(String text) {
    Boolean known = verdicts.get(text);
    boolean passes = known != null ? known : builder.build(text).stream().anyMatch(this::passes);
    verdicts.put(text, passes);
    return passes;
  }

  /** Adds counterexamples; those that take the original long are tried last. */
  void learn(List<TestCase> cases) {
    verdicts.values().removeIf(passed -> passed);
    if (failure(fuelled(builder.original(), turns), cases).isEmpty()) {
      promote(cases);
    } else {
      costly.addAllAbsent(cases);
    }
  }

  private boolean passes(Contender contender) {
    Contender fuelled = fuelled(contender, turns * SLACK);
    List<TestCase> cases;
    synchronized (quick) {
      cases = List.copyOf(quick);
    }
    Optional<TestCase> failed = failure(fuelled, cases);
    failed.map(List::of).ifPresent(this::promote);
    return failed.isEmpty()
        && isReusable(fuelled, cases.subList(0, Math.min(CALLS_IN_TURN, cases.size())))
        && failure(contender, costly).isEmpty();
  }

  private void promote(List<TestCase> cases) {
    synchronized (quick) {
      quick.removeAll(cases);
      quick.addAll(0, cases);
    }
  }

  private Optional<TestCase> failure(Contender contender, List<TestCase> cases) {
    List<TestCase> failed = new ArrayList<>();
    contender.play(
        cases.iterator(),
        (testCase, answer) -> {
          Outcome outcome = answer.outcome();
          boolean crashed = outcome.status() != 0 && (!mayEndAbruptly || Fuel.ranOut(outcome));
          if (crashed || !judge.referee().rule(contender, testCase, answer).passed()) {
            failed.add(testCase);
          }
          return failed.isEmpty();
        });
    return failed.stream().findFirst();
  }

  /** Whether a function with fields says the same on one instance as on a new one each time. */
  private static boolean isReusable(Contender contender, List<TestCase> cases) {
    Invocation job = contender.job();
    if (contender.convention().delivery() != Delivery.PARAMETERS
        || !(job.program().inspection().hasStaticState()
            || job.program().inspection().hasInstanceState())) {
      return true;
    }
    List<Feed> feeds = cases.stream().map(contender.convention()::feed).toList();
    List<byte[]> apart = new ArrayList<>();
    contender.engine().run(job, feeds.iterator(), outcome -> apart.add(outcome.stdout()));
    Feed inTurn =
        Feed.ofArguments(feeds.stream().flatMap(each -> each.arguments().stream()).toList());
    inTurn = feeds.stream().anyMatch(Feed::isSecret) ? inTurn.secret() : inTurn;
    return Arrays.equals(
        contender.engine().run(job, inTurn).stdout(), Bytes.concat(apart.toArray(byte[][]::new)));
  }

  private Contender fuelled(Contender contender, int allowed) {
    Invocation job = contender.job();
    Duration limit = Collections.min(List.of(time, job.time()));
    Program program = turns < MOST_TURNS ? Fuel.limit(job.program(), allowed) : job.program();
    Invocation limited = new Invocation(job.side(), program, job.call(), job.limits(), limit);
    return new Contender(contender.engine(), contender.text(), limited, contender.convention());
  }

  private List<TestCase> smallCases(long seed) {
    int most = builder.original().job().needsFreshLane() ? LEAST_CASES : WARM_CASES;
    List<TestCase> cases = new ArrayList<>(judge.storedCases());
    if (judge.generates()) {
      List<String> inputs = judge.inputs().generate(new SplittableRandom(seed), 0, 2 * most);
      List<String> small = inputs.stream().filter(in -> in.length() <= SMALL_INPUT_BYTES).toList();
      cases.addAll(judge.oracle().answer(Inputs.encode(small), index -> "generated"));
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
