package dev.birdie.web.page;

import com.google.common.collect.Lists;
import dev.birdie.report.Difference;
import dev.birdie.report.Difference.Fate;
import dev.birdie.report.Difference.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The edits between two versions of an entry, word by word, since golf is all on one line. */
final class SourceDiff {
  private static final Pattern WORD = Pattern.compile("(?s)\\w+|.");

  /** A diff takes time in the square of its length, so a longer stretch counts as rewritten. */
  private static final int MOST_WORDS_COMPARED = 1500;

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
    } else {
      Difference.walk(old, young, (fate, words) -> add(fate, words, pieces));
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
