package dev.birdie.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Trial;
import dev.birdie.judge.Verdict;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.HarnessNames;
import dev.birdie.worker.protocol.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What one run did, as a result for stdout and the rest for stderr. */
public record TrialReport(Trial trial) {
  /** A function's value, or the transcript, else all that was printed. */
  public String result() {
    return trial.prints()
        ? trial.transcript().orElseGet(this::stdout)
        : trial.value().map(value -> value + "\n").orElse("");
  }

  /** The other streams, how it ended and whether it was right; not yet safe for a terminal. */
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (trial.getsCodes()) {
      remarks.add(
          "The input was read as text, and given as character codes. Write a list as [1,2,3].");
    }
    if (!trial.prints() && !stdout().isEmpty()) {
      remarks.add("It printed:\n" + stdout().stripTrailing());
    }
    if (!stderr().isEmpty()) {
      remarks.add(stderr().stripTrailing());
    }
    if (trial.entry().convention().call().answerAt() >= 0) {
      remarks.add(
          "The result is what it " + ScorecardText.answerPlace(trial.entry().convention()) + ".");
    }
    ending().ifPresent(remarks::add);
    trial.card().map(TrialReport::verdict).ifPresent(remarks::add);
    return remarks;
  }

  public JsonObject json() {
    return JsonObject.of("stdout", stdout())
        .put("stderr", stderr())
        .put("value", trial.value())
        .putAll(trial.transcript().map(said -> JsonObject.of("transcript", said)))
        .put("status", trial.outcome().status())
        .put("message", ending())
        .put("verdict", trial.card().map(Scorecard::verdict))
        .put("expected", trial.card().flatMap(Scorecard::failedCase).map(FailedCase::expected));
  }

  private static String verdict(Scorecard card) {
    return card.verdict()
        + card.failedCase()
            .map(
                failed ->
                    failed.transcript().isPresent()
                        ? (failed.note().isEmpty() ? "" : ": " + failed.note())
                        : (failed.verdict() == Verdict.WRONG_ANSWER ? ": " + failed.note() : ":")
                                .stripTrailing()
                            + " expected\n"
                            + failed.expected().stripTrailing())
            .orElse("");
  }

  public Optional<String> ending() {
    Outcome outcome = trial.outcome();
    return trial.endsWell()
        ? Optional.empty()
        : Optional.of(
            outcome.ending() == Ending.EXITED
                ? "It ended with exit status " + outcome.status() + "."
                : trial.entry().invocation().describe(outcome.ending()));
  }

  public String stdout() {
    return new String(trial.outcome().stdout(), UTF_8);
  }

  public String stderr() {
    return HarnessNames.hide(trial.outcome().stderrText());
  }
}
