package dev.birdie.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.base.Ascii;
import dev.birdie.convention.Alphabet;
import dev.birdie.convention.Convention;
import dev.birdie.convention.Delivery;
import dev.birdie.convention.Newline;
import dev.birdie.judge.Failure;
import dev.birdie.judge.Failure.FailedCase;
import dev.birdie.judge.Failure.FailedSecret;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Scorecard.CaseScore;
import dev.birdie.judge.Verdict;
import dev.birdie.rank.JudgedEntries.Submission;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.source.CompileMessage;
import dev.birdie.source.CompileMessage.Position;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Cost;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A scorecard as JSON: the same on the command line and over HTTP. */
public final class ScorecardJson {
  private static final int MAX_TEXT_CHARS = 1 << 20;

  private record CardJson(
      Verdict verdict,
      int bytes,
      int chars,
      Optional<Form> form,
      int passed,
      int total,
      long seed,
      long millis,
      long cpuMillis,
      long allocatedBytes,
      int generated,
      int java,
      Optional<ConventionJson> convention) {}

  private record ConventionJson(
      Delivery input,
      @Nullable Boolean finalNewline,
      List<String> parameters,
      Optional<String> chars,
      String answer) {}

  private record CaseJson(
      @JsonProperty("case") String label,
      Verdict verdict,
      long cpuMicros,
      long wallMicros,
      long allocatedBytes) {}

  private record FailureJson(
      @JsonProperty("case") String label,
      @Nullable String input,
      @Nullable String expected,
      @Nullable String actual) {}

  private record DetailJson(String stderr, Optional<String> explanation) {}

  private record ErrorJson(Optional<Integer> line, Optional<Integer> column, String message) {}

  private record StoredJson(String golfer, String stored, boolean late, Optional<Integer> rank) {}

  private ScorecardJson() {}

  public static Object of(Scorecard card) {
    // An exact count over secret cases would let an entry spell out their inputs.
    List<CaseScore> open = card.cases().stream().filter(each -> !each.secret()).toList();
    return Json.merge(
        new CardJson(
            card.verdict(),
            card.bytes(),
            card.chars(),
            card.form(),
            card.passed(),
            card.total(),
            card.seed(),
            card.millis(),
            Math.round(card.cost().cpuNanos() / 1e6),
            open.stream().mapToLong(each -> each.cost().allocatedBytes()).sum(),
            card.generated(),
            card.release(),
            card.convention().map(ScorecardJson::convention)),
        card.failure().map(failure -> Map.of("message", "The entry " + card.summary())),
        card.failure().map(failure -> cause(failure, card.text().text())),
        Map.of("cases", open.stream().map(ScorecardJson::score).toList()));
  }

  /** Adds what became of a stored entry. */
  public static Object of(Submission submission) {
    Optional<Integer> rank = submission.standing().map(Standing::rank);
    Optional<StoredJson> stored =
        submission
            .stored()
            .map(
                entry ->
                    new StoredJson(entry.golfer().name(), entry.label(), submission.late(), rank));
    return Json.merge(of(submission.scorecard()), stored);
  }

  /** The case that failed, if the failure is one; of a secret case, only the label. */
  static Optional<Object> failedCase(Failure failure) {
    if (failure instanceof FailedCase failed) {
      return Optional.of(
          Json.merge(
              new FailureJson(
                  failed.label(),
                  cut(failed.input()),
                  cut(failed.expected()),
                  cut(failed.actual())),
              new DetailJson(failed.stderr(), failed.explanation())));
    }
    return failure instanceof FailedSecret secret
        ? Optional.of(new FailureJson(secret.label(), null, null, null))
        : Optional.empty();
  }

  private static Map<String, Object> cause(Failure failure, String source) {
    if (failure instanceof Failure.NeedsJava needs) {
      return Map.of("needsJava", needs.version());
    }
    if (failure instanceof Failure.CompileErrors failed) {
      return Map.of("errors", failed.errors().stream().map(each -> error(each, source)).toList());
    }
    return failedCase(failure).map(failed -> Map.of("failure", failed)).orElse(Map.of());
  }

  private static String cut(String text) {
    return Ascii.truncate(text, MAX_TEXT_CHARS, "…");
  }

  private static ConventionJson convention(Convention convention) {
    Newline newline = convention.newline();
    return new ConventionJson(
        convention.delivery(),
        newline == Newline.IRRELEVANT ? null : newline == Newline.KEPT,
        convention.call().entryPoint().parameterTypes(),
        convention.alphabet().map(Alphabet::entrys),
        ScorecardText.answerPlace(convention.call()));
  }

  private static ErrorJson error(CompileMessage error, String source) {
    Optional<Position> position = error.positionIn(source);
    return new ErrorJson(
        position.map(Position::line), position.map(Position::column), error.text());
  }

  private static CaseJson score(CaseScore score) {
    Cost cost = score.cost();
    return new CaseJson(
        score.label(),
        score.verdict(),
        cost.cpuNanos() / 1000,
        cost.wallNanos() / 1000,
        cost.allocatedBytes());
  }
}
