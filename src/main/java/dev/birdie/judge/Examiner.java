package dev.birdie.judge;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.job.Job;
import dev.birdie.judge.PuzzleCompiler.CompiledEntry;
import dev.birdie.judge.Scorecard.CaseScore;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.helpers.Inputs;
import dev.birdie.worker.protocol.Cost;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Takes an entry from its text to its scorecard. */
final class Examiner {
  private final Puzzle puzzle;
  private final PuzzleCompiler compiler;
  private final Tester tester;
  private final Oracle oracle;
  private final Inputs inputs;
  private final Prover prover;
  private final Explainer explainer;
  private final IdentityRule identity;

  /** What a candidate must also pass, once it has passed these cases. */
  private interface Onwards {
    Scorecard from(Scorecard quick, Iterable<TestCase> cases);
  }

  Examiner(
      PuzzleCompiler compiler,
      Tester tester,
      Oracle oracle,
      Inputs inputs,
      Prover prover,
      Explainer explainer) {
    this.compiler = compiler;
    this.tester = tester;
    this.oracle = oracle;
    this.inputs = inputs;
    this.prover = prover;
    this.explainer = explainer;
    puzzle = compiler.puzzle();
    Supplier<List<TestCase>> typical = Suppliers.memoize(this::typicalCases);
    identity =
        new IdentityRule(
            tester,
            Iterables.concat(
                puzzle.answered(),
                () -> typical.get().iterator(),
                () -> prover.cases().iterator()));
  }

  boolean hasBarredAConvention() {
    return identity.hasBarred();
  }

  /** As many generated cases as an entry gets, from a fixed seed. */
  List<TestCase> typicalCases() {
    return generate(new Sampling(puzzle.settings().generatedCases(), 0));
  }

  /**
   * With {@code diagnoses}, a failure is followed by a search for the simplest case that shows it.
   */
  Scorecard examine(Entry entry, Sampling sampling, List<TestCase> extra, boolean diagnoses) {
    if (sampling.isThorough() && sampling.takesSecrets()) {
      Scorecard card =
          addSecrets(
              entry, examine(entry, sampling.withoutSecrets(), extra, diagnoses), sampling, extra);
      boolean lacksScore =
          diagnoses && card.score().isEmpty() && puzzle.settings().judging().isScored();
      return lacksScore
          ? card.withScoreOf(examine(entry, Sampling.STORED_ONLY, List.of(), false))
          : card;
    }
    return examine(
        entry,
        sampling,
        extra,
        diagnoses,
        (quick, cases) ->
            sampling.isThorough()
                ? prover.prove(quick, cases)
                : prover.repeat(quick, cases, sampling.count()));
  }

  /**
   * Goes on from a thorough verdict on the open cases, and keeps its figures. Any that were taken
   * after a secret case could tell of it, since an entry can leave a message in the clock.
   */
  Scorecard addSecrets(Entry entry, Scorecard open, Sampling sampling, List<TestCase> extra) {
    List<TestCase> secrets = puzzle.cases().stream().filter(TestCase::isSecret).toList();
    if (!open.passes() || secrets.isEmpty()) {
      return open.withUnrun(secrets.size());
    }
    // One convention must pass them all, and it need not be the first that passed the others.
    Scorecard whole =
        examine(
            entry,
            sampling,
            extra,
            false,
            (quick, cases) -> {
              Scorecard proved =
                  quick.convention().equals(open.convention()) ? quick : prover.prove(quick, cases);
              return proved.passes()
                  ? prover.repeat(proved, secrets, quick.passed() + sampling.count())
                  : proved;
            });
    return open.withSecretsOf(whole);
  }

