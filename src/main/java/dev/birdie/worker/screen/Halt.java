package dev.birdie.worker.screen;

/** Why the interpreter gave up on a text. Most candidates end so, hence no stack trace. */
final class Halt extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** It would not compile, or it throws, or it takes too long. */
  static final Halt WRONG = new Halt();

  /** It uses Java that the interpreter does not know. */
  static final Halt UNKNOWN = new Halt();

  private Halt() {
    super(null, null, false, false);
  }
}
