package dev.birdie.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What an entry said to one case.
 *
 * @param returned whether a function came back to its caller; true of any program
 */
public record Answer(byte[] text, boolean returned, Outcome outcome) {
  static Answer ofProgram(Outcome outcome) {
    return new Answer(outcome.stdout(), true, outcome);
  }

  /** The answers of a run that made {@code count} calls, up to the first that did not return. */
  static List<Answer> ofCalls(Call call, Outcome outcome, int count) {
    String stdout = new String(outcome.stdout(), ISO_8859_1);
    List<Answer> answers = new ArrayList<>();
    int start = 0;
    while (answers.size() < count) {
      int printedEnd = stdout.indexOf(Call.SEPARATOR, start);
      int valueStart = printedEnd + Call.SEPARATOR.length();
      int valueEnd = printedEnd < 0 ? -1 : stdout.indexOf(Call.SEPARATOR, valueStart);
      boolean printing = call.answerAt() == Call.PRINTED;
      if (valueEnd < 0) {
        int end = printedEnd < 0 ? stdout.length() : printedEnd;
        answers.add(new Answer(slice(outcome, start, printing ? end : start), false, outcome));
        break;
      }
      byte[] text =
          printing ? slice(outcome, start, printedEnd) : slice(outcome, valueStart, valueEnd);
      boolean last = answers.size() == count - 1;
      answers.add(new Answer(text, true, last ? outcome : finished(outcome, outcome.cost())));
      start = valueEnd + Call.SEPARATOR.length();
    }
    return answers;
  }

  /** Shares one run's output among its cases, by the number of lines in each expected answer. */
  static List<Answer> ofCases(List<TestCase> cases, Outcome outcome) {
    Cost whole = outcome.cost();
    int count = cases.size();
    Cost share =
        new Cost(
            whole.cpuNanos() / count, whole.wallNanos() / count, whole.allocatedBytes() / count);
    Outcome shared =
        new Outcome(outcome.ending(), outcome.status(), new byte[0], outcome.stderr(), share);
    byte[] stdout = outcome.stdout();
    List<Answer> answers = new ArrayList<>();
    int end = 0;
    for (TestCase each : cases) {
      int start = end;
      for (byte character : each.expected()) {
        end = character == '\n' ? lineEnd(stdout, end) : end;
      }
      end = answers.size() == count - 1 ? stdout.length : end;
      answers.add(new Answer(slice(outcome, start, end), true, shared));
    }
    return answers;
  }

  private static int lineEnd(byte[] text, int start) {
    int end = start;
    while (end < text.length && text[end] != '\n') {
      end++;
    }
    return Math.min(text.length, end + 1);
  }

  private static Outcome finished(Outcome run, Cost cost) {
    return new Outcome(Ending.EXITED, 0, new byte[0], run.stderr(), cost);
  }

  private static byte[] slice(Outcome outcome, int start, int end) {
    return Arrays.copyOfRange(outcome.stdout(), start, end);
  }
}
