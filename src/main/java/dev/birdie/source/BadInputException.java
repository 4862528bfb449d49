package dev.birdie.source;

/**
 * Something that a person must fix; the message names the cause and the next step. Code that reads
 * a file throws this, and the caller that knows whose file it is throws one of the subclasses.
 */
public sealed class BadInputException extends RuntimeException
    permits UsageException, BrokenCourseException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
