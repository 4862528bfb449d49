package dev.birdie.strength;

import com.google.common.primitives.Doubles;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The literals that somebody might write in place of the right one. */
final class LiteralSlips {
  private static final Pattern INTEGER =
      Pattern.compile("(0x[0-9a-f]{1,16}|0b[01]{1,64}|0[0-7]{0,22}|[1-9][0-9]{0,18})(l?)");
  private static final Pattern CHARACTER = Pattern.compile("'([^'\\\\])'");

  /** A number this large is likely a size or an infinity, which may be too small. */
  private static final BigInteger LEAST_BOUND = BigInteger.valueOf(100);

  private static final double LARGEST_EPSILON = 1e-4;

  private LiteralSlips() {}

  static List<String> near(String literal) {
    if (literal.startsWith("\"")) {
      return nearString(literal);
    }
    Matcher character = CHARACTER.matcher(literal);
    if (character.matches()) {
      char value = character.group(1).charAt(0);
      return List.of(quoted(value - 1), quoted(value + 1));
    }
    String plain = literal.replace("_", "").toLowerCase(Locale.ROOT);
    Matcher integer = INTEGER.matcher(plain);
    return integer.matches()
        ? nearInteger(valueOf(integer.group(1)), integer.group(2).isEmpty() ? "" : "L")
        : nearFloat(plain);
  }

  private static List<String> nearInteger(BigInteger value, String suffix) {
    List<String> near = new ArrayList<>();
    near.add(value.add(BigInteger.ONE) + suffix);
    near.add(value.subtract(BigInteger.ONE) + suffix);
    if (value.compareTo(LEAST_BOUND) >= 0) {
      near.add(value.divide(BigInteger.TWO) + suffix);
    }
    if (!suffix.isEmpty() && value.bitLength() < Integer.SIZE) {
      near.add(value.toString());
    }
    return near;
  }

  private static BigInteger valueOf(String digits) {
    return digits.matches("0[xb].*")
        ? new BigInteger(digits.substring(2), digits.charAt(1) == 'x' ? 16 : 2)
        : new BigInteger(digits, digits.startsWith("0") ? 8 : 10);
  }

  private static List<String> nearFloat(String literal) {
    Double value = Doubles.tryParse(literal);
    if (value == null || value.isInfinite()) {
      return List.of();
    }
    String suffix = literal.endsWith("f") ? "f" : "";
    if (value > 0 && value <= LARGEST_EPSILON) {
      return List.of("0.0" + suffix, BigDecimal.valueOf(value).scaleByPowerOfTen(3) + "f");
    }
    String other = (value == 0 ? 1 : value / 2) + suffix;
    // As an integer it may overflow, or divide with no fraction.
    return value == value.intValue() ? List.of(other, "" + value.intValue()) : List.of(other);
  }

  private static List<String> nearString(String literal) {
    int length = literal.length();
    if (length < 3 || literal.startsWith("\"\"\"")) {
      return List.of();
    }
    // An escape goes as a whole.
    int first =
        Math.min(length - 1, literal.charAt(1) == '\\' ? 3 : literal.offsetByCodePoints(1, 1));
    return List.of("\"" + literal.substring(first));
  }

  private static String quoted(int character) {
    boolean isPlain = character >= ' ' && character <= '~' && "'\\".indexOf(character) < 0;
    return isPlain ? "'" + (char) character + "'" : "(char) " + character;
  }
}
