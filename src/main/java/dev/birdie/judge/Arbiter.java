package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Doubles;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.Protocol;
import dev.birdie.engine.Conversation.Speaker;
import dev.birdie.engine.Engine;
import dev.birdie.judge.helpers.Helper;
import dev.birdie.source.EntryText;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;

/** A puzzle's checker or its interactor: what it is given, and how what it leaves is read. */
final class Arbiter {
  private static final String FOLDER = "feedback";
  private static final String NEXT_PASS = "nextpass.in";
  private static final String OUTPUT = "output";

  private static final int KATTIS_ACCEPTS = 42;
  private static final int KATTIS_REJECTS = 43;
  private static final int TESTLIB_POINTS = 7;

  /** Wrong answer, presentation error, text after the answer, and too early an end. */
  private static final Set<Integer> TESTLIB_REJECTS = Set.of(1, 2, 4, 8);

  /** Java and Python end with testlib's status for a wrong answer when they crash. */
  private static final String CRASH =
      "(?s)(.*\\n)?(Traceback \\(most recent call last|Exception in thread \").*";

  private final Puzzle puzzle;
  private final Role role;
  private final Helper helper;
  private final boolean isTestlib;

  /** The feedback folder as it was left by so many passes. */
  record Papers(int passes, Map<String, byte[]> files) {
    static final Papers FIRST = new Papers(0, Map.of());

    Optional<byte[]> nextInput() {
      return Optional.ofNullable(files.get(NEXT_PASS));
    }

    /** What an interactor has left for the checker. */
    byte[] output() {
      return files.getOrDefault(OUTPUT, new byte[0]);
    }
  }

  /** What one run of it came to. */
  record Award(Feedback feedback, Papers papers) {}

  Arbiter(Engine engine, Puzzle puzzle, Role role) {
    this.puzzle = puzzle;
    this.role = role;
    helper = new Helper(engine, puzzle, role);
    Optional<Protocol> stated = puzzle.settings().judging().protocol();
    isTestlib =
        stated.isPresent()
            ? stated.get() == Protocol.TESTLIB
            : puzzle.program(role).orElseThrow().includesTestlib();
  }

  /** Has the checker rule on an output. */
  Award check(
      EntryText source, TestCase testCase, byte[] output, Papers papers, Consumer<Cost> charge) {
    Outcome outcome = helper.run(feed(source, testCase, output, papers));
    charge.accept(outcome.cost());
    return read(outcome, testCase, papers);
  }

  Speaker asInteractor(EntryText source, TestCase testCase, Papers papers) {
    return new Speaker(helper.invocation(), feed(source, testCase, new byte[0], papers));
  }

  boolean accepts(Outcome outcome) {
    int status = outcome.status();
    return outcome.ending() == Ending.EXITED
        && (isTestlib ? status == 0 || status == TESTLIB_POINTS : status == KATTIS_ACCEPTS);
  }

  private boolean rejects(Outcome outcome) {
    int status = outcome.status();
    return outcome.ending() == Ending.EXITED
        && (isTestlib
            ? TESTLIB_REJECTS.contains(status) && !outcome.stderrText().matches(CRASH)
            : status == KATTIS_REJECTS);
  }

  private Feed feed(EntryText source, TestCase testCase, byte[] output, Papers papers) {
    Map<String, byte[]> files = new HashMap<>();
    papers.files().forEach((name, content) -> files.put(FOLDER + "/" + name, content));
    files.remove(FOLDER + "/" + NEXT_PASS);
    // A folder is made only for a file.
    files.put(FOLDER + "/.keep", new byte[0]);
    files.put("input", testCase.input());
    files.put("answer", testCase.expected());
    files.put("source", source.text().getBytes(UTF_8));
    String outputFile = role == Role.INTERACTOR ? FOLDER + "/" + OUTPUT : OUTPUT;
    if (isTestlib) {
      files.put(outputFile, output);
    }
    List<String> arguments =
        new ArrayList<>(
            isTestlib
                ? List.of("./input", "./" + outputFile, "./answer")
                : List.of("./input", "./answer", "./" + FOLDER + "/"));
    arguments.addAll(puzzle.settings().judging().checkerArguments(testCase.path()));
    return new Feed(isTestlib ? new byte[0] : output, arguments, files, null).collecting(FOLDER);
  }

  /** Throws if it has kept to no protocol. */
  Award read(Outcome outcome, TestCase testCase, Papers before) {
    boolean accepts = accepts(outcome);
    if (!accepts && !rejects(outcome)) {
      String rule =
          isTestlib
              ? "must exit with 0 to accept or 1 to reject"
              : "must exit with 42 to accept or 43 to reject";
      Outcome shown =
          testCase.isSecret() ? Outcome.stopped(outcome.ending(), outcome.cost()) : outcome;
      throw new CheckerException(
          helper.fault(rule + ", but did neither on " + testCase.label(), shown));
    }
    Papers papers = new Papers(before.passes() + 1, outcome.files());
    if (accepts
        && papers.nextInput().isPresent()
        && papers.passes() >= puzzle.settings().judging().passes()) {
      throw fault("asks for more passes than `passes` in puzzle.toml allows", testCase);
    }
    String said =
        role == Role.CHECKER ? Helper.messageOf(outcome) : Helper.excerpt(outcome.stderr());
    String team = text(papers, "teammessage.txt").orElse("");
    String judge =
        text(papers, "judgemessage.txt").orElse(isTestlib && testCase.isSecret() ? said : "");
    Feedback feedback =
        new Feedback(
            accepts,
            team.isEmpty() ? said : team,
            team,
            judge,
            accepts ? points(outcome, papers, testCase) : OptionalDouble.empty(),
            accepts ? share(papers, testCase) : 0);
    return new Award(feedback, papers);
  }

  private OptionalDouble points(Outcome outcome, Papers papers, TestCase testCase) {
    if (isTestlib && outcome.status() == TESTLIB_POINTS) {
      requireScored(testCase);
      return OptionalDouble.of(
          number(outcome.stderrText().replaceFirst("(?s).*?\\bpoints (\\S+).*", "$1"), testCase));
    }
    Optional<String> stated =
        text(papers, "score.txt").filter(any -> puzzle.settings().judging().isScored());
    return stated.isPresent()
        ? OptionalDouble.of(number(stated.get(), testCase))
        : OptionalDouble.empty();
  }

  private double share(Papers papers, TestCase testCase) {
    double share = number(text(papers, "score_multiplier.txt").orElse("1"), testCase);
    if (share > 1) {
      throw fault("gives a score multiplier above 1", testCase);
    }
    if (share < 1) {
      requireScored(testCase);
    }
    return share;
  }

  /** Or an answer that is only partly right would pass. */
  private void requireScored(TestCase testCase) {
    if (!puzzle.settings().judging().isScored()) {
      throw fault("gives a score, though no group in puzzle.toml is scored,", testCase);
    }
  }

  private double number(String text, TestCase testCase) {
    Double number = Doubles.tryParse(text);
    if (number == null || !Double.isFinite(number) || number < 0) {
      throw fault("gives a score that is not a number from 0 up", testCase);
    }
    return number;
  }

  private static Optional<String> text(Papers papers, String file) {
    return Optional.ofNullable(papers.files().get(file)).map(Helper::excerpt);
  }

  private CheckerException fault(String what, TestCase testCase) {
    return new CheckerException(puzzle.fault(role, what + " on " + testCase.label() + "."));
  }
}
