package dev.birdie.course.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Ascii;
import java.util.List;

/** Takes the usual words for true and false as the same; any other output is neither. */
record TruthComparison() implements Comparison {
  private static final List<String> TRUE = List.of("true", "1", "truthy");
  private static final List<String> FALSE = List.of("false", "0", "falsy", "falsey");

  @Override
  public boolean accepts(byte[] expected, byte[] actual) {
    String want = word(expected);
    return TRUE.contains(want)
        ? TRUE.contains(word(actual))
        : FALSE.contains(want) ? FALSE.contains(word(actual)) : GOLF.accepts(expected, actual);
  }

  private static String word(byte[] text) {
    return Ascii.toLowerCase(new String(text, ISO_8859_1).strip());
  }
}
