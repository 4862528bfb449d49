package dev.birdie.judge;

import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.shape.Signature;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.EntryPoint;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the one convention under which an entry passes every case, or else gets furthest. Since the
 * official cases come first, they decide unless two conventions both pass them.
 *
 * <p>A convention can beat the best so far only by passing the case that stopped it, so that case
 * is tried first, and most conventions cost one run.
 */
final class Audition {
  /** An endless loop must not cost the time limit once for every convention. */
  private static final int MAX_TIMEOUTS = 5;

  /** Two, since an entry may well hang with the final newline, or without it. */
  private static final int UNHURRIED_TIMEOUTS = 2;

  private static final int HURRY = 10;

  private final Referee referee;
  private final Iterable<TestCase> cases;
  private @Nullable Trial best;
  private final Set<Stimulus> timedOut = new HashSet<>();

  /** All of a convention that the entry can see; how its answer is read is not. */
  private record Stimulus(
      EntryPoint entryPoint, Signature signature, Delivery delivery, Convention.Newline newline) {
    static Stimulus of(Contender contender) {
      Convention convention = contender.convention();
      Call call = convention.call();
      return new Stimulus(
          call.entryPoint(), call.signature(), convention.delivery(), convention.newline());
    }
  }

  Audition(Referee referee, Iterable<TestCase> cases) {
    this.referee = referee;
    this.cases = cases;
  }

  Optional<Trial> best() {
    return Optional.ofNullable(best);
  }

  boolean isOver() {
    return (best != null && best.failure().isEmpty()) || timedOut.size() >= MAX_TIMEOUTS;
  }

  void hear(List<Contender> contenders) {
    for (Contender contender : contenders) {
      if (isOver()) {
        return;
      }
      if (wouldTimeOut(contender)) {
        continue;
      }
      if (best == null || mayBeat(best, contender)) {
        Trial trial = counted(Trial.whole(referee, contender, cases));
        if (best == null || trial.failure().isEmpty() || trial.passedCount() > best.passedCount()) {
          best = trial;
        }
      }
    }
  }

  private boolean wouldTimeOut(Contender contender) {
    if (timedOut.isEmpty()) {
      return false;
    }
    EntryPoint own = entryPoint(contender);
    // A lambda's entry points are one piece of code, under different types.
    boolean sameCodeHung =
        own.form() == Form.LAMBDA
            || timedOut.stream().anyMatch(hung -> hung.entryPoint().equals(own));
    return timedOut.contains(Stimulus.of(contender))
        || (sameCodeHung && InputUse.isBlind(contender.job().program()));
  }

  private boolean mayBeat(Trial leader, Contender contender) {
    if (leader.verdict() == Verdict.NOT_REUSABLE && leader.passedCount() > 0) {
      return !entryPoint(contender).equals(entryPoint(leader.contender()));
    }
    Contender prober =
        timedOut.size() < UNHURRIED_TIMEOUTS
            ? contender
            : contender.withTime(contender.job().time().dividedBy(HURRY));
    TestCase killer = leader.failure().orElseThrow().testCase();
    Trial probe = counted(Trial.ofCases(referee, prober, List.of(killer)));
    boolean hurriedOut = prober != contender && probe.verdict() == Verdict.TIME_LIMIT;
    if (leader.passedCount() == 0 && !hurriedOut && closeness(probe) > closeness(leader)) {
      best = probe.verdict().isLimit() ? probe : Trial.whole(referee, contender, cases);
    }
    return probe.failure().isEmpty();
  }

  /**
   * Among conventions that fail at once, the one that gets an answer out is likely the author's.
   */
  private static int closeness(Trial trial) {
    if (trial.verdict() == Verdict.NOT_REUSABLE) {
      return 2;
    }
    boolean answered =
        trial.verdict() == Verdict.WRONG_ANSWER
            && trial.failure().orElseThrow().answer().text().length > 0;
    // An entry that loops on its input often has an answer ready for no input at all.
    return answered || trial.verdict().isLimit() ? 1 : 0;
  }

  private Trial counted(Trial trial) {
    if (trial.verdict() == Verdict.TIME_LIMIT) {
      timedOut.add(Stimulus.of(trial.contender()));
    }
    return trial;
  }

  private static EntryPoint entryPoint(Contender contender) {
    return contender.convention().call().entryPoint();
  }
}
