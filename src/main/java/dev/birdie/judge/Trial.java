package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Engine;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.shape.ParameterType;
import dev.birdie.shape.Signature;
import dev.birdie.source.UsageException;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.util.List;
import java.util.Optional;

/**
 * One run of an entry on an input of the user's own.
 *
 * @param getsCodes whether a parameter got text as the codes of its characters
 * @param card its verdict on that input; empty if the answer is not known
 * @param transcript all that was said, if the puzzle has an interactor or passes
 */
public record Trial(
    BoundEntry entry,
    Outcome outcome,
    Optional<Scorecard> card,
    boolean getsCodes,
    Optional<String> transcript) {
  /** Runs it under the convention that the puzzle's cases show it to have. */
  public static Trial of(
      Engine engine, Judge judge, BoundEntry entry, String input, Optional<TestCase> known) {
    if (known.isPresent() && judge.puzzle().isRefereed()) {
      return judge.play(entry, known.get());
    }
    BoundEntry alone = entry.caseByCase();
    Trial trial = unjudged(engine, alone, input);
    return new Trial(
        alone,
        trial.outcome,
        known.map(each -> judge.score(alone, each, trial.outcome)),
        trial.getsCodes,
        Optional.empty());
  }

  static Trial unjudged(Engine engine, BoundEntry entry, String input) {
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
    boolean getsCodes =
        convention.delivery() == Delivery.PARAMETERS && givesCodes(signature, input);
    return fed(engine, entry, convention.feed(bytes), getsCodes);
  }

  static Trial fed(Engine engine, BoundEntry entry, Feed feed, boolean getsCodes) {
    return new Trial(
        entry,
        engine.run(entry.invocation().keepingStderr(), feed),
        Optional.empty(),
        getsCodes,
        Optional.empty());
  }

  private static boolean givesCodes(Signature signature, String input) {
    List<String> lines = input.lines().toList();
    for (int i = 0; i < signature.types().size(); i++) {
      ParameterType type = signature.types().get(i);
      boolean isQuoted =
          type.decoding() == ParameterType.Decoding.LITERAL
              && lines.size() == signature.types().size()
              && lines.get(i).matches("[^-\\d\\[\\s].*");
      // A string that is given as a literal becomes codes in the same types as a bare text does.
      if (type.isCodes()
          || (isQuoted
              && new ParameterType(type.javaName(), ParameterType.Decoding.TEXT).isCodes())) {
        return true;
      }
    }
    return false;
  }

  /** Whether its answer is what it prints. */
  public boolean prints() {
    return entry.convention().call().answerAt() == Call.PRINTED;
  }

  public boolean endsWell() {
    return outcome.endsWell();
  }

  /** What a function returned or left in an argument. */
  public Optional<String> value() {
    return prints() || outcome.returns().isEmpty()
        ? Optional.empty()
        : Optional.of(new String(entry.convention().answerIn(outcome), UTF_8));
  }
}
