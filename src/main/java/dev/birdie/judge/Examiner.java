package dev.birdie.judge;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.job.Job;
import dev.birdie.judge.PuzzleCompiler.CompiledEntry;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.helpers.Inputs;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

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
        card = search(entry, compiled, sampling, cases, diagnoses);
        drawn = generated.await().size();
      }
      card = card.outOf(stored.size(), drawn, sampling.seed());
      return sampling.isThorough() && card.proof().isEmpty() ? card.with(Proof.UNREACHED) : card;
    } finally {
      generated.cancelSoon();
    }
  }

  private Scorecard search(
      Entry entry,
      CompiledEntry compiled,
      Sampling sampling,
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
    UnaryOperator<Scorecard> onwards =
        quick ->
            sampling.isThorough()
                ? prover.prove(quick, cases)
                : prover.repeat(quick, cases, sampling.count());
    Scorecard first = new ConventionSearch(tester, cases, onwards).best(offered);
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
