package dev.birdie.trim;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.convention.Convention;
import dev.birdie.hunt.Hunt;
import dev.birdie.judge.Contender;
import dev.birdie.judge.Deadline;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Judge.Examination;
import dev.birdie.judge.Problem;
import dev.birdie.judge.Ruling;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.TestCase;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.trim.rewrite.Target;
import dev.birdie.trim.syntax.Lexer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;

/**
 * Shares a trim's time between searching and confirming. The search trusts a quick screen, so its
 * best text must then pass the real check and a hunt. If it does not, the counterexample joins the
 * screen, and the search goes back to before the step that was wrong.
 */
final class Campaign {
  private static final int HUNTS_IN_BUDGET = 12;
  private static final int SHORTEST_HUNTS_IN_BUDGET = 40;
  private static final int CHECKS_IN_BUDGET = 6;

  /** A result may take this many times as long as the original, and this much more. */
  private static final int SLOWDOWN = 5;

  private static final long SLACK_MILLIS = 500;

  private final Judge judge;
  private final Entry entry;
  private final Scorecard original;
  private final Builder builder;
  private final Duration time;
  private final Deadline deadline;
  private final Consumer<Event> listener;
  private final Trail trail;
  private final boolean huntable;
  private final List<TestCase> counterexamples = new ArrayList<>();
  private final List<Trimmed.Offer> survivors = new CopyOnWriteArrayList<>();
  private Duration checkTime;

  /** Why a text is not to be offered, and the cases that show it, if any do. */
  private record Objection(String reason, List<TestCase> cases) {}

  Campaign(
      Judge judge,
      Entry entry,
      Examination admission,
      Duration time,
      Deadline deadline,
      Consumer<Event> listener) {
    this.judge = judge;
    this.entry = entry;
    this.time = time;
    this.deadline = deadline;
    this.listener = listener;
    original = admission.scorecard();
    builder = new Builder(admission.contender().orElseThrow(), original.release());
    trail = new Trail(original.text().text(), listener);
    huntable = Hunt.obstacle(judge).isEmpty();
    checkTime = Duration.ofMillis(original.millis());
  }

  static Duration left(Deadline deadline) {
    return Duration.ofNanos(deadline.nanoTime() - System.nanoTime());
  }

  /** The shortest text that has survived so far; any thread may ask. */
  Trimmed.Offer offer() {
    return survivors.stream()
        .min(Comparator.comparingInt(each -> each.after().bytes()))
        .orElse(new Trimmed.Offer(original.text(), original.text(), Optional.empty()));
  }

  Trimmed run(ExecutorService threads) throws InterruptedException, ExecutionException {
    Screen screen = new Screen(judge, builder, original.seed());
    RewriteSearch search = new RewriteSearch(trail, screen, builder, target(), threads);
    String squeezed = EntryText.of(Lexer.squeeze(trail.last())).text();
    if (original.form().orElseThrow() == Form.LAMBDA) {
      squeezed = EntryText.of(squeezed).withoutClosingSemicolon().text();
    }
    if (!squeezed.equals(trail.last())) {
      if (!screen.passes(squeezed)) {
        return offer();
      }
      trail.squeeze(squeezed);
    }
    while (left(deadline).compareTo(time.dividedBy(SHORTEST_HUNTS_IN_BUDGET)) > 0) {
      boolean hunting = searchAWhile(search);
      String best = trail.best();
      if (Trail.bytes(best) >= offer().after().bytes()) {
        if (hunting) {
          break;
        }
        continue;
      }
      Examination examination = check(best);
      Optional<Objection> objection = objection(examination);
      if (objection.isEmpty() && hunting) {
        objection = hunt(examination);
      }
      if (objection.isPresent()) {
        List<TestCase> cases = objection.get().cases;
        // The time may run out at any moment, and these must not be offered untried.
        List<Trimmed.Offer> suspects = List.copyOf(survivors);
        survivors.clear();
        screen.learn(cases);
        suspects.stream()
            .filter(each -> screen.passes(each.after().text()))
            .forEach(survivors::add);
        Optional<Scorecard> refutation = refutationOfOriginal(cases);
        if (refutation.isPresent()) {
          return new Trimmed.Refuted(refutation.get());
        }
        retreat(best, objection.get(), screen, search);
      }
    }
    return offer();
  }

