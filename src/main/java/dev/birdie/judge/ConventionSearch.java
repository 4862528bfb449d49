package dev.birdie.judge;

import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.convention.Newline;
import dev.birdie.course.TestCase;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.shape.Signature;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.EntryPoint;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Finds the one convention under which an entry passes every case, or else gets furthest. Since the
 * official cases come first, they decide unless two conventions both pass them.
 *
 * <p>A convention can beat the best so far only by passing the case that stopped it, so that case
 * is tried first, and most conventions cost one run.
 */
final class ConventionSearch {
  /** An endless loop must not cost the time limit once for every convention. */
  private static final int MAX_TIMEOUTS = 5;

  /** Two, since an entry may well hang with the final newline, or without it. */
  private static final int UNHURRIED_TIMEOUTS = 2;

  private static final int HURRY = 10;

  private static final int RERUNS = 9;

  private final Tester tester;
  private final UnaryOperator<Scorecard> onwards;
  private final Iterable<TestCase> cases;
  private final Set<Stimulus> timedOut = new HashSet<>();

  /** All of a convention that the entry can see; how its answer is read is not. */
  private record Stimulus(
      EntryPoint entryPoint, Signature signature, Delivery delivery, Newline newline) {
    static Stimulus of(BoundEntry entry) {
      Convention convention = entry.convention();
      Signature signature = convention.call().signature();
      return new Stimulus(
          entry.entryPoint(), signature, convention.delivery(), convention.newline());
    }
  }

  /** A candidate that passes the cases must also pass {@code onwards}. */
  ConventionSearch(Tester tester, Iterable<TestCase> cases, UnaryOperator<Scorecard> onwards) {
    this.tester = tester;
    this.onwards = onwards;
    this.cases = cases;
  }

  /** The best scorecard of at least one candidate, of which no more are asked for than need be. */
  Scorecard best(Iterable<BoundEntry> all) {
    Iterator<BoundEntry> candidates = all.iterator();
    Scorecard best = testFully(candidates.next());
    boolean isSettled = isSettled(best);
    while (!isSettled && timedOut.size() < MAX_TIMEOUTS && candidates.hasNext()) {
      BoundEntry next = candidates.next();
      Scorecard better = wouldTimeOut(next) ? best : better(best, next);
      isSettled = better != best && isSettled(better);
      best = better;
    }
    return best;
  }

  /** A failure by chance is final, or each convention would be another throw of the dice. */
  private boolean isSettled(Scorecard card) {
    BoundEntry entry = card.entry().orElseThrow();
    if (card.passes() || !entry.seesChance() || card.verdict().isLimit()) {
      return card.passes();
    }
    // These can fail for the other cases of a run, and then pass alone.
    if (entry.sharesRuns() || card.verdict() == Verdict.NOT_REUSABLE) {
      return false;
    }
    List<TestCase> failed = List.of(card.culprit(cases).orElseThrow());
    int right = 0;
    for (int run = 0; run - right <= RERUNS / 2 && right <= RERUNS / 2; run++) {
      right += tester.test(entry, failed, Policy.EACH_ALONE).passes() ? 1 : 0;
    }
    return right > RERUNS / 2;
  }

  private boolean wouldTimeOut(BoundEntry entry) {
    if (timedOut.isEmpty()) {
      return false;
    }
    // A lambda's entry points are one piece of code, under different types.
    boolean sameCodeHung =
        entry.convention().form() == Form.LAMBDA
            || timedOut.stream().anyMatch(hung -> hung.entryPoint().equals(entry.entryPoint()));
    return timedOut.contains(Stimulus.of(entry))
        || (sameCodeHung && entry.program().inspection().ignoresInput());
  }

  private Scorecard better(Scorecard leader, BoundEntry rival) {
    if (leader.verdict() == Verdict.NOT_REUSABLE && leader.passed() > 0) {
      boolean sameCode = rival.entryPoint().equals(leader.entry().orElseThrow().entryPoint());
      return sameCode ? leader : further(leader, rival);
    }
    boolean hurried = timedOut.size() >= UNHURRIED_TIMEOUTS;
    BoundEntry timed = hurried ? rival.withTime(rival.time().dividedBy(HURRY)) : rival;
    Scorecard probe =
        noted(tester.test(timed, List.of(leader.culprit(cases).orElseThrow()), Policy.EACH_ALONE));
    if (probe.passes()) {
      return further(leader, rival);
    }
    boolean hurriedOut = hurried && probe.verdict() == Verdict.TIME_LIMIT;
    if (leader.passed() == 0 && !hurriedOut && closeness(probe) > closeness(leader)) {
      return probe.verdict().isLimit() ? probe : testFully(rival);
    }
    return leader;
  }

  private Scorecard further(Scorecard leader, BoundEntry rival) {
    Scorecard card = testFully(rival);
    return card.passes() || reach(card) > reach(leader) ? card : leader;
  }

  /** How many cases had the right answer, if only on a new instance. */
  private static int reach(Scorecard card) {
    return card.passed()
        + card.proof().map(Proof::passed).orElse(0)
        + (card.verdict() == Verdict.NOT_REUSABLE ? 1 : 0);
  }

  /**
   * Among conventions that fail at once, the one that gets an answer out is likely the author's.
   */
  private static int closeness(Scorecard card) {
    if (card.verdict() == Verdict.NOT_REUSABLE) {
      return 2;
    }
    boolean answered =
        card.verdict() == Verdict.WRONG_ANSWER
            && card.failedCase().filter(failed -> failed.actual().isEmpty()).isEmpty();
    // An entry that loops on its input often has an answer ready for no input at all.
    return answered || card.verdict().isLimit() ? 1 : 0;
  }

  private Scorecard testFully(BoundEntry entry) {
    Scorecard card = tester.test(entry, cases, Policy.FULL);
    return noted(card.passes() ? onwards.apply(card) : card);
  }

  private Scorecard noted(Scorecard card) {
    if (card.verdict() == Verdict.TIME_LIMIT) {
      timedOut.add(Stimulus.of(card.entry().orElseThrow()));
    }
    return card;
  }
}
