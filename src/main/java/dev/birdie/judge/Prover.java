package dev.birdie.judge;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Engine;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.helpers.Inputs;
import dev.birdie.worker.protocol.Lane;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Takes an entry that has passed the quick cases on to a thorough verdict. */
final class Prover {
  /** Bytecode does not show all chance, so every entry gets these if it is quick enough. */
  private static final int RUNS = 10_000;

  /** A slow entry that sees chance gets longer for these. A fault of 2% passes one time in 400. */
  private static final int LEAST_RUNS = 300;

  /** An order that is right in every other JVM gets through one time in 65,536. */
  private static final int JVMS = 16;

  private static final int CASES_IN_A_JVM = 500;

  private final Engine engine;
  private final Puzzle puzzle;
  private final String salt;
  private final Tester tester;
  private final Oracle oracle;
  private final Inputs inputs;
  private final Duration budget;
  private final Supplier<ProvingSet> set = Suppliers.memoize(this::load);
  private final Supplier<List<TestCase>> setCases = Suppliers.memoize(() -> set.get().cases());

  Prover(Engine engine, Puzzle puzzle, String salt, Tester tester, Oracle oracle, Inputs inputs) {
    this.engine = engine;
    this.puzzle = puzzle;
    this.salt = salt;
    this.tester = tester;
    this.oracle = oracle;
    this.inputs = inputs;
    budget = puzzle.settings().proving().budget();
  }

  /** Throws if the puzzle's programs fail on the set's inputs. */
  List<TestCase> cases() {
    return setCases.get();
  }

  /** Names what the stored cases have to say in the inputs and answers that are not stored. */
  String basis() {
    if (!puzzle.generatesCases() && !puzzle.hasProvingSet()) {
      return "";
    }
    return oracle.convention() + (puzzle.makesInputs() ? "" : inputs.bases());
  }

  /** All that a quick check adds: an entry that sees chance gets at least so many runs. */
  Scorecard repeat(Scorecard quick, Iterable<TestCase> cases, int runs) {
    BoundEntry entry = quick.entry().orElseThrow().withoutTotalTime();
    return entry.seesChance()
        ? quick.followedBy(again(entry, cases, runs - quick.passed(), budget.dividedBy(10)))
        : quick;
  }

  Scorecard prove(Scorecard quick, Iterable<TestCase> quickCases) {
    BoundEntry entry = quick.entry().orElseThrow().withoutTotalTime();
    Scorecard card =
        quick.followedBy(
            tester.test(
                entry, holdingItsConstants(entry), Policy.FULL.within(budget.dividedBy(4))));
    if (!card.passes()) {
      return card;
    }
    Scorecard onSet = tester.test(entry, cases(), Policy.FULL.within(budget));
    // With no course, the bounds of the inputs are only those of the examples.
    boolean isWhole = set.get().isWhole() && (!puzzle.isLoose() || cases().isEmpty());
    Proof proof = new Proof(onSet.passed(), cases().size(), isWhole, entry.seesChance(), 0);
    card = card.followedBy(onSet).with(proof);
    Iterable<TestCase> all = Iterables.concat(quickCases, Iterables.limit(cases(), onSet.passed()));
    int runs = quick.passed() + onSet.passed();
    if (card.passes() && entry.seesChance()) {
      return againstChance(card, entry, all, runs);
    }
    boolean isQuick = quick.cost().plus(onSet.cost()).effortNanos() < budget.toNanos() / 10;
    return card.passes() && isQuick
        ? card.followedBy(again(entry, all, RUNS - runs, budget.dividedBy(10)))
        : card;
  }

  private Scorecard againstChance(
      Scorecard passed, BoundEntry entry, Iterable<TestCase> cases, int runsSoFar) {
    List<IntFunction<Scorecard>> rounds = new ArrayList<>();
    rounds.add(runs -> again(entry, cases, RUNS - runs, budget));
    rounds.add(
        runs ->
            again(
                entry,
                cases,
                LEAST_RUNS - runs,
                puzzle.settings().limits().totalTime().dividedBy(2)));
    // In the fresh lane every run has had a JVM of its own.
    for (int jvm = 0; jvm < JVMS && entry.program().lane() != Lane.FRESH; jvm++) {
      rounds.add(
          runs ->
              tester
                  .inNewJvms()
                  .test(
                      entry,
                      Iterables.limit(cases, CASES_IN_A_JVM),
                      Policy.EACH_ALONE.within(budget.dividedBy(JVMS))));
    }
    int runs = runsSoFar;
    for (IntFunction<Scorecard> round : rounds) {
      Scorecard card = round.apply(runs);
      if (!card.passes()) {
        return passed.followedBy(card);
      }
      runs += card.passed();
    }
    Proof proof = passed.proof().orElseThrow();
    return passed.with(new Proof(proof.passed(), proof.size(), proof.isWhole(), true, runs));
  }

  private Scorecard again(BoundEntry entry, Iterable<TestCase> cases, int runs, Duration within) {
    return tester.test(
        entry,
        Iterables.limit(Iterables.cycle(cases), Math.max(0, runs)),
        Policy.EACH_ALONE.within(within));
  }

  /** The entry chooses these, so one that the reference cannot answer must not break the course. */
  private List<TestCase> holdingItsConstants(BoundEntry entry) {
    return puzzle.hasProvingSet()
        ? oracle.answerWherePossible(
            inputs.holding(entry.program().inspection().constants()),
            "an input made from its constants")
        : List.of();
  }

  private ProvingSet load() {
    if (!puzzle.hasProvingSet()) {
      return new ProvingSet(
          List.of(), List.of(), puzzle.settings().shape().isNone() && !puzzle.makesInputs());
    }
    long seed = Sampling.hiddenSeed("proving", salt);
    return engine
        .cache()
        .section(
            ProvingSet.class,
            puzzle.directory().toUri().toString(),
            puzzle.hashes().get().rules() + salt + engine.jdk().stamp() + basis())
        .get(
            "",
            () -> new ProvingSetMaker(puzzle, oracle, new Inputs(engine, puzzle), seed).make(),
            made -> true);
  }
}
