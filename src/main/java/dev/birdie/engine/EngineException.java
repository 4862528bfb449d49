package dev.birdie.engine;

/** A fault of Birdie's or of the machine, which says nothing about an entry. */
public final class EngineException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  EngineException(String message) {
    super(message);
  }

  EngineException(String message, Throwable cause) {
    super(message + ": " + cause.getMessage(), cause);
  }
}