  private Scorecard examine(
      Entry entry, Sampling sampling, List<TestCase> extra, boolean diagnoses, Onwards onwards) {
    compiler.conventions(entry);
    List<TestCase> stored = new ArrayList<>(puzzle.cases());
    stored.removeIf(each -> each.isSecret() && !sampling.takesSecrets());
    stored.addAll(extra);
    // The reference answers in its own process while the entry compiles.
    Job<List<TestCase>> generated = Job.start(progress -> generate(sampling));
    try {
      CompiledEntry compiled = compiler.compile(entry);
      Scorecard card = compiled.unrun();
      int drawn = puzzle.generatesCases() ? sampling.count() : 0;
      if (card.passes()) {
        Iterable<TestCase> cases = Iterables.concat(stored, () -> generated.await().iterator());
        card = search(entry, compiled, onwards, cases, diagnoses);
        drawn = generated.await().size();
        boolean hasAll = stored.size() - extra.size() == puzzle.cases().size();
        card = hasAll && puzzle.settings().judging().isScored() ? scored(card) : card;
      }
      card = card.outOf(stored.size(), drawn, sampling.seed());
      return sampling.isThorough() && card.proof().isEmpty() ? card.with(Proof.UNREACHED) : card;
    } finally {
      generated.cancelSoon();
    }
  }

  Scorecard onEveryCase(Entry entry) {
    Scorecard first = examine(entry, Sampling.STORED_ONLY, List.of(), false);
    if (first.entry().isEmpty()) {
      return first;
    }
    Map<String, CaseScore> byLabel = new HashMap<>();
    first.cases().forEach(each -> byLabel.putIfAbsent(each.label(), each));
    List<TestCase> rest =
        puzzle.cases().stream().filter(each -> !byLabel.containsKey(each.label())).toList();
    tester
        .testEach(first.entry().get(), rest)
        .cases()
        .forEach(each -> byLabel.put(each.label(), each));
    List<CaseScore> all =
        puzzle.cases().stream().map(each -> requireNonNull(byLabel.get(each.label()))).toList();
    return first.running(all, first.score().map(any -> new Scorer(puzzle, all).total()));
  }

  /**
   * Goes on past a failure, to the cases that can still add to the score, within the total time.
   */
  private Scorecard scored(Scorecard card) {
    List<CaseScore> all = new ArrayList<>(card.cases());
    BoundEntry entry = card.entry().orElseThrow().caseByCase();
    Cost spent = card.cost();
    while (true) {
      Scorer scorer = new Scorer(puzzle, all);
      List<TestCase> needed = puzzle.cases().stream().filter(scorer::needs).toList();
      if (needed.isEmpty()
          || spent.cpuNanos() + spent.asleepNanos() > entry.limits().totalTime().toNanos()) {
        return card.running(all, Optional.of(scorer.total()));
      }
      Scorecard more = tester.test(entry, needed, Policy.EACH_ALONE);
      all.addAll(more.cases());
      spent = spent.plus(more.cost());
    }
  }

  private Scorecard search(
      Entry entry,
      CompiledEntry compiled,
      Onwards onwards,
      Iterable<TestCase> cases,
      boolean diagnoses) {
    AtomicBoolean anyBarred = new AtomicBoolean();
    List<BoundEntry> tried = new ArrayList<>();
    Iterable<BoundEntry> offered =
        Iterables.filter(
            compiled.candidates(),
            each -> {
              boolean barred = identity.bars(each.convention());
              anyBarred.compareAndSet(false, barred);
              return !barred && tried.add(each);
            });
    Scorecard first =
        new ConventionSearch(tester, cases, quick -> onwards.from(quick, cases)).best(offered);
    first.culprit(cases).ifPresent(oracle::requireFair);
    Scorecard card =
        diagnoses && !first.passes()
            ? new Diagnosis(tester, new Shrinker(puzzle, tester, inputs, oracle), cases)
                .of(first, tried)
            : first;
    return card.failedCase()
        .map(
            failed ->
                failed.noting(
                    Hints.about(
                        card.entry().orElseThrow(),
                        failed,
                        puzzle.settings(),
                        entry.declarations())))
        .map(failed -> anyBarred.get() ? failed.noting(Hints.BARRED) : failed)
        .map(failed -> card.failing(diagnoses ? explainer.explained(failed) : failed))
        .orElse(card);
  }

  private List<TestCase> generate(Sampling sampling) {
    return sampling.count() == 0 || !puzzle.generatesCases()
        ? List.of()
        : oracle.answer(
            inputs.sample(sampling.count(), sampling.seed()), index -> "generated #" + (index + 1));
  }
}
