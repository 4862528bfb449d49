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
    boolean accepts,
    String note,
    String teamMessage,
    String judgeMessage,
    OptionalDouble points,
    double share) {
  static final Feedback ACCEPTED = new Feedback(true, "", "", "", OptionalDouble.empty(), 1);
  static final Feedback REJECTED = rejected("");

  Feedback withoutNote() {
    return note.isEmpty()
        ? this
        : new Feedback(accepts, "", teamMessage, judgeMessage, points, share);
  }

  static Feedback rejected(String note) {
    return new Feedback(false, note, "", "", OptionalDouble.empty(), 0);
  }
}
