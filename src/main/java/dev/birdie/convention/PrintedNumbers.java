package dev.birdie.convention;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds numbers among labels and punctuation, and gives them without their commas. */
public final class PrintedNumbers {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?:(?<![\\w-])-)?(?:\\d{1,3}(?:,\\d{3}(?!\\d))++|\\d++|(?<![\\w.])(?=\\.\\d))(?:\\.\\d++)?(?:[eE][+-]?\\d++)?");

  /** Parsing is quadratic, so longer numbers must match as text. */
  private static final int LONGEST_PARSED = 1000;

  private PrintedNumbers() {}

  /** The number at a place: from 1 for the first, or from -1 for the last. */
  public static Optional<String> at(String text, int place) {
    Deque<String> last = new ArrayDeque<>();
    Matcher numbers = NUMBER.matcher(text);
    while (last.size() != place && numbers.find()) {
      last.add(numbers.group());
      if (last.size() > Math.abs(place)) {
        last.remove();
      }
    }
    return last.size() < Math.abs(place)
        ? Optional.empty()
        : Optional.of((place < 0 ? last.getFirst() : last.getLast()).replace(",", ""));
  }

  /** One spelling for each number; any other text is left as it is. */
  public static String canonical(String number) {
    try {
      return number.length() > LONGEST_PARSED
          ? number
          : new BigDecimal(number).stripTrailingZeros().toString();
    } catch (NumberFormatException | ArithmeticException notANumber) {
      return number;
    }
  }
}
