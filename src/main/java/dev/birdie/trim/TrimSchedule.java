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
import dev.birdie.worker.protocol.Target;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

  private final Judge judge;
  private final Entry entry;
  private final Scorecard original;
  private final Drafts drafts;
  private final Duration time;
  private final Deadline deadline;
  private final Consumer<Event> listener;
  private final Trail trail;
  private final boolean huntable;
  private final List<TestCase> counterexamples = new ArrayList<>();
  private final List<Survivor> survivors = new CopyOnWriteArrayList<>();
  private Duration checkTime;

  /** A text that passed a check, and what its hunt tried if it had one. */
  record Survivor(EntryText text, Optional<String> covered) {}

  /** Why a text is not to be offered, and the cases that show it, if any do. */
  private record Objection(String reason, List<TestCase> cases) {}

  TrimSchedule(
      Trim trim,
      Entry entry,
      Scorecard original,
      Duration time,
      Deadline deadline,
      Consumer<Event> listener) {
    this.entry = entry;
    this.original = original;
    this.time = time;
    this.deadline = deadline;
    this.listener = listener;
    judge = trim.judge();
    drafts = new Drafts(trim.engine(), original.entry().orElseThrow());
    trail = new Trail(original.text().text(), listener);
    huntable = Hunt.obstacle(judge.puzzle()).isEmpty();
    checkTime = Duration.ofMillis(original.millis());
  }

  /** The texts that have survived so far, the shortest first; any thread may ask. */
  List<Survivor> survivors() {
    return survivors.stream().sorted(Comparator.comparingInt(each -> each.text().bytes())).toList();
  }

  /** Returns the original's failure, if one comes up. */
  Optional<Scorecard> run(boolean provesOnTheWay) {
    QuickCheck quick = new QuickCheck(judge, drafts, original.seed());
    RewriteSearch search = new RewriteSearch(trail, quick, drafts, target());
    String squeezed = EntryText.of(Lexer.squeeze(trail.last())).text();
    if (original.form().orElseThrow() == Form.LAMBDA) {
      squeezed = EntryText.of(squeezed).withoutClosingSemicolon().text();
    }
    if (!squeezed.equals(trail.last())) {
      if (!quick.passes(squeezed)) {
        return Optional.empty();
      }
      trail.squeeze(squeezed);
    }
    while (deadline.left().compareTo(time.dividedBy(SHORTEST_HUNTS_IN_BUDGET)) > 0) {
      boolean hunting = searchAWhile(search);
      String best = trail.best();
      if (Trail.bytes(best)
          >= survivors.stream()
              .mapToInt(each -> each.text().bytes())
              .min()
              .orElse(original.bytes())) {
        if (hunting) {
          break;
        }
        continue;
      }
      Scorecard card = check(best);
      Optional<Objection> objection = objection(card);
      if (objection.isEmpty() && hunting && provesOnTheWay) {
        objection =
            failure(
                judge.examineThoroughly(new Entry(card.text(), entry.declarations()), List.of()));
      }
      if (objection.isEmpty() && hunting) {
        objection = hunt(card);
      }
      if (objection.isPresent()) {
        List<TestCase> cases = objection.get().cases;
        // The time may run out at any moment, and these must not be offered untried.
        List<Survivor> suspects = List.copyOf(survivors);
        survivors.clear();
        quick.learn(cases);
        suspects.stream().filter(each -> quick.passes(each.text().text())).forEach(survivors::add);
        Optional<Scorecard> refutation = refutationOfOriginal(cases);
        if (refutation.isPresent()) {
          return refutation;
        }
        retreat(best, objection.get(), quick, search);
      }
    }
    return Optional.empty();
  }

  /** Searches up to the next check, and returns whether a hunt is due as well. */
  private boolean searchAWhile(RewriteSearch search) {
    Duration confirmation = checkTime.plus(huntTime());
    Duration spare = deadline.left().minus(confirmation);
    // The safe rewrites save the most, so they are secured first. With no hunt they are all that
    // is tried, since a gamble would only fit the code to the stored cases.
    if (survivors.isEmpty() || !huntable) {
      search.runSafely(Deadline.after(Comparators.max(spare, deadline.left().dividedBy(4))));
      if (!huntable || Trail.bytes(trail.best()) < original.bytes()) {
        return true;
      }
      spare = deadline.left().minus(confirmation);
    }
    // Where it can be, time is kept for a retreat and one more confirmation.
    Duration usable =
        spare.compareTo(confirmation.multipliedBy(2)) > 0 ? spare.minus(confirmation) : spare;
    Duration slice = Comparators.max(time.dividedBy(CHECKS_IN_BUDGET), checkTime.multipliedBy(2));
    boolean last = usable.compareTo(slice.plus(slice.dividedBy(2))) < 0;
    return !search.run(Deadline.after(last ? usable : slice)) || last;
  }

  /** A hunt opens with the check's cases, so a shorter one might finish none of a slow entry's. */
  private Duration huntTime() {
    return Comparators.max(time.dividedBy(HUNTS_IN_BUDGET), checkTime);
  }

  private Target target() {
    int release =
        Math.min(original.release(), entry.declarations().java().orElse(original.release()));
    return new Target(original.form().orElseThrow(), release);
  }

  private Scorecard check(String text) {
    Entry candidate = new Entry(EntryText.of(text), entry.declarations());
    long start = System.nanoTime();
    Scorecard card = judge.examine(candidate, judge.sampling(candidate), counterexamples);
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
    if (!card.form().equals(original.form())
        || !card.convention()
            .map(Convention::delivery)
            .equals(original.convention().map(Convention::delivery))) {
      return Optional.of(new Objection("it takes its input in another way.", List.of()));
    }
    return card.cost().cpuNanos() > SLOWDOWN * original.cost().cpuNanos() + SLACK_MILLIS * 1_000_000
        ? Optional.of(new Objection("it is much slower.", List.of()))
        : Optional.empty();
  }

  /** Hunts a text that passed the check, and keeps it if nothing is found. */
  private Optional<Objection> hunt(Scorecard card) {
    Optional<String> covered = Optional.empty();
    if (huntable) {
      Duration share = Comparators.min(huntTime(), deadline.left());
      Duration length = Comparators.max(share, time.dividedBy(SHORTEST_HUNTS_IN_BUDGET));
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
    survivors.add(new Survivor(card.text(), covered));
    listener.accept(new Event.Confirmed(card.bytes(), covered));
    return Optional.empty();
  }

  private Optional<Scorecard> refutationOfOriginal(List<TestCase> cases) {
    return judge.test(drafts.original(), cases, Policy.EACH_ALONE).passes()
        ? Optional.empty()
        : Optional.of(judge.examine(entry, judge.sampling(entry), cases))
            .filter(card -> !card.passes());
  }

  private void retreat(
      String refuted, Objection objection, QuickCheck quick, RewriteSearch search) {
    counterexamples.addAll(objection.cases);
    if (quick.passes(refuted)) {
      search.ban(
          trail.retreat(refuted, text -> objection(check(text)).isEmpty(), objection.reason));
    } else {
      trail.retreat(refuted, quick::passes, objection.reason);
    }
  }
}
