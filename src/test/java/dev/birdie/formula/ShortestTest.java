package dev.birdie.formula;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The claim that nothing is shorter, against expressions that were made in other ways. */
class ShortestTest {
  private static final int[] ARGUMENTS = {-7, 3, 14, 58, 101, 1000};
  private static final int LONGEST = 7;
  private static final int PREFIX = 6;
  private static final int PRIMARY = 7;

  private record Sign(String text, int level, IntBinaryOperator function) {}

  private static final List<Sign> SIGNS =
      List.of(
          new Sign("|", 0, (x, y) -> x | y),
          new Sign("^", 1, (x, y) -> x ^ y),
          new Sign("&", 2, (x, y) -> x & y),
          new Sign("<<", 3, (x, y) -> x << y),
          new Sign(">>", 3, (x, y) -> x >> y),
          new Sign(">>>", 3, (x, y) -> x >>> y),
          new Sign("+", 4, (x, y) -> x + y),
          new Sign("-", 4, (x, y) -> x - y),
          new Sign("*", 5, (x, y) -> x * y),
          new Sign("/", 5, (x, y) -> x / y),
          new Sign("%", 5, (x, y) -> x % y));

  private record Written(String text, int level, int[] values) {}

  @Test
  void nothingThatABruteForceWritesIsShorter() {
    Map<String, Written> shortest = new LinkedHashMap<>();
    bruteForce().forEach(each -> shortest.putIfAbsent(Arrays.toString(each.values), each));
    List<Written> all = new ArrayList<>(shortest.values());
    Collections.shuffle(all, new Random(16));
    for (Written known : all.subList(0, 60)) {
      ValueTable table =
          Tables.of(IntStream.of(ARGUMENTS), n -> known.values[Arrays.binarySearch(ARGUMENTS, n)]);
      FoundFormula found = Tables.search(table, 0);
      assertThat(found.isShortest()).isTrue();
      assertWithMessage("%s for %s", found, known.text)
          .that(found.text().length())
          .isAtMost(known.text.length());
    }
  }

  @Test
  void aRandomExpressionIsMatchedOrBeatenBeforeTheSearchEnds() {
    Random random = new Random(16);
    for (int i = 0; i < 20; i++) {
      RandomExpression.Riddle riddle = RandomExpression.riddle(random, 8 + i % 4);
      FoundFormula found = Tables.search(Tables.pasted(riddle.paste()), riddle.text().length());
      assertWithMessage("%s for %s", found, riddle.text())
          .that(found.text().length())
          .isAtMost(riddle.text().length());
    }
  }

  /** Every text in {@code n} and three literals, shortest first, with nothing merged. */
  private static List<Written> bruteForce() {
    List<List<Written>> byLength = new ArrayList<>();
    byLength.add(List.of());
    for (int length = 1; length <= LONGEST; length++) {
      List<Written> level = new ArrayList<>();
      if (length == 1) {
        level.add(new Written("n", PRIMARY, ARGUMENTS));
        for (int digit : new int[] {1, 3, 8}) {
          level.add(new Written("" + digit, PRIMARY, map(ARGUMENTS, ARGUMENTS, (x, y) -> digit)));
        }
      }
      for (Written inner : byLength.get(Math.max(0, length - 2))) {
        level.add(new Written("(" + inner.text + ")", PRIMARY, inner.values));
      }
      for (Written inner : byLength.get(length - 1)) {
        if (inner.level >= PREFIX) {
          level.add(new Written("-" + inner.text, PREFIX, map(inner, (x, y) -> -x)));
          level.add(new Written("~" + inner.text, PREFIX, map(inner, (x, y) -> ~x)));
        }
      }
      for (Sign sign : SIGNS) {
        int both = length - sign.text.length();
        for (int first = 1; first < both; first++) {
          for (Written left : byLength.get(first)) {
            byLength.get(both - first).forEach(right -> join(left, sign, right, level));
          }
        }
      }
      level.removeIf(each -> each.text.contains("--"));
      byLength.add(level);
    }
    return byLength.stream().flatMap(List::stream).toList();
  }

  private static void join(Written left, Sign sign, Written right, List<Written> into) {
    boolean dividesByZero =
        "/%".contains(sign.text) && IntStream.of(right.values).anyMatch(value -> value == 0);
    String text = left.text + sign.text + right.text;
    if (left.level >= sign.level
        && right.level > sign.level
        && !dividesByZero
        && text.contains("n")) {
      into.add(new Written(text, sign.level, map(left.values, right.values, sign.function)));
    }
  }

  private static int[] map(Written only, IntBinaryOperator function) {
    return map(only.values, only.values, function);
  }

  private static int[] map(int[] left, int[] right, IntBinaryOperator function) {
    return IntStream.range(0, left.length)
        .map(i -> function.applyAsInt(left[i], right[i]))
        .toArray();
  }
}
