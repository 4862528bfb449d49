package dev.birdie.shape;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Shrinks and alters text of no known shape; the result may be invalid for its puzzle. */
final class TextEdits {
  private static final Pattern LINE = Pattern.compile("[^\n]*\n");
  private static final Pattern WORD = Pattern.compile("\\S+");

  private final String text;
  private final int[] wordStarts;
  private final int[] wordEnds;

  TextEdits(String text) {
    this.text = text;
    wordStarts = WORD.matcher(text).results().mapToInt(MatchResult::start).toArray();
    wordEnds = WORD.matcher(text).results().mapToInt(MatchResult::end).toArray();
  }

  /** Each result is shorter, or as long and earlier in the order of strings. */
  Iterable<String> shrink() {
    int[] lineStarts =
        IntStream.concat(IntStream.of(0), LINE.matcher(text).results().mapToInt(MatchResult::end))
            .toArray();
    Iterable<String> fewerLines =
        Steps.flatMap(
            Steps.spans(lineStarts.length - 1, lineStarts.length - 2),
            span -> cuts(lineStarts[span.from()], lineStarts[span.to()], span.size()));
    Iterable<String> fewerWords =
        Steps.flatMap(Steps.spans(wordStarts.length, wordStarts.length), this::withoutWords);
    Iterable<String> lowerNumbers = Steps.flatMap(Steps.indexes(wordStarts.length), this::lower);
    Iterable<String> shorterWords = Steps.flatMap(Steps.indexes(wordStarts.length), this::shorten);
    return Iterables.concat(fewerLines, fewerWords, lowerNumbers, shorterWords);
  }

  private List<String> withoutWords(Steps.Span span) {
    int from = wordStarts[span.from()];
    int to = wordEnds[span.to() - 1];
    if (text.lastIndexOf('\n', to - 1) >= from) {
      return List.of();
    }
    if (text.startsWith(" ", to)) {
      return cuts(from, to + 1, span.size());
    }
    return cuts(text.startsWith(" ", from - 1) ? from - 1 : from, to, span.size());
  }

  /** The text without a part, also with a leading count lowered to match, as contests have one. */
  private List<String> cuts(int from, int to, int items) {
    String cut = text.substring(0, from) + text.substring(to);
    long count = wordEnds.length > 0 && wordEnds[0] <= from ? Tokens.toLong(word(0)).orElse(0) : 0;
    return count < items ? List.of(cut) : List.of(withWord(cut, 0, "" + (count - items)), cut);
  }

  private List<String> lower(int word) {
    long value = Tokens.toLong(word(word)).orElse(0);
    return Lists.transform(Steps.towards(0, value), lower -> withWord(text, word, "" + lower));
  }

  private Iterable<String> shorten(int index) {
    String word = word(index);
    int length = Tokens.toLong(word).isPresent() ? 0 : word.codePointCount(0, word.length());
    return Iterables.transform(
        Steps.spans(length, length - 1),
        span -> {
          String head = word.substring(0, word.offsetByCodePoints(0, span.from()));
          return withWord(
              text, index, head + word.substring(word.offsetByCodePoints(0, span.to())));
        });
  }

  /** Changes one word, so that the counts in the text stay true. */
  String mutate(Dice dice) {
    if (wordStarts.length == 0) {
      return text;
    }
    int index = dice.below(wordStarts.length);
    OptionalLong number = Tokens.toLong(word(index));
    if (dice.oneIn(4)) {
      return withWord(text, index, word(dice.below(wordStarts.length)));
    }
    if (number.isPresent()) {
      long value = number.getAsLong();
      long[] near = {value + 1, value - 1, value / 2, value * 2, 0, 1};
      return withWord(text, index, "" + near[dice.below(near.length)]);
    }
    int[] letters = word(index).codePoints().toArray();
    int[] donor = word(dice.below(wordStarts.length)).codePoints().toArray();
    letters[dice.below(letters.length)] = donor[dice.below(donor.length)];
    return withWord(text, index, new String(letters, 0, letters.length));
  }

  private String word(int index) {
    return text.substring(wordStarts[index], wordEnds[index]);
  }

  private String withWord(String in, int index, String word) {
    return in.substring(0, wordStarts[index]) + word + in.substring(wordEnds[index]);
  }
}
