package dev.birdie.judge;

import java.util.OptionalDouble;

/**
 * What a puzzle's comparison, checker or interactor makes of an answer.
 *
 * @param note why not, which may quote the case
 * @param teamMessage what the golfer is told even of a secret case
 * @param judgeMessage for the course's owner alone
 * @param points the case's score, if one is given
 * @param share the part of its most that the case scores otherwise
 */
record Feedback(
    Verdict verdict,
    String note,
    String teamMessage,
    String judgeMessage,
    OptionalDouble points,
    double share) {
  static final Feedback ACCEPTED =
      new Feedback(Verdict.PASS, "", "", "", OptionalDouble.empty(), 1);
  static final Feedback REJECTED = rejected("");

  /** Whether it is plain, even with no most to compare with, that more could be scored. */
  boolean isShortOfFull() {
    return share < 1 || points.orElse(1) == 0;
  }

  /** The same as a failure, for a case whose score counts nowhere. */
  Feedback asPartial() {
    return new Feedback(
        Verdict.PARTIAL,
        ("It earns less than the full score. " + note).strip(),
        teamMessage,
        judgeMessage,
        points,
        share);
  }

  boolean accepts() {
    return verdict == Verdict.PASS;
  }

  Feedback withoutNote() {
    return note.isEmpty()
        ? this
        : new Feedback(verdict, "", teamMessage, judgeMessage, points, share);
  }

  static Feedback rejected(String note) {
    return new Feedback(Verdict.WRONG_ANSWER, note, "", "", OptionalDouble.empty(), 0);
  }
}
