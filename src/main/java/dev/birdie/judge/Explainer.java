package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.engine.Engine;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.helpers.Helper;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.util.Optional;

/** Has a puzzle's explainer, if there is one, say why an answer is what it is. */
final class Explainer {
  private static final int EXPLAINED_INPUT_BYTES = 500;
  private static final int EXPLANATION_LINES = 60;

  private final Puzzle puzzle;
  private final Helper explainer;

  Explainer(Engine engine, Puzzle puzzle) {
    this.puzzle = puzzle;
    explainer = new Helper(engine, puzzle, Role.EXPLAINER);
  }

  FailedCase explained(FailedCase found) {
    FailedCase failure = LooseHints.addedTo(found, puzzle);
    try {
      return failure.testCase().input().length > EXPLAINED_INPUT_BYTES
          ? failure
          : failure.explainedBy(
              explain(failure.input()).filter(why -> why.lines().count() <= EXPLANATION_LINES));
    } catch (BrokenCourseException brokenExplainer) {
      // The verdict does not depend on it, and `explain` reports what is wrong.
      return failure;
    }
  }

  Optional<String> explain(String input) {
    if (!puzzle.has(Role.EXPLAINER)) {
      return Optional.empty();
    }
    Outcome outcome = explainer.run(Feed.ofStdin(input.getBytes(UTF_8)));
    if (!outcome.endsWell()) {
      throw explainer.fault("failed", outcome);
    }
    return Optional.of(new String(outcome.stdout(), UTF_8));
  }
}
