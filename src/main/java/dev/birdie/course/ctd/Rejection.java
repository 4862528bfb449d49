package dev.birdie.course.ctd;

/** Ends a script's run, because the input does not meet it. */
final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Rejection(String reason) {
    super(reason, null, false, false);
  }
}
