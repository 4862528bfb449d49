package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Bytes;
import dev.birdie.course.CourseProgram;
import dev.birdie.course.Language;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Side;
import dev.birdie.judge.PuzzleCompiler.CompiledEntry;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.binding.CaseRunner;
import dev.birdie.judge.helpers.Helper;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.source.Form;
import dev.birdie.source.UsageException;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A puzzle's reference solver. Its faults are the course's, never an entry's. */
final class Oracle {
  private static final int QUOTED_INPUT_CHARS = 500;
  private static final int OPENING_CASES = 10;
  private static final BiConsumer<TestCase, Outcome> IGNORED = (testCase, outcome) -> {};

  private final Engine engine;
  private final Puzzle puzzle;
  private final Tester tester;
  private final Side side;
  private final Supplier<CompiledEntry> compiled = Suppliers.memoize(this::compile);
  private final Supplier<Choice> choice = Suppliers.memoize(this::choose);
  private final Supplier<UnaryOperator<byte[]>> storing = Suppliers.memoize(this::findStoring);

  /**
   * The reference's convention, by its place among the candidates.
   *
   * @param endsAbruptly whether the opening cases all end in an exception, so that any may
   */
  record Choice(int candidate, boolean endsAbruptly) {}

  Oracle(Engine engine, Puzzle puzzle, Tester tester, Side side) {
    this.side = side;
    this.engine = engine;
    this.puzzle = puzzle;
    this.tester = tester;
  }

  /** The reference, under the convention of its {@link #scorecard}; throws if that is no pass. */
  BoundEntry reference() {
    return Iterables.get(compiled.get().candidates(), choice.get().candidate());
  }

  /** Names the convention that it answers under. */
  String convention() {
    return choice.get().candidate() + " " + choice.get().endsAbruptly();
  }

  /** Makes a case of each valid input, labelled by its index. */
  List<TestCase> answer(List<String> inputs, IntFunction<String> label) {
    return answer(reference(), inputs, label, IGNORED, this::failOn);
  }

  private UnaryOperator<byte[]> findStoring() {
    List<byte[]> examples = Lists.transform(puzzle.answered(), TestCase::expected);
    return puzzle
        .settings()
        .comparison()
        .storing(examples, reference().convention().call().answerAt() == Call.PRINTED);
  }

  private void failOn(TestCase question, Outcome outcome) {
    String quoted = Ascii.truncate(question.inputText(), QUOTED_INPUT_CHARS, "");
    String why = Helper.whyItEnded(reference().invocation(), outcome);
    String what =
        puzzle.has(Role.INTERACTOR) && outcome.endsWell()
            ? "The interactor rejects it."
            : "It gave no answer. " + why;
    throw puzzle.fault(Role.SOLVER, "fails on this input:\n" + quoted + what);
  }

  /** As {@link #answer}, but leaves out the inputs that the reference cannot answer. */
  List<TestCase> answerWherePossible(List<String> inputs, String label) {
    return answer(reference(), inputs, index -> label, IGNORED, IGNORED);
  }

  /** As {@link #answer}, and tells which of the reference's branches each case takes. */
  List<TestCase> answerTracing(
      List<String> inputs, String label, BiConsumer<TestCase, Outcome> traces) {
    List<TestCase> cases = answer(reference().traced(), inputs, index -> label, traces, IGNORED);
    // Tracing takes time and stack, so only a plain run can show that the reference is broken.
    return cases.size() == inputs.size() ? cases : answer(inputs, index -> label);
  }

  private List<TestCase> answer(
      BoundEntry reference,
      List<String> inputs,
      IntFunction<String> label,
      BiConsumer<TestCase, Outcome> onAnswer,
      BiConsumer<TestCase, Outcome> onFailure) {
    List<TestCase> questions = new ArrayList<>();
    for (String input : inputs) {
      questions.add(
          TestCase.generated(label.apply(questions.size()), input.getBytes(UTF_8), new byte[0]));
    }
    if (puzzle.has(Role.INTERACTOR)) {
      return accepted(reference, questions, onAnswer, onFailure);
    }
    List<TestCase> cases = new ArrayList<>();
    new CaseRunner(engine, reference.caseByCase())
        .run(
            questions.iterator(),
            (question, outcome) -> {
              byte[] answer = reference.convention().answerIn(outcome);
              boolean clean = outcome.status() == 0 && reference.convention().hasReturned(outcome);
              if (outcome.ending() == Ending.EXITED
                  && (clean || (choice.get().endsAbruptly() && answer.length > 0))) {
                cases.add(
                    TestCase.generated(
                        question.label(), question.input(), asLines(storing.get().apply(answer))));
                onAnswer.accept(Iterables.getLast(cases), outcome);
              } else {
                onFailure.accept(question, outcome);
              }
              return outcome.ending() == Ending.EXITED;
            });
    return cases;
  }

