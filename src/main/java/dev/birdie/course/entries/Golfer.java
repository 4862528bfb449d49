package dev.birdie.course.entries;

import dev.birdie.source.UsageException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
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

  private static @Nullable String problem(String name) {
    if (name.isEmpty() || name.codePointCount(0, name.length()) > LONGEST) {
      return "must have 1 to " + LONGEST + " characters";
    }
    for (int c : name.codePoints().toArray()) {
      if (!isAllowed(c)) {
        return String.format("may hold only letters, digits, spaces and . _ - ', not U+%04X", c);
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
    return isReservedOnWindows(name)
        ? "cannot end in a dot or be a device name such as NUL, which Windows cannot store"
        : null;
  }

  private static boolean isAllowed(int c) {
    int type = Character.getType(c);
    boolean mark = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    // These letters and marks show as nothing, so they would let one golfer pass for another.
    boolean invisible =
        List.of(0x34F, 0x115F, 0x1160, 0x3164, 0xFFA0, 0x17B4, 0x17B5).contains(c)
            || c >= 0x180B && c <= 0x180F
            || c >= 0xFE00 && c <= 0xFE0F
            || c >= 0xE0000;
    return (Character.isLetterOrDigit(c) || mark || " ._-'".indexOf(c) >= 0) && !invisible;
  }

  public static boolean isReservedOnWindows(String name) {
    return name.endsWith(".") || name.matches("(?i)(con|prn|aux|nul|com\\d|lpt\\d) *(\\..*)?");
  }
}
