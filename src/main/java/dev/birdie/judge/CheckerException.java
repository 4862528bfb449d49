package dev.birdie.judge;

import dev.birdie.source.BrokenCourseException;

/** A checker failed on what one entry printed, which need not keep others from being judged. */
public final class CheckerException extends BrokenCourseException {
  private static final long serialVersionUID = 1L;

  CheckerException(BrokenCourseException fault) {
    super(String.valueOf(fault.getMessage()));
  }
}
