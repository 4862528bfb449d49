package dev.birdie.web.page;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The edits between two versions of an entry, word by word, since golf is all on one line. */
public final class SourceDiff {
  private static final Pattern WORD = Pattern.compile("(?s)\\w+|.");

  /** A diff takes time in the square of its length, so a longer stretch counts as rewritten. */
  private static final int MOST_WORDS_COMPARED = 1500;

  /** What became of a piece of text. */
  public enum Fate {
    KEPT,
    REMOVED,
    ADDED
  }

  /** A stretch of one of the two texts, or of both. */
  public record Piece(Fate fate, String text) {}

  private SourceDiff() {}

  static List<Piece> of(String before, String after) {
    List<String> old = words(before);
    List<String> young = words(after);
    int start = sharedLength(old, young);
    int end =
        sharedLength(
            Lists.reverse(old.subList(start, old.size())),
            Lists.reverse(young.subList(start, young.size())));
    List<Piece> pieces = new ArrayList<>();
    add(Fate.KEPT, old.subList(0, start), pieces);
    compare(old.subList(start, old.size() - end), young.subList(start, young.size() - end), pieces);
    add(Fate.KEPT, old.subList(old.size() - end, old.size()), pieces);
    return pieces;
  }

  private static void compare(List<String> old, List<String> young, List<Piece> pieces) {
    if (old.size() + young.size() > MOST_WORDS_COMPARED) {
      add(Fate.REMOVED, old, pieces);
      add(Fate.ADDED, young, pieces);
      return;
    }
    for (AbstractDelta<String> delta : DiffUtils.diff(old, young, true).getDeltas()) {
      if (delta.getType() == DeltaType.EQUAL) {
        add(Fate.KEPT, delta.getSource().getLines(), pieces);
      } else {
        add(Fate.REMOVED, delta.getSource().getLines(), pieces);
        add(Fate.ADDED, delta.getTarget().getLines(), pieces);
      }
    }
  }

  private static List<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).toList();
  }

  private static int sharedLength(List<String> one, List<String> other) {
    int length = 0;
    while (length < Math.min(one.size(), other.size())
        && one.get(length).equals(other.get(length))) {
      length++;
    }
    return length;
  }

  private static void add(Fate fate, List<String> words, List<Piece> pieces) {
    if (!words.isEmpty()) {
      pieces.add(new Piece(fate, String.join("", words)));
    }
  }
}
