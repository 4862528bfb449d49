package dev.birdie.judge;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import dev.birdie.convention.Convention;
import dev.birdie.course.Course;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.engine.BuildCache;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Invocation.Side;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Judges entries to one puzzle. It is thread-safe, and reads the puzzle's files once: make a new
 * one when they change. A broken course is a {@link BadInputException}, never a verdict.
 */
public final class Judge {
  /** The verdict is settled by then; this only bounds the search for a better example. */
  private static final Duration TIME_TO_DIAGNOSE = Duration.ofSeconds(2);

  private static final int EXPLAINED_INPUT_BYTES = 500;
  private static final int EXPLANATION_LINES = 60;

  private final Engine engine;
  private final Puzzle puzzle;
  private final String salt;
  private final Supplier<List<TestCase>> stored;
  private final Supplier<String> fingerprint =
      Suppliers.memoize(() -> fingerprint(BuildCache.get().buildId()));
  private final Referee referee;
  private final Oracle oracle;
  private final Inputs inputs;

  /** A scorecard, and the entry ready to be given more cases if it could be run at all. */
  public record Examination(Scorecard scorecard, Optional<Contender> contender) {}

  /** With a {@code salt}, golfers cannot work out their generated cases. */
  public Judge(Engine engine, Puzzle puzzle, String salt) {
    this.engine = engine;
    this.puzzle = puzzle;
    this.salt = salt;
    stored = Suppliers.memoize(() -> TestCase.of(puzzle.cases()));
    referee = new Referee(puzzle.settings(), new Helper(engine, puzzle, Role.CHECKER));
    oracle =
        new Oracle(
            engine, puzzle, referee, Suppliers.memoize(() -> TestCase.of(puzzle.answered())));
    inputs = new Inputs(engine, puzzle);
  }

  public Judge(Engine engine, Puzzle puzzle) {
    this(engine, puzzle, "");
  }

  public static Judge of(Engine engine, Course course, String puzzle) {
    return new Judge(engine, course.puzzle(puzzle), SeedSalt.of(course));
  }

  /** A hash of all that can change a verdict, other than the entry and what it declared. */
  public String fingerprint() {
    return fingerprint.get();
  }

