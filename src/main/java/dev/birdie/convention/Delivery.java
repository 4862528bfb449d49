package dev.birdie.convention;

import dev.birdie.shape.Grid;
import dev.birdie.shape.Ints;
import dev.birdie.shape.NoInput;
import dev.birdie.shape.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The route by which an input reaches an entry, in the order that they are tried. */
public enum Delivery {
  PARAMETERS("as parameters"),
  STDIN("on stdin"),
  ARGUMENT("as one argument"),
  ARGUMENT_PER_LINE("as one argument per line"),
  ARGUMENT_PER_WORD("as one argument per word"),
  FIXED_PATH("in a file at the entry's own path"),
  FILE_ARGUMENT("in a file named by the argument"),
  FILE_ON_STDIN("in a file named on stdin"),
  CASES_AS_ARGUMENTS("as the arguments of one run, a case each");

  private final String phrase;

  Delivery(String phrase) {
    this.phrase = phrase;
  }

  public static List<Delivery> forPrograms(Shape shape) {
    List<Delivery> all =
        new ArrayList<>(shape instanceof NoInput ? List.of(STDIN) : List.of(values()));
    all.remove(PARAMETERS);
    all.remove(
        shape instanceof Grid
            ? ARGUMENT_PER_WORD
            : shape instanceof Ints ? ARGUMENT_PER_LINE : null);
    return all;
  }

  /** Completes the sentence "The input is given …". */
  public String phrase() {
    return phrase;
  }

  /** The name in JSON, TOML and flags. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
