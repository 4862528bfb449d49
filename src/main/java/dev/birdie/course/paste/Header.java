package dev.birdie.course.paste;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a row that names the columns from a first case. */
final class Header {
  private static final String ANSWERS =
      "expected( output| result)?|out(puts?)?|results?|answers?|returns?";
  private static final Pattern ANSWER = Pattern.compile("(?i)\\**(" + ANSWERS + ")\\**:?");
  private static final Pattern INPUT_LABEL = label("in(puts?)?|arguments?|n", "input");
  private static final Pattern ANSWER_LABEL = label(ANSWERS, "output|expected");
  private static final Pattern NAME = Pattern.compile("[*(<]*+\\p{L}.*");

  private Header() {}

  private static Pattern label(String alone, String leading) {
    return Pattern.compile("(?i)[*(<]*+(" + alone + "|(" + leading + ") [\\w ()]++)[*)>:]*+");
  }

  static boolean namesAnswer(Cell cell) {
    return ANSWER.matcher(cell.text()).matches();
  }

  /** It does if it says "input" and "output", or has only names over nothing but literals. */
  static boolean heads(List<Cell> top, List<List<Cell>> below) {
    return !below.isEmpty()
        && (INPUT_LABEL.matcher(top.get(0).text()).matches()
                && ANSWER_LABEL.matcher(Iterables.getLast(top).text()).matches()
            || top.stream()
                    .allMatch(cell -> NAME.matcher(cell.text()).matches() && !cell.isLiterals())
                && below.stream()
                    .flatMap(List::stream)
                    .allMatch(cell -> Comments.without(cell).isLiterals()));
  }
}
