package dev.birdie.judge.helpers;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.birdie.course.CourseProgram;
import dev.birdie.course.Language;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.course.ctd.Checktestdata;
import dev.birdie.engine.Engine;
import dev.birdie.source.BadInputException;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** One of a puzzle's validators. */
final class Validator {
  private static final int KATTIS_VALID = 42;

  private final Puzzle puzzle;
  private final CourseProgram source;
  private final Helper helper;
  private final Supplier<Checktestdata> script = Suppliers.memoize(this::parse);

  /** A crash looks like a rejection, so a validator must be seen to accept something. */
  private volatile boolean hasAccepted;

  Validator(Engine engine, Puzzle puzzle, CourseProgram source) {
    this.puzzle = puzzle;
    this.source = source;
    helper = new Helper(engine, puzzle, () -> source);
  }

  /** Why each is not valid, under the arguments of its group; empty for one that is. */
  List<Optional<String>> objections(List<TestCase> cases) {
    List<Optional<String>> objections = ask(cases);
    if (!hasAccepted && objections.stream().allMatch(Optional::isPresent)) {
      requireAValidStoredInput();
    }
    hasAccepted = true;
    return objections;
  }

  long spentNanos() {
    return helper.spentNanos();
  }

  private void requireAValidStoredInput() {
    String shown = "";
    for (TestCase stored : puzzle.answered()) {
      Optional<String> objection = ask(List.of(stored)).get(0);
      if (objection.isEmpty()) {
        return;
      }
      if (shown.isEmpty() && !stored.isSecret()) {
        shown = " Of " + stored.label() + " it says: " + objection.get();
      }
    }
    if (!puzzle.answered().isEmpty()) {
      throw puzzle.fault(source.path(), "rejects every stored input." + shown);
    }
  }

  private List<Optional<String>> ask(List<TestCase> cases) {
    if (source.language() == Language.CHECKTESTDATA) {
      return cases.stream().map(this::problemIn).toList();
    }
    return helper.run(Lists.transform(cases, this::feed)).stream()
        .map(Validator::objection)
        .toList();
  }

  private Feed feed(TestCase testCase) {
    List<String> arguments =
        puzzle.settings().judging().validatorArguments(testCase.path(), source.name());
    return new Feed(testCase.input(), arguments, Map.of(), null).withSecrecy(testCase.isSecret());
  }

  private static Optional<String> objection(Outcome outcome) {
    if (outcome.status() == 0 || outcome.status() == KATTIS_VALID) {
      return Optional.empty();
    }
    String said = Helper.messageOf(outcome);
    return Optional.of(said.isEmpty() ? "the puzzle's validator rejects it" : said);
  }

  private Optional<String> problemIn(TestCase testCase) {
    Checktestdata parsed = script.get();
    byte[] input = testCase.input();
    return blamingIt(
        "was stopped at ",
        () -> parsed.problem(input, puzzle.settings().judging().limits().caseTime()));
  }

  private Checktestdata parse() {
    return blamingIt("has a mistake at ", () -> Checktestdata.parse(source.text().text()));
  }

  private <T> T blamingIt(String what, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException e) {
      throw puzzle.fault(source.path(), what + e.getMessage());
    }
  }
}