  public Engine engine() {
    return engine;
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  public List<TestCase> storedCases() {
    return stored.get();
  }

  public Referee referee() {
    return referee;
  }

  public Oracle oracle() {
    return oracle;
  }

  public Inputs inputs() {
    return inputs;
  }

  /** Whether the puzzle has generated cases: that takes a reference, and inputs to give it. */
  public boolean generates() {
    return oracle.exists() && inputs.generates();
  }

  /** The generated cases that an entry is ranked by. */
  public Sampling sampling(Entry entry) {
    return new Sampling(puzzle.settings().generatedCases(), Sampling.seedOf(entry.text(), salt));
  }

  /** Throws if an entry declares what this puzzle does not allow. */
  public void requireValid(Entry entry) {
    new Candidate(engine, Side.ENTRY, puzzle.settings(), entry, stored);
  }

  /** The text that a scorecard would count, found without running anything. */
  public EntryText counted(Entry entry) {
    Candidate candidate = new Candidate(engine, Side.ENTRY, puzzle.settings(), entry, stored);
    candidate.compile();
    return candidate.counted();
  }

  public Scorecard judge(Entry entry) {
    return judge(entry, sampling(entry));
  }

  /** Judges an entry and, if it fails, looks for the simplest case that shows it. */
  public Scorecard judge(Entry entry, Sampling sampling) {
    return hear(Side.ENTRY, entry, sampling, List.of(), this::diagnose).scorecard();
  }

  /** Gives the verdict that {@link #judge} would, but stops at the first failing case. */
  public Examination examine(Entry entry) {
    return examine(entry, sampling(entry), List.of());
  }

  /** As {@link #examine(Entry)}, with {@code extra} cases after the stored ones. */
  public Examination examine(Entry entry, Sampling sampling, List<TestCase> extra) {
    return hear(Side.ENTRY, entry, sampling, extra, Judge::firstFailure);
  }

  /** Whether the reference gives the stored answers. */
  public Scorecard examineReference() {
    return hear(Side.COURSE, oracle.entry(), new Sampling(0, 0), List.of(), Judge::firstFailure)
        .scorecard();
  }

  /** A failure as it is shown, with the explanation of its answer when that is small. */
  public Problem present(Ruling failure) {
    TestCase testCase = failure.testCase();
    Optional<String> explanation = Optional.empty();
    if (!testCase.isSecret() && testCase.input().length <= EXPLAINED_INPUT_BYTES) {
      try {
        explanation = oracle.explain(testCase.input());
      } catch (BadInputException brokenExplainer) {
        // The verdict does not depend on it, and `explain` reports what is wrong.
      }
    }
    return Problem.of(failure, explanation.filter(e -> e.lines().count() <= EXPLANATION_LINES));
  }

  private Examination hear(
      Side side,
      Entry entry,
      Sampling sampling,
      List<TestCase> extra,
      Function<Trial, Problem> diagnosis) {
    Candidate candidate = new Candidate(engine, side, puzzle.settings(), entry, stored);
    Supplier<List<TestCase>> generated = startGenerating(sampling);
    Optional<Problem> problem = candidate.compile();
    Optional<Trial> trial = Optional.empty();
    if (problem.isEmpty()) {
      Iterable<TestCase> cases =
          Iterables.concat(stored.get(), extra, () -> generated.get().iterator());
      trial = Optional.of(candidate.audition(referee, cases));
      trial.get().failure().ifPresent(failure -> oracle.requireFair(failure.testCase()));
      problem = trial.filter(held -> held.failure().isPresent()).map(diagnosis);
    }
    Optional<Contender> contender = trial.map(Trial::contender);
    Optional<Convention> convention = contender.map(Contender::convention);
    Verdict unrun =
        problem.orElse(null) instanceof Problem.CompileErrors
            ? Verdict.COMPILE_ERROR
            : Verdict.REFUSED;
    Scorecard scorecard =
        new Scorecard(
            trial.map(Trial::verdict).orElse(unrun),
            candidate.counted(),
            convention.map(Convention::form).or(candidate::form),
            convention,
            candidate.release(),
            trial.map(Trial::scores).orElse(List.of()),
            stored.get().size() + extra.size() + generated.get().size(),
            generated.get().size(),
            sampling.seed(),
            problem);
    return new Examination(scorecard, contender);
  }

  /** The reference answers in its own process while the entry compiles. */
  private Supplier<List<TestCase>> startGenerating(Sampling sampling) {
    if (sampling.count() == 0 || !generates()) {
      return List::of;
    }
    CompletableFuture<List<TestCase>> cases =
        CompletableFuture.supplyAsync(() -> generate(sampling), engine.threads());
    return () -> {
      try {
        return cases.join();
      } catch (CompletionException e) {
        Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
        throw e;
      }
    };
  }

  private List<TestCase> generate(Sampling sampling) {
    SplittableRandom random = new SplittableRandom(sampling.seed());
    List<byte[]> drawn = Inputs.encode(inputs.generate(random, 0, sampling.count()));
    return oracle.answer(drawn, index -> "generated #" + (index + 1));
  }

  String fingerprint(String buildId) {
    String context = String.join("\n", puzzle.fingerprint(), salt, engine.jdk().stamp(), buildId);
    return Hashing.sha256().hashUnencodedChars(context).toString();
  }

  private static Problem firstFailure(Trial trial) {
    return Problem.of(trial.failure().orElseThrow(), Optional.empty());
  }

  private Problem diagnose(Trial trial) {
    trial.goOn(Deadline.after(TIME_TO_DIAGNOSE));
    Ruling failure = trial.failure().orElseThrow();
    if (failure.testCase().origin() == TestCase.Origin.GENERATED
        && failure.verdict() != Verdict.NOT_REUSABLE) {
      failure =
          new Shrinker(this, trial.contender()).shrink(failure, Deadline.after(TIME_TO_DIAGNOSE));
    }
    return present(failure);
  }
}
