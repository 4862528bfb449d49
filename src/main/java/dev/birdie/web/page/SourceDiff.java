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
  public enum Edit {
    KEPT,
    REMOVED,
    ADDED
  }

  /** A stretch of one of the two texts, or of both. */
  public record Piece(Edit edit, String text) {}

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
    add(Edit.KEPT, old.subList(0, start), pieces);
    compare(old.subList(start, old.size() - end), young.subList(start, young.size() - end), pieces);
    add(Edit.KEPT, old.subList(old.size() - end, old.size()), pieces);
    return pieces;
  }

  private static void compare(List<String> old, List<String> young, List<Piece> pieces) {
    if (old.size() + young.size() > MOST_WORDS_COMPARED) {
      add(Edit.REMOVED, old, pieces);
      add(Edit.ADDED, young, pieces);
      return;
    }
    for (AbstractDelta<String> delta : DiffUtils.diff(old, young, true).getDeltas()) {
      if (delta.getType() == DeltaType.EQUAL) {
        add(Edit.KEPT, delta.getSource().getLines(), pieces);
      } else {
        add(Edit.REMOVED, delta.getSource().getLines(), pieces);
        add(Edit.ADDED, delta.getTarget().getLines(), pieces);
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

  private static void add(Edit edit, List<String> words, List<Piece> pieces) {
    if (!words.isEmpty()) {
      pieces.add(new Piece(edit, String.join("", words)));
    }
  }
}
