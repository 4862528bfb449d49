package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.course.compare.Comparison;
import dev.birdie.course.compare.TokenComparison;
import dev.birdie.course.settings.Settings;
import dev.birdie.engine.Engine;
import dev.birdie.source.EntryText;
import dev.birdie.worker.protocol.Cost;
import java.util.Optional;
import java.util.function.Consumer;

/** Tells a right answer from a wrong one. */
interface AnswerCheck {
  Feedback feedback(EntryText source, TestCase testCase, byte[] answer, Consumer<Cost> charge);

  static AnswerCheck by(Comparison comparison) {
    return (source, testCase, answer, charge) -> compare(comparison, source, testCase, answer);
  }

  /** The puzzle's checker if it has one, and else the comparison of the case's group. */
  static AnswerCheck of(Engine engine, Puzzle puzzle) {
    if (puzzle.has(Role.CHECKER)) {
      Arbiter checker = new Arbiter(engine, puzzle, Role.CHECKER);
      return (source, testCase, answer, charge) ->
          checker.check(source, testCase, answer, Arbiter.Papers.FIRST, charge).feedback();
    }
    Settings settings = puzzle.settings();
    return (source, testCase, answer, charge) -> {
      Optional<TokenComparison> own = settings.judging().comparison(testCase.path());
      return compare(own.isPresent() ? own.get() : settings.comparison(), source, testCase, answer);
    };
  }

  private static Feedback compare(
      Comparison comparison, EntryText source, TestCase testCase, byte[] answer) {
    boolean isQuine = comparison.wantsSource();
    return comparison.accepts(isQuine ? source.text().getBytes(UTF_8) : testCase.expected(), answer)
        ? Feedback.ACCEPTED
        : Feedback.rejected(isQuine ? "The answer is the entry's own text." : "");
  }
}
