package dev.birdie.strength;

import dev.birdie.course.TestCase;
import dev.birdie.job.Deadline;
import dev.birdie.judge.CheckerException;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Policy;
import dev.birdie.judge.Score;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Scorer;
import dev.birdie.judge.Verdict;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Program;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;

/**
 * Cases that an original passes, in the order that stops its mutants soonest. Thread-safe.
 *
 * <p>Many mutants loop for ever, and a time limit costs seconds and a worker. So the light cases
 * are first run with a limit on the turns of loops. Reaching that, or any time but the puzzle's
 * own, is never taken for a verdict.
 */
final class Gauntlet {
  private static final long LIGHT_NANOS = 50_000_000;
  private static final int LIGHT_BYTES = 32 << 10;
  private static final int LEAST_TURNS = 1 << 12;
  private static final int MOST_TURNS = 1 << 24;
  private static final int SLACK = 16;

  /** After so many cases that a mutant loops on, no other is likely to give a verdict. */
  private static final int MOST_OVERRUNS = 4;

  /** What could keep the exception of a loop's limit from the start of stderr. */
  private static final Pattern MUFFLERS =
      Pattern.compile("\\b(catch|finally|err|printStackTrace)\\b|\\\\u");

  private final Judge judge;
  private final Map<TestCase, Long> nanos = new IdentityHashMap<>();
  private final List<TestCase> order = new ArrayList<>();
  private final Scorecard ofOriginal;
  private final boolean mayHideAnOverrun;
  private final long slowestNanos;
  private final int turns;

  /**
   * How a mutant got on.
   *
   * @param rejection present if it failed a case
   */
  record Passage(MutantFate fate, Optional<Scorecard> rejection) {
    private Passage(MutantFate fate) {
      this(fate, Optional.empty());
    }
  }

  Gauntlet(Judge judge, Original original, List<TestCase> cases) {
    this.judge = judge;
    BoundEntry entry = original.entry();
    Policy timing =
        Policy.EACH_ALONE.showing((each, outcome) -> nanos.put(each, outcome.cost().cpuNanos()));
    ofOriginal = judge.test(entry, cases, timing);
    cases.stream()
        .filter(nanos::containsKey)
        .sorted(Comparator.comparing(each -> each.isLarge() ? Integer.MAX_VALUE : size(each)))
        .forEach(order::add);
    slowestNanos = nanos.values().stream().max(Comparator.naturalOrder()).orElse(0L);
    mayHideAnOverrun =
        entry.program().lane() != Lane.WARM
            || judge.puzzle().isRefereed()
            || MUFFLERS.matcher(original.text()).find();
    // Where each run costs a JVM anyway, a screening would only double that.
    turns = entry.program().lane() == Lane.FRESH ? 0 : turnsFor(entry);
  }

  /** Ample for the light cases; 0 if no limit is. */
  private int turnsFor(BoundEntry entry) {
    for (int enough = LEAST_TURNS; enough <= MOST_TURNS; enough *= SLACK) {
      if (screen(entry, enough, light(order), Deadline.NEVER).card.passes()) {
        return enough * SLACK;
      }
    }
    return 0;
  }

  /** If this is no pass, the case that failed and those after it are left out. */
  Scorecard ofOriginal() {
    return ofOriginal;
  }

  /** With {@code waits}, a mutant that stalls gets all the time that the puzzle allows. */
  Passage run(BoundEntry mutant, boolean waits, Deadline deadline) {
    List<TestCase> cases;
    synchronized (order) {
      cases = new ArrayList<>(order);
    }
    try {
      Passage passage = hurry(mutant, cases, deadline);
      if (waits && passage.fate == MutantFate.STALLED) {
        passage = test(mutant, mutant, cases, deadline);
      }
      passage.rejection.flatMap(card -> card.culprit(cases)).ifPresent(this::promote);
      return passage;
    } catch (CheckerException onThisOutput) {
      return new Passage(MutantFate.UNJUDGED);
    }
  }

  private Passage hurry(BoundEntry mutant, List<TestCase> cases, Deadline deadline) {
    BoundEntry hasty = mutant.hurried(slowestNanos);
    List<TestCase> rest = turns == 0 ? List.of() : light(cases);
    int overruns = 0;
    while (!rest.isEmpty() && overruns < MOST_OVERRUNS) {
      Screened screened = screen(hasty, turns, rest, deadline);
      if (screened.card.passes()) {
        break;
      }
      TestCase suspect = rest.get(screened.card.cases().size() - 1);
      if (screened.overran) {
        overruns++;
      } else {
        Passage seen = failed(mutant, hasty, screened.card);
        if (!mayHideAnOverrun || seen.fate == MutantFate.STALLED) {
          return seen;
        }
        Scorecard unlimited = judge.test(hasty, List.of(suspect), Policy.EACH_ALONE);
        if (!unlimited.passes()) {
          return failed(mutant, hasty, unlimited);
        }
      }
      rest = rest.subList(screened.card.cases().size(), rest.size());
    }
    return overruns > 0 ? new Passage(MutantFate.STALLED) : test(mutant, hasty, cases, deadline);
  }

  private record Screened(Scorecard card, boolean overran) {}

  private Screened screen(BoundEntry entry, int allowed, List<TestCase> cases, Deadline end) {
    AtomicBoolean overran = new AtomicBoolean();
    Policy watching =
        Policy.EACH_ALONE.requiring(
            outcome -> {
              overran.set(outcome.stderrText().contains(Program.LOOP_COUNTER));
              return !overran.get();
            });
    Scorecard card =
        judge.test(entry.with(entry.program().withLoopLimit(allowed)), cases, watching.until(end));
    return new Screened(card, overran.get());
  }

  private Passage test(BoundEntry mutant, BoundEntry timed, List<TestCase> cases, Deadline end) {
    Scorecard card = judge.test(timed, cases, Policy.FULL.until(end));
    if (!card.passes()) {
      return failed(mutant, timed, card);
    }
    if (card.cases().size() < cases.size()) {
      return new Passage(MutantFate.UNTRIED);
    }
    return new Passage(scoresLess(card) ? MutantFate.CAUGHT : MutantFate.SURVIVED);
  }

  /** Every case may be accepted, and the verdict still be partial. */
  private boolean scoresLess(Scorecard card) {
    if (!judge.puzzle().settings().judging().isScored()) {
      return false;
    }
    Score own = new Scorer(judge.puzzle(), card.cases()).total();
    Score usual = new Scorer(judge.puzzle(), ofOriginal.cases()).total();
    return own.fallsShort() && new Score(own.points(), usual.points()).fallsShort();
  }

  private static Passage failed(BoundEntry mutant, BoundEntry timed, Scorecard card) {
    boolean isOurDoing =
        card.verdict() == Verdict.TIME_LIMIT && timed.time().compareTo(mutant.time()) < 0;
    return isOurDoing
        ? new Passage(MutantFate.STALLED)
        : new Passage(MutantFate.CAUGHT, Optional.of(card));
  }

  private List<TestCase> light(List<TestCase> cases) {
    return cases.stream().filter(this::isLight).toList();
  }

  private boolean isLight(TestCase testCase) {
    return !testCase.isLarge()
        && size(testCase) <= LIGHT_BYTES
        && nanos.getOrDefault(testCase, 0L) <= LIGHT_NANOS;
  }

  private static int size(TestCase testCase) {
    return testCase.input().length;
  }

  /** A case that stops one mutant is likely to stop the next. */
  private void promote(TestCase killer) {
    synchronized (order) {
      order.remove(killer);
      order.add(isLight(killer) ? 0 : light(order).size(), killer);
    }
  }
}
