package dev.birdie.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Quantities in words. */
public final class Amounts {
  private static final MathContext THREE_DIGITS = new MathContext(3);

  private Amounts() {}

  public static String count(long count, String noun) {
    return count(count, noun, noun + "s");
  }

  public static String count(long count, String one, String many) {
    return count + " " + (Math.abs(count) == 1 ? one : many);
  }

  public static String time(double nanos) {
    return scaled(nanos, 1000, "ns", "µs", "ms", "s");
  }

  public static String memory(double bytes) {
    return scaled(bytes, 1024, "B", "KiB", "MiB", "GiB");
  }

  static BigDecimal rounded(double value, int decimals) {
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
  }

  private static String scaled(double amount, int step, String... units) {
    double value = amount;
    int unit = 0;
    for (; value >= step && unit < units.length - 1; unit++) {
      value /= step;
    }
    return new BigDecimal(value, THREE_DIGITS).toPlainString() + " " + units[unit];
  }

  /** With commas between the thousands. */
  static String grouped(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
