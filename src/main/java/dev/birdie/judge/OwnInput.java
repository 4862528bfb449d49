package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.course.paste.PastedInputs;
import dev.birdie.course.paste.TypedInput;
import dev.birdie.shape.Inference;
import dev.birdie.shape.Shape;
import dev.birdie.source.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An input that a golfer typed, and the case that it makes if its answer can be known.
 *
 * @param remark what to tell the golfer about a missing answer
 */
public record OwnInput(String text, Optional<TestCase> known, Optional<String> remark) {
  /** Unless it {@code asksReference}, only an open case can give the answer. */
  public static OwnInput of(Judge judge, String typed, boolean asksReference) {
    Puzzle puzzle = judge.puzzle();
    String input = meant(puzzle, typed);
    Optional<TestCase> stored = caseWith(puzzle, input);
    if (stored.isPresent()) {
      return new OwnInput(input, stored, Optional.empty());
    }
    // Bounds that were inferred from examples are no rule.
    Optional<String> problem = puzzle.isLoose() ? Optional.empty() : judge.whyInvalid(input);
    if (puzzle.isRefereed() && problem.isPresent()) {
      throw new UsageException(
          "The input is not valid: " + problem.get() + "\nType a case as its .in file has it.");
    }
    if (problem.isPresent()) {
      return unanswered(input, "the input is not valid: " + problem.get());
    }
    if (asksReference && puzzle.has(Role.SOLVER)) {
      return answered(judge, input);
    }
    String lack =
        puzzle.has(Role.SOLVER)
            ? "the puzzle keeps other answers to itself"
            : "there is no reference";
    return puzzle.isRefereed()
        ? new OwnInput(
            input,
            Optional.of(TestCase.generated("the input", input.getBytes(UTF_8), new byte[0])),
            Optional.of("No case has this input, and " + lack + ", so its answer file is empty."))
        : unanswered(input, "no case has this input, and " + lack + ".");
  }

  /** Shows the entry's convention, which takes no more than that it compiles. */
  public Scorecard examine(Judge judge, Entry entry) {
    return judge.examine(entry, Sampling.STORED_ONLY, known.stream().toList());
  }

  private static OwnInput answered(Judge judge, String input) {
    // With no course nothing has validated the input, so the reference may not be to blame.
    Optional<TestCase> answered =
        judge.puzzle().isLoose()
            ? judge.answerWherePossible(List.of(input), "the input").stream().findFirst()
            : Optional.of(judge.answer(input));
    return answered.isPresent()
        ? new OwnInput(input, answered, Optional.empty())
        : unanswered(input, "the reference has no answer to this input, which may not be valid.");
  }

  private static OwnInput unanswered(String input, String why) {
    return new OwnInput(input, Optional.empty(), Optional.of("There is no verdict: " + why));
  }

  /** The reading of what was typed that is a case's input, or else has the puzzle's types. */
  private static String meant(Puzzle puzzle, String typed) {
    Shape shape = puzzle.settings().shape();
    List<String> readings = new ArrayList<>(PastedInputs.under(shape, typed));
    if (readings.isEmpty() || !puzzle.isLoose() && shape.problem(typed).isEmpty()) {
      return typed;
    }
    readings.add(typed);
    Shape types = Inference.unbounded(shape);
    return readings.stream()
        .filter(each -> caseWith(puzzle, each).isPresent())
        .findFirst()
        .or(() -> readings.stream().filter(each -> types.problem(each).isEmpty()).findFirst())
        .orElse(TypedInput.readings(typed).isEmpty() ? typed : readings.get(0));
  }

  private static Optional<TestCase> caseWith(Puzzle puzzle, String input) {
    return puzzle.answered().stream()
        .filter(each -> !each.isSecret() && each.inputText().equals(input))
        .findFirst();
  }
}
