package dev.birdie.hunt;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Comparators;
import dev.birdie.convention.Delivery;
import dev.birdie.engine.Invocation.Side;
import dev.birdie.judge.Contender;
import dev.birdie.judge.Deadline;
import dev.birdie.judge.Inputs;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Ruling;
import dev.birdie.judge.TestCase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Judges batches of inputs. The entry runs traced and with little patience, and whatever fails then
 * is run again alone, as it is, under the puzzle's own limits.
 */
final class Tester {
  private static final Duration LEAST_PATIENCE = Duration.ofMillis(250);
  private static final String LABEL = "a hunted case";

  private final Judge judge;
  private final Contender contender;
  private final Corpus corpus;
  private final Tally tally;
  private final Deadline deadline;
  private final AtomicInteger overdue = new AtomicInteger();
  private volatile Contender hasty;

  Tester(Judge judge, Contender contender, Corpus corpus, Tally tally, Deadline deadline) {
    this.deadline = deadline;
    this.judge = judge;
    this.contender = contender;
    this.corpus = corpus;
    this.tally = tally;
    hasty = hurried(contender, 0).traced();
  }

  /** The contender with a few times as long as a run was seen to take, within its own limit. */
  static Contender hurried(Contender contender, long seenNanos) {
    Duration patience = Comparators.max(LEAST_PATIENCE, Duration.ofNanos(4 * seenNanos));
    return contender.withTime(Comparators.min(patience, contender.job().time()));
  }

  /** Whether a case that outlasted the patience before the deadline has yet to pass. */
  boolean suspectsAHang() {
    return overdue.get() > 0;
  }

  /** The first failure on these valid inputs. */
  Optional<Finding> test(List<String> inputs) {
    List<TestCase> cases =
        judge
            .oracle()
            .answerTracing(
                Inputs.encode(inputs),
                index -> LABEL,
                (testCase, outcome) -> corpus.offer(testCase, Side.COURSE, outcome.trace()));
    for (List<TestCase> rest = cases; !rest.isEmpty(); ) {
      Optional<Ruling> suspect = firstSuspect(rest);
      if (suspect.isEmpty()) {
        break;
      }
      int at = rest.indexOf(suspect.get().testCase());
      // Where cases share a run, the blame for one may fall on another.
      boolean shared = contender.convention().delivery() == Delivery.CASES_AS_ARGUMENTS;
      int end = shared ? rest.size() : at + 1;
      Optional<Finding> finding = confirm(suspect.get(), rest.subList(shared ? 0 : at, end));
      if (finding.isPresent()) {
        tally.countFailure();
        return finding;
      }
      rest = rest.subList(end, rest.size());
    }
    return contender.canRemember()
        ? judge.referee().firstFailure(contender, cases).map(ruling -> new Finding(ruling, cases))
        : Optional.empty();
  }

  private Optional<Ruling> firstSuspect(List<TestCase> cases) {
    List<Ruling> failures = new ArrayList<>();
    hasty.play(
        cases.iterator(),
        (testCase, answer) -> {
          Ruling ruling = judge.referee().rule(contender, testCase, answer);
          if (ruling.passed()) {
            tally.countPass(testCase);
            corpus.offer(testCase, Side.ENTRY, answer.outcome().trace());
          } else {
            failures.add(ruling);
          }
          return failures.isEmpty();
        });
    return failures.stream().findFirst();
  }

  private Optional<Finding> confirm(Ruling suspect, List<TestCase> cases) {
    boolean mayBeOurDoing =
        suspect.verdict().isLimit()
            || new String(suspect.answer().outcome().stderr(), UTF_8)
                .contains("StackOverflowError");
    for (TestCase testCase : cases) {
      int awaited = suspect.verdict().isLimit() && deadline.hasTime() ? 1 : 0;
      overdue.addAndGet(awaited);
      Ruling alone = ruleAlone(judge, contender, testCase);
      if (!alone.passed()) {
        return Optional.of(Finding.of(alone));
      }
      overdue.addAndGet(-awaited);
      if (mayBeOurDoing) {
        tally.countPass(testCase);
        Contender slower = hurried(contender, alone.answer().outcome().cost().wallNanos());
        hasty = slower.job().time().compareTo(hasty.job().time()) > 0 ? slower.traced() : hasty;
      }
    }
    // A wrong answer stands even if the next run is right.
    return mayBeOurDoing ? Optional.empty() : Optional.of(Finding.of(suspect));
  }

  static Ruling ruleAlone(Judge judge, Contender contender, TestCase testCase) {
    List<Ruling> rulings = new ArrayList<>();
    contender.play(
        List.of(testCase).iterator(),
        (played, answer) -> rulings.add(judge.referee().rule(contender, played, answer)));
    return rulings.get(0);
  }
}
