package dev.birdie.source;

import java.util.function.Supplier;

/** The entry or the request is at fault; the message may be shown to whoever sent it. */
public final class UsageException extends BadInputException {
  private static final long serialVersionUID = 1L;

  public UsageException(String message) {
    super(message);
  }

  public UsageException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Reads what a user gave, which is then to blame for anything that is wrong. */
  public static <T> T whileReading(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (BadInputException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }
}
