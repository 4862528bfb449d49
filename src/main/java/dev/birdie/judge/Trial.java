package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Side;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.shape.Signature;
import dev.birdie.source.UsageException;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Outcome;
import java.util.Optional;

/**
 * One run of an entry on an input of the user's own.
 *
 * @param card its verdict on that input; empty if the answer is not known
 */
public record Trial(BoundEntry entry, Outcome outcome, Optional<Scorecard> card) {
  /** Runs it under the convention that the puzzle's cases show it to have. */
  public static Trial of(
      Engine engine, Judge judge, BoundEntry entry, String input, Optional<TestCase> known) {
    BoundEntry alone = entry.caseByCase();
    Outcome outcome = run(engine, alone, input);
    return new Trial(alone, outcome, known.map(each -> judge.score(alone, each, outcome)));
  }

  /** Runs it in its likeliest way on a puzzle's one input; empty if it has no way to take that. */
  public static Optional<Trial> guessing(Engine engine, Puzzle puzzle, Entry entry) {
    Iterable<BoundEntry> all =
        new PuzzleCompiler(engine, puzzle, Side.ENTRY).compile(entry).candidates();
    BoundEntry first = Iterables.getFirst(all, null);
    // A program reads the text as it was typed, and not as arguments were stored.
    if (first == null
        || first.convention().delivery() != Delivery.PARAMETERS
            && !puzzle.settings().shape().isText()) {
      return Optional.empty();
    }
    String input = puzzle.cases().get(0).inputText();
    Trial trial = new Trial(first, run(engine, first, input), Optional.empty());
    if (trial.prints() && trial.endsWell() && trial.outcome.stdout().length == 0) {
      for (BoundEntry other : all) {
        if (other.entryPoint().equals(first.entryPoint())
            && other.convention().call().answerAt() >= 0) {
          return Optional.of(new Trial(other, run(engine, other, input), Optional.empty()));
        }
      }
    }
    return Optional.of(trial);
  }

  private static Outcome run(Engine engine, BoundEntry entry, String input) {
    Convention convention = entry.convention();
    Signature signature = convention.call().signature();
    byte[] bytes = input.getBytes(UTF_8);
    if (convention.delivery() == Delivery.PARAMETERS
        && !signature.accepts(convention.asGiven(bytes))) {
      throw new UsageException(
          "The input does not fit the entry's parameters "
              + signature
              + ". Write it as the cases are written.");
    }
    return engine.run(entry.invocation().keepingStderr(), convention.feed(bytes));
  }

  /** Whether its answer is what it prints. */
  public boolean prints() {
    return entry.convention().call().answerAt() == Call.PRINTED;
  }

  public boolean endsWell() {
    return outcome.ending() == Ending.EXITED && outcome.status() == 0;
  }

  /** What a function returned or left in an argument. */
  public Optional<String> value() {
    return prints() || outcome.returns().isEmpty()
        ? Optional.empty()
        : Optional.of(new String(entry.convention().answerIn(outcome), UTF_8));
  }
}
