package dev.birdie.trim;

import com.google.common.collect.Comparators;
import dev.birdie.convention.Convention;
import dev.birdie.course.TestCase;
import dev.birdie.hunt.Hunt;
import dev.birdie.hunt.Hunted;
import dev.birdie.job.Deadline;
import dev.birdie.job.Progress;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Policy;
import dev.birdie.judge.Scorecard;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.source.Lexer;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Change.Odds;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * Shares a trim's time between searching and confirming. The search trusts a quick check, so its
 * best text must then pass the real check and a hunt. If it does not, the counterexample joins the
 * quick check, and the search goes back to before the step that was wrong.
 */
final class TrimSchedule {
  private static final int HUNTS_IN_BUDGET = 12;
  private static final int SHORTEST_HUNTS_IN_BUDGET = 40;
  private static final int CHECKS_IN_BUDGET = 6;

  /** A result may take this many times as long as the original, and this much more. */
  private static final int SLOWDOWN = 5;

  private static final long SLACK_MILLIS = 500;

  /** A longer text has too many changes for the beam to list them all at each step. */
  private static final int SHORT_TEXT = 250;

  private final Judge judge;
  private final Entry entry;
  private final Scorecard original;
  private final Drafts drafts;
  private final Duration time;
  private final Deadline deadline;
  private final Consumer<Event> listener;
  private final Trail trail;
  private final boolean huntable;
  private final boolean gambles;
  private final int patience;
  private final Set<String> banned = ConcurrentHashMap.newKeySet();
  private volatile boolean ranOut = true;
  private boolean isDescending = true;
  private final List<TestCase> counterexamples = new CopyOnWriteArrayList<>();
  private final List<Survivor> survivors = new CopyOnWriteArrayList<>();
  private Duration checkTime;

  /** A text that passed a check, and what its hunt tried if it had one. */
  record Survivor(Variant variant, Optional<String> covered) {}

  /** Why a text is not to be offered, and the cases that show it, if any do. */
  private record Objection(String reason, List<TestCase> cases) {}

  TrimSchedule(
      Trim trim,
      Entry entry,
      Scorecard original,
      Yardstick yardstick,
      Duration time,
      Consumer<Event> listener) {
    this.entry = entry;
    this.original = original;
    this.time = time;
    this.listener = listener;
    judge = trim.judge();
    patience = trim.aim().patience();
    drafts = Drafts.of(trim, entry, original.entry().orElseThrow());
    trail = new Trail(drafts.original(), drafts.target(), listener);
    huntable = Hunt.obstacle(judge.puzzle()).isEmpty();
    gambles = yardstick != Yardstick.NONE;
    checkTime = Duration.ofMillis(original.millis());
    if (yardstick.needsOutskirts()) {
      counterexamples.addAll(Outskirts.of(trim, drafts.original()));
    }
    deadline = Deadline.after(time);
  }

  /** The texts that have survived so far, the shortest first; any thread may ask. */
  List<Survivor> survivors() {
    return survivors.stream().sorted(Comparator.comparingInt(each -> each.variant.size)).toList();
  }

  /** The cases that have come up, which the puzzle does not hold. */
  List<TestCase> counterexamples() {
    return List.copyOf(counterexamples);
  }

  Trail trail() {
    return trail;
  }

  boolean ranOut() {
    return ranOut;
  }

  Duration left() {
    return deadline.left();
  }

  /** Returns the original's failure, if one comes up. */
  Optional<Scorecard> run(boolean provesOnTheWay) {
    QuickCheck quick = new QuickCheck(judge, drafts, original.seed());
    if (!counterexamples.isEmpty()) {
      quick.extend(counterexamples());
    }
    int originalSize = trail.best().size;
    if (!squeeze(quick)) {
      ranOut = false;
      return Optional.empty();
    }
    RewriteSearch descent = new RewriteSearch(trail, quick, drafts, banned);
    BeamSearch beam = new BeamSearch(trail, quick, drafts, banned, patience);
    for (boolean isFirst = true; deadline.left().compareTo(shortestHunt()) > 0; isFirst = false) {
      boolean secures = isFirst || !gambles;
      if (secures) {
        searchSafely(descent);
      }
      boolean hunting = secures || searchAWhile(descent, beam);
      Variant best = trail.best();
      if (best.size
          >= survivors.stream().mapToInt(each -> each.variant.size).min().orElse(originalSize)) {
        if (hunting && !(secures && gambles)) {
          break;
        }
        continue;
      }
      trail.tell(best);
      Scorecard card = check(best.text);
      Optional<Objection> objection = objection(card);
      if (objection.isEmpty() && provesOnTheWay && !secures) {
        objection =
            failure(
                judge.examineThoroughly(new Entry(card.text(), entry.declarations()), List.of()));
      }
      if (objection.isEmpty() && hunting) {
        objection = hunt(best, card, secures ? checkTime : huntTime());
      }
      if (objection.isPresent()) {
        List<TestCase> cases = objection.get().cases;
        counterexamples.addAll(cases);
        quick.learn(cases);
        survivors.removeIf(each -> !quick.passes(each.variant));
        Optional<Scorecard> refutation = refutationOfOriginal(cases);
        if (refutation.isPresent()) {
          return refutation;
        }
        retreat(best, objection.get(), quick);
        beam.rethink();
        ranOut = true;
      }
    }
    return Optional.empty();
  }

