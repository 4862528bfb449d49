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

  private final Tester tester;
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

  ConventionSearch(Tester tester, Iterable<TestCase> cases) {
    this.tester = tester;
    this.cases = cases;
  }

  /** The best scorecard of at least one candidate, of which no more are asked for than need be. */
  Scorecard best(Iterable<BoundEntry> all) {
    Iterator<BoundEntry> candidates = all.iterator();
    Scorecard best = test(candidates.next(), cases, Policy.FULL);
    while (!best.passes() && timedOut.size() < MAX_TIMEOUTS && candidates.hasNext()) {
      BoundEntry next = candidates.next();
      best = wouldTimeOut(next) ? best : better(best, next);
    }
    return best;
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
    Scorecard probe = test(timed, List.of(leader.culprit(cases).orElseThrow()), Policy.EACH_ALONE);
    if (probe.passes()) {
      return further(leader, rival);
    }
    boolean hurriedOut = hurried && probe.verdict() == Verdict.TIME_LIMIT;
    if (leader.passed() == 0 && !hurriedOut && closeness(probe) > closeness(leader)) {
      return probe.verdict().isLimit() ? probe : test(rival, cases, Policy.FULL);
    }
    return leader;
  }

  private Scorecard further(Scorecard leader, BoundEntry rival) {
    Scorecard card = test(rival, cases, Policy.FULL);
    return card.passes() || reach(card) > reach(leader) ? card : leader;
  }

  /** How many cases had the right answer, if only on a new instance. */
  private static int reach(Scorecard card) {
    return card.passed() + (card.verdict() == Verdict.NOT_REUSABLE ? 1 : 0);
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

  private Scorecard test(BoundEntry entry, Iterable<TestCase> some, Policy policy) {
    Scorecard card = tester.test(entry, some, policy);
    if (card.verdict() == Verdict.TIME_LIMIT) {
      timedOut.add(Stimulus.of(entry));
    }
    return card;
  }
}
