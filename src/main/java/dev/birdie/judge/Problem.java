package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.source.CompileMessage;
import dev.birdie.source.EntryText;
import java.util.List;
import java.util.Optional;

/** Why an entry did not pass. All of it may be shown to the golfer. */
public sealed interface Problem {
  /** The problem in a sentence or two, to follow the name of the entry's file. */
  String summary(EntryText text);

  /** Errors at offsets in the entry's text. */
  record CompileErrors(List<CompileMessage> errors) implements Problem {
    @Override
    public String summary(EntryText text) {
      CompileMessage first = errors.get(0);
      String where = first.positionIn(text.text()).map(position -> " at " + position).orElse("");
      return "does not compile" + where + ": " + first.text().lines().findFirst().orElse("");
    }
  }

  /** It is not safe to run on this machine, and may well be right. */
  record NeedsSandbox(String reason) implements Problem {
    @Override
    public String summary(EntryText text) {
      return "is refused. " + reason;
    }
  }

  /** The puzzle's rules keep it from being run. */
  record Refusal(String reason) implements Problem {
    @Override
    public String summary(EntryText text) {
      return "is refused. " + reason;
    }
  }

  /** It could not be judged on this JDK, and may well be right. */
  record NeedsJava(int version) implements Problem {
    @Override
    public String summary(EntryText text) {
      return "needs Java " + version + ". Install that JDK, or name it with --jdk.";
    }
  }

  /** A secret case, of which nothing is told. */
  record FailedSecret(String label) implements Problem {
    @Override
    public String summary(EntryText text) {
      return "fails on " + label + ".";
    }
  }

  /** An open case, and what the entry made of it. */
  record FailedCase(
      String label,
      String input,
      String expected,
      String actual,
      String stderr,
      String note,
      Optional<String> explanation)
      implements Problem {
    @Override
    public String summary(EntryText text) {
      return ("fails on " + label + ". " + note).strip();
    }
  }

  static Problem of(Ruling failure, Optional<String> explanation) {
    TestCase testCase = failure.testCase();
    if (testCase.isSecret()) {
      return new FailedSecret(testCase.label());
    }
    return new FailedCase(
        testCase.label(),
        testCase.inputText(),
        new String(testCase.expected(), UTF_8),
        new String(failure.answer().text(), UTF_8),
        new String(failure.answer().outcome().stderr(), UTF_8),
        failure.note(),
        explanation);
  }
}
