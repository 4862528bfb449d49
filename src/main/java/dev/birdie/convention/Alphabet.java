package dev.birdie.convention;

import dev.birdie.source.UsageException;

/** The characters that an entry takes in place of the puzzle's own. */
public record Alphabet(String puzzles, String entrys) {
  /** Throws unless the chosen characters can stand for the puzzle's. */
  public static Alphabet of(String puzzles, String chosen) {
    int count = puzzles.length();
    if (chosen.length() != count
        || chosen.chars().filter(c -> c >= ' ' && c <= '~').distinct().count() != count) {
      throw new UsageException(
          "--chars needs %s different printable ASCII characters, to stand for \"%s\"."
              .formatted(count, puzzles));
    }
    return new Alphabet(puzzles, chosen);
  }

  public byte[] translate(byte[] input) {
    byte[] translated = input.clone();
    for (int i = 0; i < translated.length; i++) {
      int index = puzzles.indexOf(translated[i]);
      if (index >= 0) {
        translated[i] = (byte) entrys.charAt(index);
      }
    }
    return translated;
  }
}
