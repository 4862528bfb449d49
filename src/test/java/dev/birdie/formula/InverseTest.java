package dev.birdie.formula;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.Random;
import org.junit.jupiter.api.Test;

class InverseTest {
  private final Random random = new Random(16);

  /** Bounds that shut out a right operand would make the search call a longer formula shortest. */
  @Test
  void theBoundsOfAHoleAdmitEveryOperandThatMeetsTheGoal() {
    for (TypedOperator operation : TypedOperator.all(true)) {
      Operator operator = operation.operator();
      for (int trial = 0; trial < 20_000; trial++) {
        long right = value(operation.right());
        long left = operator.isPrefix ? right : value(operation.left());
        if (operator.divides && right == 0) {
          continue;
        }
        boolean isHoleLeft = !operator.isPrefix && (operator.isOrder() || random.nextBoolean());
        long result = operator.apply(left, right, operation.result() == Primitive.LONG);
        RowBounds goal = around(result, operation.result());
        RowBounds hole = new RowBounds();
        if (!new Inverse(operation, isHoleLeft).derive(goal, isHoleLeft ? right : left, hole)
            || !hole.admits(isHoleLeft ? left : right)) {
          assertWithMessage(
                  "%s on %s and %s, hole on the left: %s, goal %s..%s",
                  operation, left, right, isHoleLeft, goal.least, goal.most)
              .fail();
        }
      }
    }
  }

  @Test
  void anOddFactorIsUndoneEvenAfterOverflow() {
    RowBounds goal = new RowBounds();
    goal.setExactly(123_456_789 * 77, Primitive.INT);
    RowBounds hole = new RowBounds();
    TypedOperator times =
        new TypedOperator(Operator.TIMES, Primitive.INT, Primitive.INT, Primitive.INT);
    assertThat(new Inverse(times, true).derive(goal, 77, hole)).isTrue();
    assertThat(hole.isExact()).isTrue();
    assertThat(hole.least).isEqualTo(123_456_789);
  }

  private RowBounds around(long value, Primitive type) {
    RowBounds bounds = new RowBounds();
    int kind = random.nextInt(4);
    long least = kind % 2 == 0 ? type.min : Math.min(value, near(value, type));
    long most = kind % 2 == 0 ? type.max : Math.max(value, near(value, type));
    long known = kind == 0 ? -1 : kind == 1 ? 0 : value(Primitive.LONG);
    assertThat(bounds.set(least, most, known, value, type)).isTrue();
    assertThat(bounds.admits(value)).isTrue();
    return bounds;
  }

  private long near(long value, Primitive type) {
    return random.nextBoolean() ? value(type) : value + random.nextInt(9) - 4;
  }

  private long value(Primitive type) {
    long small = random.nextInt(7) - 3;
    long value =
        switch (random.nextInt(5)) {
          case 0 -> small;
          case 1 -> random.nextInt(200) - 100;
          case 2 -> (1L << random.nextInt(64)) + small;
          case 3 -> type.min + small;
          default -> random.nextLong() >> random.nextInt(64);
        };
    return type.isNumber() ? type.wrap(value) : value & type.max;
  }
}
