package dev.birdie.judge;

import dev.birdie.course.TestCase;
import dev.birdie.source.CompileMessage;
import dev.birdie.source.EntryText;
import java.util.List;
import java.util.Optional;

/** Why an entry did not pass. All of it may be shown to the golfer. */
public sealed interface Failure {
  /** The failure in a sentence or two, to follow the name of the entry's file. */
  String summary(EntryText text);

  default Verdict verdict() {
    return Verdict.REFUSED;
  }

  /** Errors at offsets in the entry's text. */
  record CompileErrors(List<CompileMessage> errors) implements Failure {
    @Override
    public String summary(EntryText text) {
      return errors.get(0).summary(text.text());
    }

    @Override
    public Verdict verdict() {
      return Verdict.COMPILE_ERROR;
    }
  }

  /** It is not safe to run on this machine, and may well be right. */
  record NeedsSandbox(String reason) implements Failure {
    @Override
    public String summary(EntryText text) {
      return "is refused. " + reason;
    }
  }

  /** The puzzle's rules keep it from being run. */
  record Refusal(String reason) implements Failure {
    @Override
    public String summary(EntryText text) {
      return "is refused. " + reason;
    }
  }

  /** It could not be judged on this JDK, and may well be right. */
  record NeedsJava(int version) implements Failure {
    @Override
    public String summary(EntryText text) {
      return "needs Java " + version + ". Install that JDK, or name it with --jdk.";
    }
  }

  /** Every case is accepted, for less than the most that can be scored. */
  record LowScore(Score score) implements Failure {
    @Override
    public String summary(EntryText text) {
      return "scores only " + score + ".";
    }

    @Override
    public Verdict verdict() {
      return Verdict.PARTIAL;
    }
  }

  /** A secret case, of which nothing is told but the checker's message for the golfer. */
  record FailedSecret(Verdict verdict, String label, String message) implements Failure {
    @Override
    public String summary(EntryText text) {
      return ("fails on " + label + ". " + message).strip();
    }
  }

  /**
   * An open case, and what the entry made of it.
   *
   * @param note why, where the verdict and the output do not say it all
   * @param calls the cases that bring it about: this one, or several calls on one instance
   * @param transcript all that was said, where that takes the place of an output and an answer
   */
  record FailedCase(
      Verdict verdict,
      TestCase testCase,
      String actual,
      String stderr,
      long wallNanos,
      String note,
      List<TestCase> calls,
      Optional<String> explanation,
      Optional<String> transcript)
      implements Failure {
    public String label() {
      return testCase.label();
    }

    public String input() {
      return testCase.inputText();
    }

    public String expected() {
      return testCase.expectedText();
    }

    public FailedCase noting(String more) {
      return withNote((note + " " + more).strip());
    }

    FailedCase withNote(String other) {
      return new FailedCase(
          verdict, testCase, actual, stderr, wallNanos, other, calls, explanation, transcript);
    }

    FailedCase asNotReusable(String why, List<TestCase> group) {
      return new FailedCase(
          Verdict.NOT_REUSABLE,
          testCase,
          actual,
          stderr,
          wallNanos,
          why,
          group,
          explanation,
          transcript);
    }

    FailedCase transcribed(Optional<String> said) {
      return new FailedCase(
          verdict, testCase, actual, stderr, wallNanos, note, calls, explanation, said);
    }

    FailedCase explainedBy(Optional<String> why) {
      return new FailedCase(
          verdict, testCase, actual, stderr, wallNanos, note, calls, why, transcript);
    }

    @Override
    public String summary(EntryText text) {
      return ("fails on " + label() + ". " + note).strip();
    }
  }
}
