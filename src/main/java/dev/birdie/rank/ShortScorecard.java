package dev.birdie.rank;

import dev.birdie.judge.Failure;
import dev.birdie.judge.Proof;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Verdict;
import dev.birdie.source.Form;
import java.util.Optional;

/**
 * The part of a scorecard that is worth keeping.
 *
 * @param summary why it did not pass, or empty
 * @param undecided whether this machine could not judge it, for want of a JDK or a sandbox
 */
public record ShortScorecard(
    Verdict verdict,
    int bytes,
    int chars,
    Optional<Form> form,
    long millis,
    String summary,
    boolean undecided,
    Optional<Proof> proof) {

  static ShortScorecard of(Scorecard card) {
    Failure failure = card.failure().orElse(null);
    return new ShortScorecard(
        card.verdict(),
        card.bytes(),
        card.chars(),
        card.form(),
        card.millis(),
        card.summary(),
        failure instanceof Failure.NeedsJava || failure instanceof Failure.NeedsSandbox,
        card.proof());
  }

  static ShortScorecard unreadable(String reason) {
    return new ShortScorecard(
        Verdict.REFUSED,
        0,
        0,
        Optional.empty(),
        0,
        "is refused. " + reason,
        false,
        Optional.empty());
  }

  ShortScorecard plusMillis(long more) {
    return new ShortScorecard(
        verdict, bytes, chars, form, millis + more, summary, undecided, proof);
  }

  /** Whether it is right on every input that the puzzle has. */
  public boolean isProved() {
    return passes() && proof.filter(Proof::proves).isPresent();
  }

  public boolean passes() {
    return verdict == Verdict.PASS;
  }
}
