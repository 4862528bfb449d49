package dev.birdie.formula;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An expression in {@code n} and literals from 1 to 40, made with none of the search's code. */
public record RandomExpression(String text, int level, IntUnaryOperator function) {
  private static final int PREFIX = 6;
  private static final int PRIMARY = 7;
  private static final int ROWS = 10;

  private record Infix(String text, int level, IntBinaryOperator function) {}

  private static final List<Infix> INFIXES =
      List.of(
          new Infix("|", 0, (x, y) -> x | y),
          new Infix("^", 1, (x, y) -> x ^ y),
          new Infix("&", 2, (x, y) -> x & y),
          new Infix("<<", 3, (x, y) -> x << y),
          new Infix(">>", 3, (x, y) -> x >> y),
          new Infix("+", 4, (x, y) -> x + y),
          new Infix("-", 4, (x, y) -> x - y),
          new Infix("*", 5, (x, y) -> x * y),
          new Infix("/", 5, (x, y) -> x / y),
          new Infix("%", 5, (x, y) -> x % y));

  /** An expression, and its values for ten arguments. */
  public record Riddle(String text, int[] arguments, int[] answers) {
    public String paste() {
      return IntStream.range(0, arguments.length)
          .mapToObj(row -> arguments[row] + " -> " + answers[row] + "\n")
          .collect(Collectors.joining());
    }
  }

  /** One of exactly so many bytes, with at least five different answers. */
  public static Riddle riddle(Random random, int bytes) {
    int[] arguments = random.ints(1, 128).distinct().limit(ROWS).toArray();
    while (true) {
      RandomExpression drawn = of(random, 2 + random.nextInt(6));
      try {
        int[] answers = Arrays.stream(arguments).map(drawn.function).toArray();
        if (drawn.text.length() == bytes
            && !drawn.text.contains("--")
            && Arrays.stream(answers).distinct().count() >= ROWS / 2) {
          return new Riddle(drawn.text, arguments, answers);
        }
      } catch (ArithmeticException divisionByZero) {
        continue;
      }
    }
  }

  /** Every operator has a variable on one side or both. */
  private static RandomExpression of(Random random, int operators) {
    if (operators == 0) {
      return new RandomExpression("n", PRIMARY, n -> n);
    }
    if (random.nextInt(8) == 0) {
      RandomExpression inner = of(random, operators - 1);
      return random.nextBoolean()
          ? new RandomExpression("-" + inner.at(PREFIX), PREFIX, n -> -inner.of(n))
          : new RandomExpression("~" + inner.at(PREFIX), PREFIX, n -> ~inner.of(n));
    }
    int some = random.nextInt(operators);
    RandomExpression one = of(random, operators - 1 - some);
    int literal = 1 + random.nextInt(random.nextBoolean() ? 9 : 40);
    RandomExpression other =
        some == 0 && random.nextInt(4) > 0
            ? new RandomExpression("" + literal, PRIMARY, n -> literal)
            : of(random, some);
    boolean swaps = random.nextInt(3) == 0;
    RandomExpression left = swaps ? other : one;
    RandomExpression right = swaps ? one : other;
    Infix infix = INFIXES.get(random.nextInt(INFIXES.size()));
    return new RandomExpression(
        left.at(infix.level) + infix.text + right.at(infix.level + 1),
        infix.level,
        n -> infix.function.applyAsInt(left.of(n), right.of(n)));
  }

  private int of(int n) {
    return function.applyAsInt(n);
  }

  private String at(int least) {
    return level < least ? "(" + text + ")" : text;
  }
}
