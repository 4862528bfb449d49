package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.course.compare.Comparison;
import dev.birdie.engine.Engine;
import dev.birdie.judge.helpers.Helper;
import dev.birdie.source.EntryText;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Tells a right answer from a wrong one. */
interface AnswerCheck {
  /** The exit statuses of a checker, as of a Kattis output validator. */
  int ACCEPTED = 42;

  int REJECTED = 43;

  /** Empty if the answer is right; else the reason, which may be an empty text. */
  Optional<String> objection(
      EntryText source, TestCase testCase, byte[] answer, Consumer<Cost> charge);

  static AnswerCheck by(Comparison comparison) {
    return (source, testCase, answer, charge) -> {
      boolean isQuine = comparison.wantsSource();
      return comparison.accepts(
              isQuine ? source.text().getBytes(UTF_8) : testCase.expected(), answer)
          ? Optional.empty()
          : Optional.of(isQuine ? "The answer is the entry's own text." : "");
    };
  }

  /** The puzzle's checker if it has one, and else its comparison. */
  static AnswerCheck of(Engine engine, Puzzle puzzle) {
    if (!puzzle.has(Role.CHECKER)) {
      return by(puzzle.settings().comparison());
    }
    Helper checker = new Helper(engine, puzzle, Role.CHECKER);
    List<String> arguments = new ArrayList<>(List.of("input", "answer", "./"));
    arguments.addAll(puzzle.settings().judging().checkerArguments(""));
    return (source, testCase, answer, charge) -> {
      byte[] code = source.text().getBytes(UTF_8);
      Map<String, byte[]> files =
          Map.of("input", testCase.input(), "answer", testCase.expected(), "source", code);
      Outcome outcome = checker.run(new Feed(answer, arguments, files, null));
      charge.accept(outcome.cost());
      if (outcome.ending() != Ending.EXITED
          || (outcome.status() != ACCEPTED && outcome.status() != REJECTED)) {
        throw new CheckerException(
            checker.fault(
                "must exit with 42 to accept or 43 to reject, but did neither on "
                    + testCase.label(),
                testCase.isSecret() ? Outcome.stopped(outcome.ending(), outcome.cost()) : outcome));
      }
      return outcome.status() == ACCEPTED
          ? Optional.empty()
          : Optional.of(Helper.messageOf(outcome));
    };
  }
}