  private boolean squeeze(QuickCheck quick) {
    Variant start = trail.best();
    EntryText squeezed = EntryText.of(Lexer.squeeze(start.text));
    if (original.form().orElseThrow() == Form.LAMBDA) {
      squeezed = squeezed.withoutClosingSemicolon();
    }
    if (squeezed.text().equals(start.text)) {
      return true;
    }
    Variant next = trail.after(start, squeezed.text(), List.of());
    boolean passes = quick.passes(next);
    if (passes) {
      trail.add(next);
    }
    return passes;
  }

  /**
   * The safe rewrites save the most, so they are secured first. With no yardstick they are all that
   * is tried, since a gamble would only fit the code to the stored cases.
   */
  private void searchSafely(RewriteSearch descent) {
    Duration spare = deadline.left().minus(checkTime.plus(huntTime()));
    Deadline end = Deadline.after(Comparators.max(spare, deadline.left().dividedBy(4)));
    descent.runSafely(end);
    ranOut = gambles || !end.hasTime();
  }

  /** Searches up to the next check, and returns whether a hunt is due as well. */
  private boolean searchAWhile(RewriteSearch descent, BeamSearch beam) {
    Duration confirmation = checkTime.plus(huntTime());
    Duration spare = deadline.left().minus(confirmation);
    // Where it can be, time is kept for a retreat and one more confirmation.
    Duration usable =
        spare.compareTo(confirmation.multipliedBy(2)) > 0 ? spare.minus(confirmation) : spare;
    Duration slice = Comparators.max(time.dividedBy(CHECKS_IN_BUDGET), checkTime.multipliedBy(2));
    boolean last = usable.compareTo(slice.plus(slice.dividedBy(2))) < 0;
    Deadline end = Deadline.after(last ? usable : slice);
    Variant best = trail.best();
    isDescending =
        isDescending && (best.size > SHORT_TEXT || !beam.canScreen(best)) && descent.run(end);
    ranOut = isDescending || beam.run(end);
    return !ranOut || last;
  }

  private Duration shortestHunt() {
    return time.dividedBy(SHORTEST_HUNTS_IN_BUDGET);
  }

  /** A hunt opens with the check's cases, so a shorter one might finish none of a slow entry's. */
  private Duration huntTime() {
    return Comparators.max(time.dividedBy(HUNTS_IN_BUDGET), checkTime);
  }

  private Scorecard check(String text) {
    Entry candidate = new Entry(EntryText.of(text), entry.declarations());
    long start = System.nanoTime();
    Scorecard card = judge.examine(candidate, judge.sampling(candidate), counterexamples());
    if (card.passes()) {
      checkTime = Duration.ofNanos(System.nanoTime() - start);
    }
    return card;
  }

  private Optional<Objection> failure(Scorecard card) {
    List<TestCase> cases =
        card.failedCase()
            .map(FailedCase::calls)
            .orElseGet(() -> card.culprit(judge.puzzle().cases()).stream().toList());
    return card.failure().map(any -> new Objection("it " + card.summary(), cases));
  }

  private Optional<Objection> objection(Scorecard card) {
    if (!card.passes()) {
      return failure(card);
    }
    boolean isAlike =
        card.form().equals(original.form())
            && card.convention()
                .map(Convention::delivery)
                .equals(original.convention().map(Convention::delivery));
    if (!isAlike && !drafts.target().mayReform()) {
      return Optional.of(new Objection("it takes its input in another way.", List.of()));
    }
    if (original.score().filter(old -> card.score().orElse(old).isBelow(old)).isPresent()) {
      return Optional.of(new Objection("it scores less.", List.of()));
    }
    return card.cost().cpuNanos() > SLOWDOWN * original.cost().cpuNanos() + SLACK_MILLIS * 1_000_000
        ? Optional.of(new Objection("it is much slower.", List.of()))
        : Optional.empty();
  }

  /** Hunts a text that passed the check, and keeps it if nothing is found. */
  private Optional<Objection> hunt(Variant variant, Scorecard card, Duration wanted) {
    Optional<String> covered = Optional.empty();
    if (huntable) {
      Duration share = Comparators.min(wanted, deadline.left());
      Duration length = Comparators.max(share, shortestHunt());
      Hunted hunt =
          new Hunt(judge, card.entry().orElseThrow()).run(length, card.seed(), Progress.SILENT);
      if (hunt.counterexample().isPresent()) {
        return Optional.of(new Objection("a hunt found a counterexample.", hunt.cases()));
      }
      if (hunt.tried() == 0) {
        return Optional.empty();
      }
      covered = Optional.of(hunt.covered());
    }
    survivors.add(new Survivor(variant, covered));
    listener.accept(new Event.Confirmed(variant.size, covered));
    return Optional.empty();
  }

  private Optional<Scorecard> refutationOfOriginal(List<TestCase> cases) {
    return judge.test(drafts.original(), cases, Policy.EACH_ALONE).passes()
        ? Optional.empty()
        : Optional.of(judge.examine(entry, judge.sampling(entry), cases))
            .filter(card -> !card.passes());
  }

  private void retreat(Variant refuted, Objection objection, QuickCheck quick) {
    if (quick.passes(refuted)) {
      // The quick check cannot see this fault, so the changes must not be made again.
      List<Change> suspects =
          Trail.refute(refuted, each -> objection(check(each.text)).isEmpty()).changes;
      List<Change> risky = suspects.stream().filter(change -> change.odds() != Odds.SAFE).toList();
      (risky.isEmpty() ? suspects : risky).forEach(change -> banned.add(change.key()));
    } else {
      Trail.refute(refuted, quick::passes);
    }
    trail.tellRetreat(objection.reason);
    for (Variant best = trail.best();
        best.parent().isPresent() && !quick.passes(best);
        best = trail.best()) {
      Trail.refute(best, quick::passes);
    }
  }
}
