package dev.birdie.course.settings;

import dev.birdie.convention.Delivery;
import dev.birdie.course.compare.Comparison;
import dev.birdie.shape.Shape;
import dev.birdie.source.Form;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What {@code puzzle.toml} says, with the defaults filled in. */
public record Settings(
    String title,
    Rules rules,
    Comparison comparison,
    Limits limits,
    Shape shape,
    boolean ownChars,
    FinalNewline finalNewline,
    Set<Form> forms,
    Set<Delivery> deliveries,
    int generatedCases,
    List<String> checkerArguments) {
  /** Whether an entry gets its input with the final newline. */
  public enum FinalNewline {
    EITHER,
    ALWAYS,
    NEVER;

    /** The name in TOML. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
