package dev.birdie.course.settings;

import dev.birdie.convention.Delivery;
import dev.birdie.course.compare.Comparison;
import dev.birdie.shape.Shape;
import dev.birdie.source.Form;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;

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
    Judging judging,
    NamedFiles files) {
  /** These, for a puzzle that takes only a program on stdin, just as a case has it. */
  public Settings forProgramsOnStdin() {
    Routes stdin =
        new Routes(
            rules, Optional.of(EnumSet.of(Form.PROGRAM)), Optional.of(EnumSet.of(Delivery.STDIN)));
    return new Settings(
        title,
        rules,
        site,
        comparison,
        limits,
        shape,
        false,
        FinalNewline.ALWAYS,
        stdin,
        generatedCases,
        proving,
        judging,
        NamedFiles.NONE);
  }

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
