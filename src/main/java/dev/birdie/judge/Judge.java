package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.birdie.course.Course;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Jdk;
import dev.birdie.engine.Side;
import dev.birdie.job.Deadline;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.helpers.Inputs;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.source.EntryText;
import dev.birdie.worker.protocol.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;

/**
 * Judges entries to one puzzle, as it was when it was read. It is thread-safe. A broken course is a
 * {@link BrokenCourseException}, never a verdict.
 */
public final class Judge {
  private final Puzzle puzzle;
  private final String salt;
  private final Jdk jdk;
  private final PuzzleCompiler compiler;
  private final Tester tester;
  private final Oracle oracle;
  private final Inputs inputs;
  private final Explainer explainer;
  private final Shrinker shrinker;
  private final Prover prover;
  private final Examiner examiner;

  /** With a {@code salt}, golfers cannot work out their generated cases. */
  public Judge(Engine engine, Puzzle puzzle, String salt) {
    this(engine, puzzle, salt, Side.COURSE);
  }

  private Judge(Engine engine, Puzzle puzzle, String salt, Side referenceSide) {
    this.puzzle = puzzle;
    this.salt = salt;
    jdk = engine.jdk();
    compiler = new PuzzleCompiler(engine, puzzle, Side.ENTRY);
    tester =
        new Tester(
            engine,
            puzzle.settings().rules(),
            puzzle.settings().site(),
            AnswerCheck.of(engine, puzzle),
            Referee.of(engine, puzzle));
    oracle = new Oracle(engine, puzzle, tester, referenceSide);
    inputs = new Inputs(engine, puzzle);
    explainer = new Explainer(engine, puzzle);
    shrinker = new Shrinker(puzzle, tester, inputs, oracle);
    prover = new Prover(engine, puzzle, salt, tester, oracle, inputs);
    examiner = new Examiner(compiler, tester, oracle, inputs, prover, explainer);
  }

  public Judge(Engine engine, Puzzle puzzle) {
    this(engine, puzzle, "");
  }

  public static Judge of(Engine engine, Course course, String puzzle) {
    return new Judge(engine, course.puzzle(puzzle), course.seedSalt());
  }

  /** The judge of the same puzzle, were this entry its reference; it stays in entries' workers. */
  public Judge withReference(Engine engine, Entry entry) {
    return new Judge(
        engine, puzzle.withSolver(entry.text(), entry.declarations()), salt, Side.ENTRY);
  }

