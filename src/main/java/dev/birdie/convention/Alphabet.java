package dev.birdie.convention;

import dev.birdie.course.settings.Settings;
import dev.birdie.shape.Grid;
import dev.birdie.source.UsageException;

/** The characters that an entry takes in place of the puzzle's own. */
public record Alphabet(String puzzles, String entrys) {
  public static Alphabet of(Settings settings, String chosen) {
    if (!settings.ownChars() || !(settings.shape() instanceof Grid grid)) {
      throw new UsageException(
          "This puzzle does not let an entry choose its characters. Leave out --chars.");
    }
    int count = grid.chars().length();
    if (chosen.length() != count
        || chosen.chars().filter(c -> c >= ' ' && c <= '~').distinct().count() != count) {
      throw new UsageException(
          "--chars needs "
              + count
              + " different printable ASCII characters, to stand for \""
              + grid.chars()
              + "\".");
    }
    return new Alphabet(grid.chars(), chosen);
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
