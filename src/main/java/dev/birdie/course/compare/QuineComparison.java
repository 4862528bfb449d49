package dev.birdie.course.compare;

/** The answer is the entry's own counted text, whatever is stored. */
record QuineComparison() implements Comparison {
  @Override
  public boolean accepts(byte[] expected, byte[] actual) {
    return new ExactComparison().accepts(expected, actual);
  }

  @Override
  public boolean wantsSource() {
    return true;
  }
}
