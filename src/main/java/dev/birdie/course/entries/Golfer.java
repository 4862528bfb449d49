package dev.birdie.course.entries;

import com.google.common.base.CharMatcher;
import dev.birdie.source.UsageException;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whose entry it is. A name found on disk may hold anything, so whoever shows it escapes it. */
public record Golfer(String name) {
  private static final int LONGEST = 40;

  /** Checks that a typed name is safe as a folder's name on every system. */
  public static Golfer parse(String typed) {
    String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
    String problem = problem(name);
    if (problem != null) {
      throw new UsageException("A golfer's name " + problem + ". Choose another.");
    }
    return new Golfer(name);
  }

  /** Equal for any names that {@link String#equalsIgnoreCase} equates, or that look the same. */
  public static String fold(String name) {
    StringBuilder folded = new StringBuilder();
    Normalizer.normalize(name.strip(), Normalizer.Form.NFKC)
        .codePoints()
        .forEach(c -> folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(c))));
    // A page shows a run of spaces as one.
    return CharMatcher.is(' ').collapseFrom(folded.toString().toUpperCase(Locale.ROOT), ' ');
  }

  public boolean answersTo(String typed) {
    return fold(name).equals(fold(typed));
  }

  /** The one of these golfers that a typed name means, in any letter case. */
  public static Optional<Golfer> among(Collection<Golfer> golfers, String typed) {
    return golfers.stream()
        .filter(each -> each.name.equals(typed))
        .findFirst()
        .or(
            () ->
                golfers.stream()
                    .filter(each -> each.answersTo(typed))
                    .min(Comparator.comparing(Golfer::name)));
  }

  private static @Nullable String problem(String name) {
    if (name.isEmpty() || name.codePointCount(0, name.length()) > LONGEST) {
      return "must have 1 to " + LONGEST + " characters";
    }
    for (int c : name.codePoints().toArray()) {
      if (!isAllowed(c)) {
        return "may hold only letters, digits, spaces and . _ - ', and this one has "
            + (isVisible(c) ? "“" + Character.toString(c) + "”" : "a character that does not show");
      }
    }
    if (!Character.isLetterOrDigit(name.codePointAt(0))
        && name.charAt(0) != '_'
        && name.charAt(0) != '\'') {
      return "cannot start with a dot, a dash or an accent";
    }
    String lower = name.toLowerCase(Locale.ROOT);
    if (lower.endsWith(".java") || lower.endsWith(".toml") || lower.endsWith(".txt")) {
      return "cannot end in .java, .toml or .txt";
    }
    if (name.endsWith(".")) {
      return "cannot end in a dot";
    }
    return isReservedOnWindows(name) ? "cannot be “" + name + "”, which is reserved" : null;
  }

  private static boolean isAllowed(int c) {
    int type = Character.getType(c);
    boolean mark = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    return c == ' '
        || ((Character.isLetterOrDigit(c) || mark || "._-'".indexOf(c) >= 0) && isVisible(c));
  }

  private static boolean isVisible(int c) {
    // These letters and marks show as nothing, so they would let one golfer pass for another.
    boolean isBlank =
        List.of(0x34F, 0x115F, 0x1160, 0x3164, 0xFFA0, 0x17B4, 0x17B5).contains(c)
            || c >= 0x180B && c <= 0x180F
            || c >= 0xFE00 && c <= 0xFE0F
            || c >= 0xE0000;
    return !isBlank && !Character.toString(c).matches("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}]");
  }

  public static boolean isReservedOnWindows(String name) {
    return name.endsWith(".") || name.matches("(?i)(con|prn|aux|nul|com\\d|lpt\\d) *(\\..*)?");
  }
}
