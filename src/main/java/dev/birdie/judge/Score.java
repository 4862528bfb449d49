package dev.birdie.judge;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * What an entry scores on a puzzle's stored cases.
 *
 * @param most infinite where the checker's scores have no bound
 */
public record Score(double points, double most) {
  /** Sums of shares are not exact. */
  private static final double SLACK = 1e-9;

  private static final MathContext SHOWN = new MathContext(10);

  /** Whether it is known that more can be scored. */
  public boolean fallsShort() {
    return Double.isFinite(most) && points < most * (1 - SLACK);
  }

  public boolean isBelow(Score other) {
    return points < other.points * (1 - SLACK);
  }

  boolean overshoots() {
    return points > most * (1 + SLACK);
  }

  /** A number without the noise in its last digits. */
  public static BigDecimal rounded(double number) {
    return new BigDecimal(new BigDecimal(number, SHOWN).stripTrailingZeros().toPlainString());
  }

  @Override
  public String toString() {
    return rounded(points).toPlainString()
        + (Double.isFinite(most) ? " of " + rounded(most).toPlainString() : "");
  }
}