  /** An interactive case has no answer. It is a fair one if the reference is accepted on it. */
  private List<TestCase> accepted(
      BoundEntry reference,
      List<TestCase> questions,
      BiConsumer<TestCase, Outcome> onAnswer,
      BiConsumer<TestCase, Outcome> onFailure) {
    List<TestCase> cases = new ArrayList<>();
    for (TestCase question : questions) {
      Referee.Play play;
      try {
        play = tester.referee().orElseThrow().play(reference, question, cost -> {});
      } catch (CheckerException onThisInput) {
        if (onFailure == IGNORED) {
          continue;
        }
        throw new BrokenCourseException(String.valueOf(onThisInput.getMessage()), onThisInput);
      }
      if (play.feedback().accepts()) {
        cases.add(question);
        onAnswer.accept(question, play.outcome());
      } else {
        onFailure.accept(question, play.outcome());
      }
      if (play.outcome().ending() != Ending.EXITED) {
        break;
      }
    }
    return cases;
  }

  /**
   * Throws if a case that an entry failed is itself damaged, as when an editor has trimmed a grid's
   * spaces. One that is outside the shape's bounds stands if the reference gets it right.
   */
  void requireFair(TestCase failed) {
    if (!failed.isGenerated()
        && puzzle.settings().shape().problem(failed.inputText()).isPresent()) {
      if (puzzle.has(Role.SOLVER)) {
        reference();
      } else {
        requireWellFormed(failed);
      }
    }
  }

  private void requireWellFormed(TestCase stored) {
    Optional<String> problem = puzzle.settings().shape().problem(stored.inputText());
    if (problem.isPresent()) {
      String why = stored.isSecret() ? "." : ": " + problem.get();
      String advice = "The course is broken: fix that case, or [input] in puzzle.toml.";
      throw new BrokenCourseException(
          "The input of %s in %s does not have the puzzle's shape%s\n%s"
              .formatted(stored.label(), puzzle.caseDirectory(), why, advice));
    }
  }

  private CompiledEntry compile() {
    if (!puzzle.has(Role.SOLVER)) {
      throw new UsageException(
          puzzle.name() + " has no reference solver. Write " + puzzle.fileOf(Role.SOLVER) + ".");
    }
    CourseProgram source = puzzle.program(Role.SOLVER).orElseThrow();
    PuzzleCompiler compiler = new PuzzleCompiler(engine, puzzle, side);
    if (source.language() != Language.JAVA) {
      return compiler.build(source);
    }
    Entry solver = new Entry(source.text(), puzzle.solverDeclarations());
    return BrokenCourseException.whileReading(() -> compiler.compile(solver));
  }

  /** How the reference fares on all the stored cases now: a failure need not come again. */
  Scorecard scorecard() {
    if (compiled.get().failure().isPresent()) {
      return compiled.get().unrun();
    }
    // A checker that fails on the reference's output is no one entry's trouble.
    Scorecard card =
        BrokenCourseException.whileReading(
            () ->
                new ConventionSearch(tester, puzzle.answered(), UnaryOperator.identity())
                    .best(offered()));
    card.culprit(puzzle.answered()).ifPresent(this::requireWellFormed);
    return card;
  }

  /**
   * If each stored answer is its own input, a function that returns wrong values would pass for
   * leaving its argument alone.
   */
  private Iterable<BoundEntry> offered() {
    IdentityRule identity = new IdentityRule(tester, puzzle.answered());
    return Iterables.filter(
        compiled.get().candidates(),
        each -> {
          Call call = each.convention().call();
          return !(call.entryPoint().returnsValue()
              && call.answerAt() >= 0
              && identity.bars(each.convention()));
        });
  }

  /** Running every stored case can take long, so the choice is kept until the puzzle changes. */
  private Choice choose() {
    if (compiled.get().failure().isPresent()) {
      throw puzzle.fault(Role.SOLVER, scorecard().summary());
    }
    return engine
        .cache()
        .section(Choice.class, puzzle.fileOf(Role.SOLVER).toUri().toString(), puzzle.fingerprint())
        .get(engine.jdk().stamp(), () -> choiceIn(scorecard()), made -> true);
  }

  private Choice choiceIn(Scorecard card) {
    if (!card.passes()) {
      String what = "gets %s, unless the stored answer is wrong: it %s";
      throw puzzle.fault(Role.SOLVER, what.formatted(card.verdict(), card.summary()));
    }
    BoundEntry passing = card.entry().orElseThrow();
    if (puzzle.isLoose()
        && puzzle.answered().isEmpty()
        && passing.convention().form() != Form.PROGRAM) {
      throw puzzle.fault(
          Role.SOLVER,
          "is a function, and no case shows how it takes its input. Add --tests with one, or make it a program.");
    }
    Policy abrupt = Policy.EACH_ALONE.requiring(outcome -> outcome.status() != 0);
    return new Choice(
        Iterables.indexOf(compiled.get().candidates(), each -> each == passing),
        !puzzle.answered().isEmpty()
            && tester
                .test(passing, Iterables.limit(puzzle.answered(), OPENING_CASES), abrupt)
                .passes());
  }

  /** Stored answers end in a newline too. */
  private static byte[] asLines(byte[] text) {
    return text.length == 0 || text[text.length - 1] == '\n'
        ? text
        : Bytes.concat(text, new byte[] {'\n'});
  }
}
