package dev.birdie.source;

import java.util.function.Supplier;

/** The course is at fault; the message is for its owner, as it may name a secret case. */
public non-sealed class BrokenCourseException extends BadInputException {
  private static final long serialVersionUID = 1L;

  public BrokenCourseException(String message) {
    super(message);
  }

  public BrokenCourseException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Reads a course, which is then to blame for anything that is wrong. */
  public static <T> T whileReading(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (BadInputException e) {
      throw new BrokenCourseException(String.valueOf(e.getMessage()), e);
    }
  }
}
