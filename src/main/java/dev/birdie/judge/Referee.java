package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.settings.Limits;
import dev.birdie.course.settings.Rules;
import dev.birdie.course.settings.Settings;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Applies a puzzle's rules to one answer. */
public final class Referee {
  private static final int ACCEPTED = 42;
  private static final int REJECTED = 43;

  private final Settings settings;
  private final Helper checker;

  Referee(Settings settings, Helper checker) {
    this.settings = settings;
    this.checker = checker;
  }

  public Ruling rule(Contender contender, TestCase testCase, Answer answer) {
    Outcome outcome = answer.outcome();
    if (outcome.ending() != Ending.EXITED) {
      Ending limit = outcome.ending();
      return new Ruling(testCase, answer, verdictAt(limit), describe(limit, settings.limits()));
    }
    boolean statusCounts =
        settings.rules() == Rules.CONTEST || contender.convention().form() != Form.PROGRAM;
    Optional<String> objection =
        outcome.status() != 0 && statusCounts
            ? Optional.of("")
            : objection(contender, testCase, answer.text());
    if (objection.isEmpty()) {
      return answer.returned()
          ? new Ruling(testCase, answer, Verdict.PASS, "")
          : new Ruling(
              testCase,
              answer,
              Verdict.NOT_REUSABLE,
              "The function exits or closes stdout, so it cannot be called again.");
    }
    return outcome.status() == 0
        ? new Ruling(testCase, answer, Verdict.WRONG_ANSWER, objection.get())
        : new Ruling(
            testCase,
            answer,
            Verdict.RUNTIME_ERROR,
            "It ended with exit status " + outcome.status() + ".");
  }

  /** The first failure on these cases, alone and then as calls on one instance. */
  public Optional<Ruling> firstFailure(Contender contender, List<TestCase> cases) {
    return Trial.whole(this, contender, cases).failure();
  }

  /** Empty if the text is right; else the checker's reason, if it gave one. */
  private Optional<String> objection(Contender contender, TestCase testCase, byte[] text) {
    if (!checker.exists()) {
      return settings.comparison().accepts(testCase.expected(), text)
          ? Optional.empty()
          : Optional.of("");
    }
    List<String> arguments = new ArrayList<>(List.of("input", "answer", "./"));
    arguments.addAll(settings.checkerArguments());
    Map<String, byte[]> files =
        Map.of(
            "input", testCase.input(),
            "answer", testCase.expected(),
            "source", contender.text().text().getBytes(UTF_8));
    Outcome outcome = checker.run(new Feed(text, arguments, files, null));
    if (outcome.ending() != Ending.EXITED
        || (outcome.status() != ACCEPTED && outcome.status() != REJECTED)) {
      throw checker.fault(
          "must exit with 42 to accept or 43 to reject, but did neither on " + testCase.label(),
          testCase.isSecret() ? Outcome.stopped(outcome.ending(), outcome.cost()) : outcome);
    }
    return outcome.status() == ACCEPTED ? Optional.empty() : Optional.of(Helper.messageOf(outcome));
  }

  private static Verdict verdictAt(Ending limit) {
    return switch (limit) {
      case CPU_TIME, SLEEP_TIME, TOTAL_TIME -> Verdict.TIME_LIMIT;
      case HEAP, NATIVE_MEMORY, THREADS -> Verdict.MEMORY_LIMIT;
      case OUTPUT, SCRATCH -> Verdict.OUTPUT_LIMIT;
      case EXITED -> throw new IllegalArgumentException("not a limit");
    };
  }

  static String describe(Ending ending, Limits limits) {
    return switch (ending) {
      case EXITED -> "";
      case CPU_TIME -> "It used more than " + seconds(limits.caseTime()) + " of CPU time.";
      case SLEEP_TIME ->
          "It slept or waited for more than " + seconds(limits.caseTime().multipliedBy(2)) + ".";
      case TOTAL_TIME -> "Its cases together took more than " + seconds(limits.totalTime()) + ".";
      case HEAP -> "It ran out of memory; the heap is " + limits.memoryMib() + " MiB.";
      case NATIVE_MEMORY ->
          "It took more than " + limits.nativeMemoryMib() + " MiB of memory outside the heap.";
      case THREADS -> "It ran more than " + limits.threads() + " threads at once.";
      case OUTPUT -> "It printed more than " + limits.outputBytes() + " bytes.";
      case SCRATCH -> "It wrote more than " + limits.scratchBytes() + " bytes of files.";
    };
  }

  private static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
  }
}
