package dev.birdie.shape;

/** Says that an input, or the start of one, cannot fit its format. */
final class Misfit extends RuntimeException {
  private static final long serialVersionUID = 1;

  Misfit(String reason) {
    // Generators meet many, and none is shown with its trace.
    super(reason, null, false, false);
  }
}
