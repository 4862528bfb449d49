package dev.birdie.report;

import com.google.common.base.Ascii;
import dev.birdie.convention.Alphabet;
import dev.birdie.convention.Convention;
import dev.birdie.convention.Newline;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.judge.Failure;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.Failure.FailedSecret;
import dev.birdie.judge.Score;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Scorecard.CaseScore;
import dev.birdie.rank.Exclusion;
import dev.birdie.rank.JudgedEntries.Submission;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.source.CompileMessage;
import dev.birdie.source.CompileMessage.Position;
import java.util.List;
import java.util.Optional;

/** A scorecard as JSON: the same on the command line and over HTTP. */
public final class ScorecardJson {
  private static final int MAX_TEXT_CHARS = 1 << 20;

  private ScorecardJson() {}

  public static JsonObject of(Scorecard card) {
    // An exact count over secret cases would let an entry spell out their inputs.
    List<CaseScore> open = card.cases().stream().filter(each -> !each.secret()).toList();
    return JsonObject.of("verdict", card.verdict())
        .put("bytes", card.bytes())
        .put("chars", card.chars())
        .put("form", card.form())
        .put("passed", card.passed())
        .put("total", card.total())
        .put("seed", card.seed())
        .put("millis", card.millis())
        .put("cpuMillis", Math.round(card.cost().cpuNanos() / 1e6))
        .put("allocatedBytes", open.stream().mapToLong(each -> each.cost().allocatedBytes()).sum())
        .put("generated", card.generated())
        .put("thorough", card.proof().isPresent())
        .putAll(Optional.of(ProofReport.json(card.proof(), card.isProved())))
        .putAll(card.score().map(ScorecardJson::points))
        .put("java", card.release())
        .put("convention", card.convention().map(ScorecardJson::convention))
        .putAll(card.failure().map(failure -> cause(failure, card)))
        .put("cases", open.stream().map(ScorecardJson::score).toList());
  }

  /** Adds what became of a stored entry. */
  public static JsonObject of(Submission submission) {
    JsonObject json = of(submission.scorecard());
    if (submission.stored().isEmpty()) {
      return json;
    }
    StoredEntry stored = submission.stored().get();
    return json.put("golfer", stored.golfer().name())
        .put("stored", stored.label())
        .put("late", submission.exclusion().equals(Optional.of(Exclusion.LATE)))
        .put("repeat", submission.isRepeat())
        .put("rank", submission.standing().map(Standing::rank));
  }

  /** The case that failed, if the failure is one; of a secret case, only the label. */
  static Optional<JsonObject> failedCase(Failure failure) {
    if (failure instanceof FailedCase failed) {
      return Optional.of(
          JsonObject.of("case", failed.label())
              .put("input", cut(failed.input()))
              .put("expected", cut(failed.expected()))
              .put("actual", cut(failed.actual()))
              .put("stderr", failed.stderr())
              .put("explanation", failed.explanation())
              .putAll(failed.transcript().map(said -> JsonObject.of("transcript", cut(said)))));
    }
    if (failure instanceof FailedSecret secret) {
      JsonObject json = JsonObject.of("case", secret.label());
      return Optional.of(json.put("input", null).put("expected", null).put("actual", null));
    }
    return Optional.empty();
  }

  private static JsonObject cause(Failure failure, Scorecard card) {
    JsonObject json = JsonObject.of("message", "The entry " + card.summary());
    if (failure instanceof Failure.NeedsJava needs) {
      return json.put("needsJava", needs.version());
    }
    if (failure instanceof Failure.CompileErrors failed) {
      return json.put("errors", failed.errors().stream().map(each -> error(each, card)).toList());
    }
    return json.putAll(failedCase(failure).map(failed -> JsonObject.of("failure", failed)));
  }

  private static JsonObject points(Score score) {
    return JsonObject.of("score", Score.rounded(score.points()))
        .put("maxScore", Optional.of(score.most()).filter(Double::isFinite).map(Score::rounded));
  }

  private static String cut(String text) {
    return Ascii.truncate(text, MAX_TEXT_CHARS, "…");
  }

  private static JsonObject convention(Convention convention) {
    Newline newline = convention.newline();
    return JsonObject.of("input", convention.delivery())
        .put("finalNewline", newline == Newline.IRRELEVANT ? null : newline == Newline.KEPT)
        .put("parameters", convention.call().entryPoint().parameterTypes())
        .put("chars", convention.alphabet().map(Alphabet::entrys))
        .put("answer", ScorecardText.answerPlace(convention));
  }

  private static JsonObject error(CompileMessage error, Scorecard card) {
    Optional<Position> position = error.positionIn(card.text().text());
    return JsonObject.of("line", position.map(Position::line))
        .put("column", position.map(Position::column))
        .put("message", error.text());
  }

  private static JsonObject score(CaseScore score) {
    return JsonObject.of("case", score.label())
        .put("verdict", score.verdict())
        .put("cpuMicros", score.cost().cpuNanos() / 1000)
        .put("wallMicros", score.cost().wallNanos() / 1000)
        .put("allocatedBytes", score.cost().allocatedBytes());
  }
}
