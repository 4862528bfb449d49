package dev.birdie.course.settings;

import dev.birdie.course.compare.Comparison;
import dev.birdie.shape.Shape;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** What {@code puzzle.toml} says, with the defaults filled in. */
public record Settings(
    String title,
    Rules rules,
    SiteRules site,
    Comparison comparison,
    Limits limits,
    Shape shape,
    boolean ownChars,
    FinalNewline finalNewline,
    Routes routes,
    int generatedCases,
    Proving proving,
    List<String> checkerArguments,
    NamedFiles files) {
  /**
   * How far a thorough verdict goes.
   *
   * @param cases the size of the proving set
   * @param wholeUpTo a puzzle with no more inputs than this has them all in that set
   * @param budget what one entry may spend on the set before the rest is left out
   */
  public record Proving(int cases, int wholeUpTo, Duration budget) {
    public static final Proving DEFAULT = new Proving(18_000, 100_000, Duration.ofSeconds(10));
  }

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
