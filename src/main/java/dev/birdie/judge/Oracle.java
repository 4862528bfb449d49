package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Bytes;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Invocation.Side;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** A puzzle's reference solver and explainer. Their faults are the course's, never an entry's. */
public final class Oracle {
  /** Enough to tell the reference's conventions apart; {@code regress} tries it on all. */
  private static final int AUDITION_CASES = 10;

  private static final int QUOTED_INPUT_CHARS = 500;

  private final Engine engine;
  private final Puzzle puzzle;
  private final Referee referee;
  private final Supplier<List<TestCase>> answered;
  private final Helper solver;
  private final Helper explainer;
  private final Supplier<Reference> reference = Suppliers.memoize(this::findReference);

  /** A reference that ends in an exception on the official cases may do so on any. */
  private record Reference(Contender contender, boolean endsAbruptly) {}

  Oracle(Engine engine, Puzzle puzzle, Referee referee, Supplier<List<TestCase>> answered) {
    this.engine = engine;
    this.puzzle = puzzle;
    this.referee = referee;
    this.answered = answered;
    solver = new Helper(engine, puzzle, Role.SOLVER);
    explainer = new Helper(engine, puzzle, Role.EXPLAINER);
  }

  public boolean exists() {
    return solver.exists();
  }

  /** The reference, under the convention that passes the official cases. */
  public Contender reference() {
    return reference.get().contender();
  }

  public byte[] solve(byte[] input) {
    return answer(List.of(input), index -> "the input").get(0).expected();
  }

  /** Makes a case of each input, labelled by its index; all must be valid. */
  public List<TestCase> answer(List<byte[]> inputs, IntFunction<String> label) {
    return answer(
        reference(),
        inputs,
        label,
        (testCase, outcome) -> {},
        (input, outcome) -> {
          String text = new String(input, 0, Math.min(input.length, QUOTED_INPUT_CHARS), UTF_8);
          throw solver.fault("fails on this input:\n" + text + "It gave no answer", outcome);
        });
  }

  /** As {@link #answer}, but leaves out the inputs that the reference cannot answer. */
  public List<TestCase> answerWherePossible(List<byte[]> inputs, IntFunction<String> label) {
    return answer(reference(), inputs, label, (testCase, outcome) -> {}, (input, outcome) -> {});
  }

  /** As {@link #answer}, and tells which of the reference's branches each case takes. */
  public List<TestCase> answerTracing(
      List<byte[]> inputs, IntFunction<String> label, BiConsumer<TestCase, Outcome> traces) {
    List<TestCase> cases =
        answer(reference().traced(), inputs, label, traces, (input, outcome) -> {});
    // Tracing takes time and stack, so only a plain run can show that the reference is broken.
    return cases.size() == inputs.size() ? cases : answer(inputs, label);
  }

  private List<TestCase> answer(
      Contender contender,
      List<byte[]> inputs,
      IntFunction<String> label,
      BiConsumer<TestCase, Outcome> onAnswer,
      BiConsumer<byte[], Outcome> onFailure) {
    Reference found = reference.get();
    List<TestCase> questions = new ArrayList<>();
    for (byte[] input : inputs) {
      questions.add(TestCase.generated(label.apply(questions.size()), input, new byte[0]));
    }
    List<TestCase> cases = new ArrayList<>();
    contender.playApart(
        questions.iterator(),
        (question, answer) -> {
          Outcome outcome = answer.outcome();
          boolean clean = outcome.status() == 0 && answer.returned();
          if (outcome.ending() == Ending.EXITED
              && (clean || (found.endsAbruptly() && answer.text().length > 0))) {
            cases.add(
                TestCase.generated(question.label(), question.input(), asLines(answer.text())));
            onAnswer.accept(cases.get(cases.size() - 1), outcome);
          } else {
            onFailure.accept(question.input(), outcome);
          }
          return outcome.ending() == Ending.EXITED;
        });
    return cases;
  }

  /**
   * Throws if a case that an entry failed is itself damaged, as when an editor has trimmed a grid's
   * spaces. One that is outside the shape's bounds stands if the reference gets it right.
   */
  void requireFair(TestCase failed) {
    if (failed.origin() != TestCase.Origin.GENERATED
        && puzzle.settings().shape().problem(failed.inputText()).isPresent()
        && !(exists()
            && Trial.ofCases(referee, reference(), List.of(failed)).failure().isEmpty())) {
      requireWellFormed(failed);
    }
  }

  private void requireWellFormed(TestCase stored) {
    Optional<String> problem = puzzle.settings().shape().problem(stored.inputText());
    if (problem.isPresent()) {
      throw new BrokenCourseException(
          "The input of "
              + stored.label()
              + " in "
              + puzzle.caseDirectory()
              + " does not have the puzzle's shape"
              + (stored.isSecret() ? "." : ": " + problem.get())
              + "\nThe course is broken: fix that case, or [input] in puzzle.toml.");
    }
  }

  /** Why the answer to an input is what it is, if the puzzle has an explainer. */
  public Optional<String> explain(byte[] input) {
    if (!explainer.exists()) {
      return Optional.empty();
    }
    Outcome outcome = explainer.run(Feed.ofStdin(input));
    if (outcome.ending() != Ending.EXITED || outcome.status() != 0) {
      throw explainer.fault("failed", outcome);
    }
    return Optional.of(new String(outcome.stdout(), UTF_8));
  }

  /** The solver's file, as an entry. */
  public Entry entry() {
    Path file = puzzle.directory().resolve(Role.SOLVER.fileName());
    if (!exists()) {
      throw new BrokenCourseException(
          puzzle.name() + " has no reference solver. Write " + file + ".");
    }
    return Entry.read(file);
  }

  private Reference findReference() {
    Entry entry = entry();
    Candidate candidate = new Candidate(engine, Side.COURSE, puzzle.settings(), entry, answered);
    Optional<Problem> problem = candidate.compile();
    if (problem.isPresent()) {
      throw solver.fault(problem.get().summary(entry.text()));
    }
    List<TestCase> cases = answered.get().stream().limit(AUDITION_CASES).toList();
    if (cases.isEmpty()) {
      return new Reference(candidate.likeliest(), false);
    }
    Trial trial = candidate.audition(referee, cases);
    if (trial.failure().isPresent()) {
      requireWellFormed(trial.failure().get().testCase());
      Problem failure = Problem.of(trial.failure().get(), Optional.empty());
      throw solver.fault(
          "gets "
              + trial.verdict()
              + ", unless the stored answer is wrong: it "
              + failure.summary(entry.text()));
    }
    return new Reference(trial.contender(), trial.alwaysEndedAbruptly());
  }

  /** Stored answers end in a newline too. */
  private static byte[] asLines(byte[] text) {
    return text.length == 0 || text[text.length - 1] == '\n'
        ? text
        : Bytes.concat(text, new byte[] {'\n'});
  }
}
