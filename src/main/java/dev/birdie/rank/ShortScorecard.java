package dev.birdie.rank;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.base.Ascii;
import dev.birdie.engine.EngineException;
import dev.birdie.judge.Failure;
import dev.birdie.judge.Proof;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Verdict;
import dev.birdie.source.Form;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The part of a scorecard that is worth keeping.
 *
 * @param summary why it did not pass, or empty
 * @param millis the wall time on the open cases
 */
public record ShortScorecard(
    Verdict verdict,
    int bytes,
    int chars,
    Optional<Form> form,
    long millis,
    String summary,
    Basis basis,
    Optional<Proof> proof,
    @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<Miss> miss) {

  /** The open case that an entry failed, cut to what a page can show. */
  public record Miss(String label, String input, String expected, String actual) {
    private static final int MOST_CHARS = 4000;

    static Miss of(Failure.FailedCase failed) {
      UnaryOperator<String> cut = text -> Ascii.truncate(text, MOST_CHARS, "…");
      return new Miss(
          failed.label(),
          cut.apply(failed.input()),
          cut.apply(failed.expected()),
          cut.apply(failed.actual()));
    }
  }

  /** Stands in where what is checked is no code, such as an input. */
  static final ShortScorecard NOT_RUN = unreadable("");

  /** What the verdict rests on. The last three mean that there is none, and are never cached. */
  public enum Basis {
    OPEN,
    SECRET_CASE,
    NO_JDK_OR_SANDBOX,
    COURSE_FAULT,
    OWN_FAULT
  }

  static ShortScorecard of(Scorecard card) {
    Failure failure = card.failure().orElse(null);
    boolean lacks = failure instanceof Failure.NeedsJava || failure instanceof Failure.NeedsSandbox;
    Basis basis =
        lacks
            ? Basis.NO_JDK_OR_SANDBOX
            : failure instanceof Failure.FailedSecret ? Basis.SECRET_CASE : Basis.OPEN;
    return new ShortScorecard(
        card.verdict(),
        card.bytes(),
        card.chars(),
        card.form(),
        card.openMillis(),
        card.summary(),
        basis,
        card.proof(),
        card.failedCase().map(Miss::of));
  }

  static ShortScorecard unreadable(String reason) {
    return new ShortScorecard(
        Verdict.REFUSED,
        0,
        0,
        Optional.empty(),
        0,
        "is refused. " + reason,
        Basis.OPEN,
        Optional.empty(),
        Optional.empty());
  }

  static ShortScorecard unjudged(RuntimeException fault) {
    Basis basis = fault instanceof EngineException ? Basis.OWN_FAULT : Basis.COURSE_FAULT;
    return new ShortScorecard(
        Verdict.REFUSED,
        0,
        0,
        Optional.empty(),
        0,
        "could not be judged: " + fault.getMessage(),
        basis,
        Optional.empty(),
        Optional.empty());
  }

  ShortScorecard plusMillis(long more) {
    return new ShortScorecard(
        verdict, bytes, chars, form, millis + more, summary, basis, proof, miss);
  }

  ShortScorecard withoutMiss() {
    return new ShortScorecard(
        verdict, bytes, chars, form, millis, summary, basis, proof, Optional.empty());
  }

  public boolean undecided() {
    return basis != Basis.OPEN && basis != Basis.SECRET_CASE;
  }

  /** Whether it got as far as the cases. */
  boolean wasRun() {
    return verdict != Verdict.COMPILE_ERROR && verdict != Verdict.REFUSED;
  }

  /** All that golfers are told: how an entry fails a secret case could spell that case out. */
  public Verdict publicVerdict() {
    return basis == Basis.SECRET_CASE ? Verdict.WRONG_ANSWER : verdict;
  }

  /** Whether it is right on every input that the puzzle has. */
  public boolean isProved() {
    return passes() && proof.filter(Proof::proves).isPresent();
  }

  public boolean passes() {
    return verdict == Verdict.PASS;
  }
}
