package dev.birdie.report;

import com.google.common.base.Ascii;
import dev.birdie.convention.Alphabet;
import dev.birdie.convention.Convention;
import dev.birdie.judge.Problem;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Scorecard.CaseScore;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.rank.Ledger.Submission;
import dev.birdie.source.CompileMessage;
import dev.birdie.source.CompileMessage.Position;
import java.util.Optional;

/** A scorecard as JSON: the same on the command line and over HTTP. */
public final class ScorecardJson {
  private static final int MAX_TEXT_CHARS = 1 << 20;

  private ScorecardJson() {}

  public static Json of(Scorecard card) {
    Json json =
        new Json()
            .put("verdict", card.verdict())
            .put("bytes", card.bytes())
            .put("chars", card.chars())
            .put("form", card.form())
            .put("passed", card.passed())
            .put("total", card.total())
            .put("seed", card.seed())
            .put("millis", card.millis())
            .put("cpuMillis", Math.round(card.cost().cpuNanos() / 1e6))
            .put("allocatedBytes", allocatedInTheOpen(card))
            .put("generated", card.generated())
            .put("java", card.release())
            .put("convention", card.convention().map(ScorecardJson::convention));
    Problem problem = card.problem().orElse(null);
    if (problem != null) {
      json.put("message", "The entry " + card.summary());
    }
    card.problem()
        .flatMap(ScorecardJson::failedCase)
        .ifPresent(failed -> json.put("failure", failed));
    if (problem instanceof Problem.NeedsJava needs) {
      json.put("needsJava", needs.version());
    } else if (problem instanceof Problem.CompileErrors failed) {
      json.put("errors", failed.errors().stream().map(e -> error(e, card.text().text())).toList());
    }
    return json.put(
        "cases",
        card.cases().stream().filter(each -> !each.secret()).map(ScorecardJson::score).toList());
  }

  /** Adds what became of a stored entry; {@code board} is the ranking that followed it. */
  public static Json of(Submission submission, Optional<Leaderboard> board) {
    Json json = of(submission.scorecard());
    submission
        .stored()
        .ifPresent(
            stored ->
                json.put("golfer", stored.golfer().name())
                    .put("stored", stored.label())
                    .put("late", submission.late())
                    .put(
                        "rank",
                        board.flatMap(b -> b.standingOf(stored.golfer())).map(Standing::rank)));
    return json;
  }

  /** The case that failed, if the problem is one; of a secret case, only the label. */
  static Optional<Json> failedCase(Problem problem) {
    if (problem instanceof Problem.FailedSecret secret) {
      return Optional.of(
          new Json()
              .put("case", secret.label())
              .put("input", null)
              .put("expected", null)
              .put("actual", null));
    }
    return problem instanceof Problem.FailedCase failed
        ? Optional.of(failure(failed))
        : Optional.empty();
  }

  public static Json failure(Problem.FailedCase failed) {
    return new Json()
        .put("case", failed.label())
        .put("input", cut(failed.input()))
        .put("expected", cut(failed.expected()))
        .put("actual", cut(failed.actual()))
        .put("stderr", failed.stderr())
        .put("explanation", failed.explanation());
  }

  /** An exact count over secret cases would let an entry spell out their inputs. */
  private static long allocatedInTheOpen(Scorecard card) {
    return card.cases().stream()
        .filter(each -> !each.secret())
        .mapToLong(each -> each.cost().allocatedBytes())
        .sum();
  }

  private static String cut(String text) {
    return Ascii.truncate(text, MAX_TEXT_CHARS, "…");
  }

  private static Json convention(Convention convention) {
    Convention.Newline newline = convention.newline();
    return new Json()
        .put("input", convention.delivery())
        .put(
            "finalNewline",
            newline == Convention.Newline.IRRELEVANT ? null : newline == Convention.Newline.KEPT)
        .put("parameters", convention.call().entryPoint().parameterTypes())
        .put("chars", convention.alphabet().map(Alphabet::entrys))
        .put("answer", ScorecardText.answerPlace(convention.call()));
  }

  private static Json error(CompileMessage error, String source) {
    Optional<Position> position = error.positionIn(source);
    return new Json()
        .put("line", position.map(Position::line))
        .put("column", position.map(Position::column))
        .put("message", error.text());
  }

  private static Json score(CaseScore score) {
    return new Json()
        .put("case", score.label())
        .put("verdict", score.verdict())
        .put("cpuMicros", score.cost().cpuNanos() / 1000)
        .put("wallMicros", score.cost().wallNanos() / 1000)
        .put("allocatedBytes", score.cost().allocatedBytes());
  }
}
