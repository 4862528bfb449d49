package dev.birdie.course.compare;

import java.util.OptionalDouble;

/** The default output validator of the Kattis problem package format. */
public record TokenComparison(
    boolean caseSensitive,
    boolean spaceChangeSensitive,
    OptionalDouble absoluteTolerance,
    OptionalDouble relativeTolerance)
    implements Comparison {
  @Override
  public boolean accepts(byte[] expected, byte[] actual) {
    Cursor want = new Cursor(expected);
    Cursor got = new Cursor(actual);
    while (want.hasMore() || got.hasMore()) {
      boolean sameSpace = want.nextSpace().same(got.nextSpace());
      if (spaceChangeSensitive && !sameSpace || !matches(want.nextToken(), got.nextToken())) {
        return false;
      }
    }
    return true;
  }

  private boolean matches(Cursor want, Cursor got) {
    if (want.same(got)) {
      return true;
    }
    boolean tolerant = absoluteTolerance.isPresent() || relativeTolerance.isPresent();
    double answer = tolerant ? want.toDouble() : Double.NaN;
    if (Double.isFinite(answer)) {
      double error = Math.abs(got.toDouble() - answer);
      return absoluteTolerance.isPresent() && error <= absoluteTolerance.getAsDouble()
          || relativeTolerance.isPresent()
              && error <= relativeTolerance.getAsDouble() * Math.abs(answer);
    }
    return !caseSensitive && want.sameIgnoringCase(got);
  }
}
