package dev.birdie.source;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Suggests what a misspelt name was meant to be. */
public final class Spelling {
  private static final int MOST_LISTED = 20;

  private Spelling() {}

  /** A sentence that offers the nearest known name, or else lists them. */
  public static String advice(String typed, List<String> known) {
    String listed = String.join(", ", known.subList(0, Math.min(known.size(), MOST_LISTED)));
    return nearest(typed, known)
        .map(name -> "Did you mean " + name + "?")
        .orElse("Choose from: " + listed + (known.size() > MOST_LISTED ? ", …" : "."));
  }

  /** The known name that is most like the typed one, if any is much like it. */
  public static Optional<String> nearest(String typed, List<String> known) {
    String lower = typed.toLowerCase(Locale.ROOT);
    String best = null;
    int bestDistance = Math.min(lower.length() / 3 + 1, 3) + 1;
    for (String name : known) {
      String other = name.toLowerCase(Locale.ROOT);
      boolean part = lower.length() >= 3 && (other.contains(lower) || lower.startsWith(other));
      int distance = Math.min(distance(lower, other), part ? 2 : Integer.MAX_VALUE);
      if (distance < bestDistance) {
        best = name;
        bestDistance = distance;
      }
    }
    return Optional.ofNullable(best);
  }

  private static int distance(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int replaced = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