  /** Searches up to the next check, and returns whether a hunt is due as well. */
  private boolean searchAWhile(RewriteSearch search)
      throws InterruptedException, ExecutionException {
    Duration confirmation = checkTime.plus(huntTime());
    Duration spare = left(deadline).minus(confirmation);
    // The safe rewrites save the most, so they are secured first. With no hunt they are all that
    // is tried, since a gamble would only fit the code to the stored cases.
    if (survivors.isEmpty() || !huntable) {
      search.runSafely(Deadline.after(longer(spare, left(deadline).dividedBy(4))));
      if (!huntable || Trail.bytes(trail.best()) < original.bytes()) {
        return true;
      }
      spare = left(deadline).minus(confirmation);
    }
    // Where it can be, time is kept for a retreat and one more confirmation.
    Duration usable =
        spare.compareTo(confirmation.multipliedBy(2)) > 0 ? spare.minus(confirmation) : spare;
    Duration slice = longer(time.dividedBy(CHECKS_IN_BUDGET), checkTime.multipliedBy(2));
    boolean last = usable.compareTo(slice.plus(slice.dividedBy(2))) < 0;
    return !search.run(Deadline.after(last ? usable : slice)) || last;
  }

  /** A hunt opens with the check's cases, so a shorter one might finish none of a slow entry's. */
  private Duration huntTime() {
    return longer(time.dividedBy(HUNTS_IN_BUDGET), checkTime);
  }

  private static Duration longer(Duration one, Duration other) {
    return one.compareTo(other) > 0 ? one : other;
  }

  private Target target() {
    int release =
        Math.min(original.release(), entry.declarations().java().orElse(original.release()));
    return new Target(original.form().orElseThrow(), release);
  }

  private Examination check(String text) {
    Entry candidate = new Entry(EntryText.of(text), entry.declarations());
    long start = System.nanoTime();
    Examination examination = judge.examine(candidate, judge.sampling(candidate), counterexamples);
    if (examination.scorecard().passes()) {
      checkTime = Duration.ofNanos(System.nanoTime() - start);
    }
    return examination;
  }

  private Optional<Objection> objection(Examination examination) {
    Scorecard card = examination.scorecard();
    if (!card.passes()) {
      return Optional.of(new Objection("it " + card.summary(), failedCases(card)));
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

  private List<TestCase> failedCases(Scorecard card) {
    Problem problem = card.problem().orElseThrow();
    if (problem instanceof Problem.FailedCase failed) {
      return List.of(
          TestCase.generated(
              failed.label(), failed.input().getBytes(UTF_8), failed.expected().getBytes(UTF_8)));
    }
    return judge.storedCases().stream()
        .filter(each -> problem.equals(new Problem.FailedSecret(each.label())))
        .toList();
  }

  /** Hunts a text that passed the check, and keeps it if nothing is found. */
  private Optional<Objection> hunt(Examination examination) {
    Scorecard card = examination.scorecard();
    Optional<String> covered = Optional.empty();
    if (huntable) {
      Duration share = Collections.min(List.of(huntTime(), left(deadline)));
      Duration length = longer(share, time.dividedBy(SHORTEST_HUNTS_IN_BUDGET));
      Hunt.Result result =
          new Hunt(judge, examination.contender().orElseThrow()).run(length, card.seed(), p -> {});
      if (result.counterexample().isPresent()) {
        return Optional.of(new Objection("a hunt found a counterexample.", result.cases()));
      }
      if (result.tried() == 0) {
        return Optional.empty();
      }
      covered = Optional.of(result.covered());
    }
    survivors.add(new Trimmed.Offer(original.text(), card.text(), covered));
    listener.accept(new Event.Confirmed(card.bytes(), covered));
    return Optional.empty();
  }

  private Optional<Scorecard> refutationOfOriginal(List<TestCase> cases) {
    List<Ruling> failures = new ArrayList<>();
    Contender contender = builder.original();
    contender.play(
        cases.iterator(),
        (testCase, answer) -> {
          Ruling ruling = judge.referee().rule(contender, testCase, answer);
          return ruling.passed() || !failures.add(ruling);
        });
    return failures.isEmpty()
        ? Optional.empty()
        : Optional.of(judge.examine(entry, judge.sampling(entry), cases).scorecard())
            .filter(card -> !card.passes());
  }

  private void retreat(String refuted, Objection objection, Screen screen, RewriteSearch search) {
    counterexamples.addAll(objection.cases);
    if (screen.passes(refuted)) {
      search.ban(
          trail.retreat(refuted, text -> objection(check(text)).isEmpty(), objection.reason));
    } else {
      trail.retreat(refuted, screen::passes, objection.reason);
    }
  }
}
