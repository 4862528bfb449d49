package dev.birdie.report;

import dev.birdie.judge.Proof;
import dev.birdie.judge.Scorecard;
import dev.birdie.rank.ShortScorecard;
import java.util.Optional;

/** How far a verdict was tested, in words and as JSON. */
public final class ProofReport {
  private ProofReport() {}

  /** A leaderboard's cell. */
  public static String brief(ShortScorecard card) {
    Proof proof = card.proof().orElse(null);
    if (card.isProved() || proof == null) {
      return card.isProved() ? "proved" : "";
    }
    return proof.size() > 0
        ? proof.passed() + " of " + proof.size()
        : proof.seesChance() ? proof.runs() + " runs" : "stored cases";
  }

  /** What a pass rests on, or where in the proving set the entry failed; else nothing. */
  public static Optional<String> text(Scorecard card) {
    Proof proof = card.proof().orElse(null);
    if (proof == null) {
      return Optional.of("this is the quick check; --thorough gives submit's verdict")
          .filter(text -> card.passes());
    }
    String reached = Amounts.grouped(proof.passed()) + " of " + Amounts.grouped(proof.size());
    if (!card.passes()) {
      return Optional.of(reached + " proving inputs passed").filter(text -> proof.size() > 0);
    }
    if (card.isProved()) {
      return Optional.of(
          "proved: right on "
              + (proof.size() > 1
                  ? "all " + Amounts.grouped(proof.size()) + " inputs"
                  : "the only input"));
    }
    String chance =
        proof.seesChance()
            ? "; it can see chance, and was right in " + Amounts.grouped(proof.runs()) + " runs"
            : "";
    if (proof.size() == 0) {
      return Optional.of(
          (proof.isWhole() ? "right on the only input" : "this puzzle has no proving set")
              + chance);
    }
    return Optional.of(
        reached
            + " proving inputs passed"
            + (proof.passed() < proof.size() ? "; the time for them ran out before the rest" : "")
            + chance);
  }

  static JsonObject json(Optional<Proof> proof, boolean isProved) {
    return JsonObject.of("proved", isProved)
        .put(
            "proving",
            proof.map(
                reached -> JsonObject.of("passed", reached.passed()).put("total", reached.size())));
  }
}
