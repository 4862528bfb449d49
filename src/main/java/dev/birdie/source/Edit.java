package dev.birdie.source;

import java.util.Collection;
import java.util.Comparator;

/** New text for a stretch of the source. */
public record Edit(int start, int end, String text) {
  public static Edit insert(int at, String text) {
    return new Edit(at, at, text);
  }

  public static Edit delete(int start, int end) {
    return new Edit(start, end, "");
  }

  /** Applies edits that do not overlap to a stretch of the source, and squeezes the result. */
  public static String apply(String source, int start, int end, Collection<Edit> edits) {
    StringBuilder result = new StringBuilder();
    int at = start;
    for (Edit edit :
        edits.stream()
            .sorted(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end))
            .toList()) {
      // The spaces keep new text from fusing with its neighbours.
      result.append(source, at, edit.start).append(' ').append(edit.text).append(' ');
      at = edit.end;
    }
    return Lexer.squeeze(result.append(source, at, end).toString());
  }

  public static String apply(String source, Collection<Edit> edits) {
    return apply(source, 0, source.length(), edits);
  }
}
