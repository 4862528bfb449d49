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

  /** A secret case, of which nothing is told. */
  record FailedSecret(Verdict verdict, String label) implements Failure {
    @Override
    public String summary(EntryText text) {
      return "fails on " + label + ".";
    }
  }

  /**
   * An open case, and what the entry made of it.
   *
   * @param note why, where the verdict and the output do not say it all
   * @param calls the cases that bring it about: this one, or several calls on one instance
   */
  record FailedCase(
      Verdict verdict,
      TestCase testCase,
      String actual,
      String stderr,
      long wallNanos,
      String note,
      List<TestCase> calls,
      Optional<String> explanation)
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
      String notes = (note + " " + more).strip();
      return new FailedCase(
          verdict, testCase, actual, stderr, wallNanos, notes, calls, explanation);
    }

    FailedCase asNotReusable(String why, List<TestCase> group) {
      return new FailedCase(
          Verdict.NOT_REUSABLE, testCase, actual, stderr, wallNanos, why, group, explanation);
    }

    FailedCase explainedBy(Optional<String> why) {
      return new FailedCase(verdict, testCase, actual, stderr, wallNanos, note, calls, why);
    }

    @Override
    public String summary(EntryText text) {
      return ("fails on " + label() + ". " + note).strip();
    }
  }
}