  /** The judge of the same puzzle, were its secret cases not there. */
  public Judge withoutSecrets(Engine engine) {
    return puzzle.hasSecretCases()
        ? new Judge(engine, puzzle.withOnly(each -> !each.isSecret()), salt)
        : this;
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  /** Names all that can change a verdict, other than the entry and the build of Birdie. */
  public String fingerprint() {
    return Hashing.sha256()
        .hashString(String.join("\n", puzzle.fingerprint(), salt, jdk.stamp()), UTF_8)
        .toString();
  }

  /** As {@link #fingerprint}, less the stored cases. */
  public String rulesFingerprint() {
    return String.join("\n", puzzle.hashes().get().rules(), salt, jdk.stamp());
  }

  /**
   * While this stays the same and cases are only added, a verdict stands on all the others. It
   * throws if the reference is needed and does not pass the stored cases.
   */
  public String basis() {
    return prover.basis();
  }

  /** Whether a case that is added could allow a convention that was barred for some entry. */
  public boolean hasBarredAConvention() {
    return examiner.hasBarredAConvention();
  }

  /** The generated cases of an entry's quick check; the same for a lambda with its semicolon. */
  public Sampling sampling(Entry entry) {
    return new Sampling(
        puzzle.settings().generatedCases(),
        Sampling.seedOf(entry.text().withoutClosingSemicolon().text(), salt));
  }

  /** A salted seed for inputs that golfers must not be able to work out. */
  public long hiddenSeed(String purpose) {
    return Sampling.hiddenSeed(purpose, salt);
  }

  /** Throws if an entry declares what this puzzle does not allow. */
  public void requireValid(Entry entry) {
    compiler.conventions(entry);
  }

  /** The text that a scorecard would count, found without running anything. */
  public EntryText counted(Entry entry) {
    return compiler.compile(entry).text();
  }

  /** The quick verdict of {@code check}. */
  public Scorecard judge(Entry entry) {
    return judge(entry, sampling(entry));
  }

  /** The verdict that an entry is stored and ranked by. */
  public Scorecard judgeThoroughly(Entry entry) {
    return judge(entry, sampling(entry).thorough());
  }

  /** Judges an entry and, if it fails, looks for the simplest case that shows it. */
  public Scorecard judge(Entry entry, Sampling sampling) {
    return examiner.examine(entry, sampling, List.of(), true);
  }

  /** The thorough verdict, given that on all but the secret cases. */
  public Scorecard addSecrets(Entry entry, Scorecard open) {
    return examiner.addSecrets(entry, open, sampling(entry).thorough(), List.of());
  }

  /** Gives the verdict that {@link #judge} would, but stops at the first failing case. */
  public Scorecard examine(Entry entry) {
    return examine(entry, sampling(entry), List.of());
  }

  /** As {@link #examine(Entry)}, with {@code extra} cases after the stored ones. */
  public Scorecard examine(Entry entry, Sampling sampling, List<TestCase> extra) {
    return examiner.examine(entry, sampling, extra, false);
  }

  /** Gives the verdict that {@link #judgeThoroughly} would, with these cases stored too. */
  public Scorecard examineThoroughly(Entry entry, List<TestCase> extra) {
    return examine(entry, sampling(entry).thorough(), extra);
  }

  /** Runs every stored case, secret ones too, and does not stop at a failure. */
  public Scorecard onEveryCase(Entry entry) {
    return examiner.onEveryCase(entry);
  }

  /** Whether the reference gives the stored answers; throws if it then fails on new inputs. */
  public Scorecard examineReference() {
    int stored = puzzle.cases().size();
    Scorecard card = oracle.scorecard().outOf(stored, 0, 0);
    if (card.passes()) {
      examiner.typicalCases();
      prover.cases();
    }
    return card;
  }

  /** The proving set, the most telling cases first; it is made, or read from the cache, once. */
  public List<TestCase> provingCases() {
    return prover.cases();
  }

  /** The reference, ready to be given cases; throws if it does not pass the stored ones. */
  public BoundEntry reference() {
    return oracle.reference();
  }

  /** Whether this machine lets such code run. */
  public boolean mayRun(BoundEntry entry) {
    return compiler.engine().refusal(entry.program()).isEmpty();
  }

  /** Tests an entry whose convention is known. */
  public Scorecard test(BoundEntry entry, Iterable<TestCase> cases, Policy policy) {
    return tester.test(entry, cases, policy);
  }

  /** Judges a run of one case that was made elsewhere. */
  public Scorecard score(BoundEntry entry, TestCase testCase, Outcome outcome) {
    return tester.score(entry, testCase, outcome);
  }

  /** One case of a puzzle that has a referee. */
  Trial play(BoundEntry entry, TestCase testCase) {
    Referee.Play play = tester.referee().orElseThrow().play(entry, testCase, cost -> {});
    return new Trial(
        entry,
        play.outcome(),
        Optional.of(tester.score(entry, testCase, play)),
        false,
        Optional.of(play.transcript()));
  }

  /** A failure of the same kind that is as small as can be found by the deadline. */
  public FailedCase shrink(BoundEntry entry, FailedCase failure, Deadline deadline) {
    return shrinker.shrink(entry, failure, deadline);
  }

  /** A failure with the explanation of its answer, when that is small. */
  public FailedCase explained(FailedCase failure) {
    return explainer.explained(failure);
  }

  /** Why the answer to an input is what it is, if the puzzle has an explainer. */
  public Optional<String> explain(String input) {
    return explainer.explain(input);
  }

  /** The inputs of these generated cases. */
  public List<String> sample(Sampling sampling) {
    return inputs.sample(sampling.count(), sampling.seed());
  }

  /** Up to {@code count} valid inputs; the first indexes are the smallest and the corner cases. */
  public List<String> generate(SplittableRandom random, int firstIndex, int count) {
    return inputs.generate(random, firstIndex, count);
  }

  /** Valid inputs that hold some of these constants, or numbers near them. */
  public List<String> holding(List<String> constants) {
    return inputs.holding(constants);
  }

  /** Those that the puzzle's validator accepts, of inputs that already fit the shape. */
  public List<String> keepValid(List<String> candidates) {
    return inputs.keepValid(candidates);
  }

  /** Why an input is not valid, if it is not. */
  public Optional<String> whyInvalid(String input) {
    return inputs.problem(input);
  }

  /** Why a stored case's input is not valid, under the arguments of its group, if it is not. */
  public Optional<String> whyInvalid(TestCase stored) {
    return inputs.problem(stored);
  }

  /** Has the reference make a case of each valid input, labelled by its index. */
  public List<TestCase> answer(List<String> valid, IntFunction<String> label) {
    return oracle.answer(valid, label);
  }

  public TestCase answer(String valid) {
    return answer(List.of(valid), index -> "the input").get(0);
  }

  /** As {@link #answer}, but leaves out the inputs that the reference cannot answer. */
  public List<TestCase> answerWherePossible(List<String> valid, String label) {
    return oracle.answerWherePossible(valid, label);
  }

  /** As {@link #answer}, and tells which of the reference's branches each case takes. */
  public List<TestCase> answerTracing(
      List<String> valid, String label, BiConsumer<TestCase, Outcome> traces) {
    return oracle.answerTracing(valid, label, traces);
  }
}
