package dev.birdie.course.compare;

/** Ignores white space at the right of each line, and blank lines at the end. */
record GolfComparison() implements Comparison {
  @Override
  public boolean accepts(byte[] expected, byte[] actual) {
    Cursor want = new Cursor(expected);
    Cursor got = new Cursor(actual);
    while (want.hasMore() || got.hasMore()) {
      if (!want.nextTrimmedLine().same(got.nextTrimmedLine())) {
        return false;
      }
    }
    return true;
  }
}
