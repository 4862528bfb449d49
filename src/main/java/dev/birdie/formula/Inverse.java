package dev.birdie.formula;

import static com.google.common.math.LongMath.saturatedAdd;
import static com.google.common.math.LongMath.saturatedMultiply;
import static com.google.common.math.LongMath.saturatedSubtract;

/**
 * An operation with a hole for one operand. From the bounds of its result and the other operand, it
 * works out the bounds of the hole, or that nothing can fill it.
 */
final class Inverse {
  final TypedOperator operation;
  final Operator operator;
  final boolean isHoleLeft;
  final Primitive hole;
  final Primitive operand;
  private final Primitive type;

  Inverse(TypedOperator operation, boolean isHoleLeft) {
    this.operation = operation;
    this.isHoleLeft = isHoleLeft;
    operator = operation.operator();
    hole = isHoleLeft ? operation.left() : operation.right();
    operand = isHoleLeft ? operation.right() : operation.left();
    type = operation.result();
  }

  boolean derive(RowBounds goal, long other, RowBounds out) {
    return switch (operator) {
      case PLUS -> moved(goal, -other, out);
      case MINUS -> isHoleLeft ? moved(goal, other, out) : takenFrom(goal, other, out);
      case NEGATE -> takenFrom(goal, 0, out);
      case COMPLEMENT -> out.set(~goal.most, ~goal.least, goal.known, ~goal.bits, hole);
      case NOT -> flipped(goal, 1, out);
      case XOR -> flipped(goal, other, out);
      case TO_CHAR -> out.setBits(goal.known & Character.MAX_VALUE, goal.bits, hole);
      case AND ->
          (goal.bits & ~other) == 0
              && (other < 0 || goal.least <= other)
              && out.setBits(goal.known & other, goal.bits, hole);
      case OR ->
          (goal.known & ~goal.bits & other) == 0
              && out.setBits(goal.known & ~other, goal.bits, hole);
      case TIMES -> factor(goal, other, out);
      case DIVIDE -> isHoleLeft ? dividend(goal, other, out) : divisor(goal, other, out);
      case REMAINDER -> isHoleLeft ? reduced(goal, other, out) : modulus(goal, other, out);
      case LEFT, RIGHT, UNSIGNED ->
          isHoleLeft ? shifted(goal, other, out) : distance(goal, other, out);
      case LESS, GREATER, AT_MOST, AT_LEAST -> compared(goal, other, out);
      case EQUAL, UNEQUAL ->
          goal.isExact() && (goal.least == 1) == (operator == Operator.EQUAL)
              ? out.setExactly(other, hole)
              : out.setAny(hole);
    };
  }

  private boolean moved(RowBounds goal, long by, RowBounds out) {
    long from = type.wrap(goal.least + by);
    return goal.isExact()
        ? out.setExactly(from, hole)
        : out.setWrapped(from, type.wrap(goal.most + by), goal.lowKnown(), goal.bits + by, hole);
  }

  private boolean takenFrom(RowBounds goal, long total, RowBounds out) {
    long from = type.wrap(total - goal.most);
    return goal.isExact()
        ? out.setExactly(from, hole)
        : out.setWrapped(
            from, type.wrap(total - goal.least), goal.lowKnown(), total - goal.bits, hole);
  }

  private boolean flipped(RowBounds goal, long flips, RowBounds out) {
    return goal.isExact()
        ? out.setExactly(goal.least ^ flips, hole)
        : out.setBits(goal.known, goal.bits ^ flips, hole);
  }

  /** An odd number has an inverse modulo a power of two, so overflow loses nothing. */
  private boolean factor(RowBounds goal, long other, RowBounds out) {
    if (other == 0) {
      return goal.admits(0) && out.setAny(hole);
    }
    int zeros = Long.numberOfTrailingZeros(other);
    if ((goal.bits & ~(-1L << zeros)) != 0) {
      return false;
    }
    long odd = other >> zeros;
    long inverse = 3 * odd ^ 2;
    for (int rightBits = 5; rightBits <= type.distanceBits(); rightBits *= 2) {
      inverse *= 2 - odd * inverse;
    }
    long mask = (goal.lowKnown() & type.allBits()) >>> zeros;
    return out.setBits(mask, (goal.bits >>> zeros) * inverse, hole);
  }

  private boolean dividend(RowBounds goal, long divisor, RowBounds out) {
    if (divisor == 0 || divisor == -1 || divisor == Long.MIN_VALUE) {
      return divisor != 0 && (divisor == -1 ? takenFrom(goal, 0, out) : out.setAny(hole));
    }
    long slack = Math.abs(divisor) - 1;
    long from = saturatedMultiply(divisor > 0 ? goal.least : goal.most, divisor);
    long to = saturatedMultiply(divisor > 0 ? goal.most : goal.least, divisor);
    return out.set(
        from > 0 ? from : saturatedSubtract(from, slack),
        to < 0 ? to : saturatedAdd(to, slack),
        0,
        0,
        hole);
  }

  private boolean divisor(RowBounds goal, long dividend, RowBounds out) {
    if ((goal.least <= 0 && goal.most >= 0) || dividend == type.min) {
      return out.setAny(hole);
    }
    boolean isPositive = goal.least > 0;
    long size = Math.abs(dividend);
    long smallest = isPositive ? goal.least : saturatedSubtract(0, goal.most);
    long largest = isPositive ? goal.most : saturatedSubtract(0, goal.least);
    if (smallest > size) {
      return false;
    }
    long from = largest >= size ? 1 : size / (largest + 1) + 1;
    long to = size / smallest;
    return isPositive == dividend > 0
        ? out.set(from, to, 0, 0, hole)
        : out.set(-to, -from, 0, 0, hole);
  }

  private boolean reduced(RowBounds goal, long modulus, RowBounds out) {
    long largest = Math.abs(modulus) - 1;
    return modulus != 0
        && goal.least <= largest
        && goal.most >= -largest
        && out.set(
            goal.least > 0 ? goal.least : hole.min,
            goal.most < 0 ? goal.most : hole.max,
            goal.known & (Long.lowestOneBit(modulus) - 1),
            goal.bits,
            hole);
  }

  private boolean modulus(RowBounds goal, long dividend, RowBounds out) {
    if (goal.least > Math.max(0, dividend) || goal.most < Math.min(0, dividend)) {
      return false;
    }
    if (!goal.isExact() || goal.least == dividend || dividend == Long.MIN_VALUE) {
      return out.setAny(hole);
    }
    long multiple = Math.abs(dividend - goal.least);
    return multiple > Math.abs(goal.least) && out.set(-multiple, multiple, multiple & 1, 1, hole);
  }

  private boolean shifted(RowBounds goal, long by, RowBounds out) {
    int distance = (int) by & type.distanceBits();
    long lost = ~(-1L << distance);
    if (distance == 0) {
      return out.set(goal.least, goal.most, goal.known, goal.bits, hole);
    }
    if (operator == Operator.LEFT) {
      long mask = (goal.known & type.allBits()) >>> distance;
      return (goal.bits & lost) == 0 && out.setBits(mask, goal.bits >>> distance, hole);
    }
    boolean isSigned = operator == Operator.RIGHT;
    long from = Math.max(goal.least, isSigned ? type.min >> distance : 0);
    long to = Math.min(goal.most, isSigned ? type.max >> distance : type.allBits() >>> distance);
    return from <= to
        && out.setWrapped(
            type.wrap(from << distance),
            type.wrap(to << distance | lost),
            goal.known << distance,
            goal.bits << distance,
            hole);
  }

  private boolean distance(RowBounds goal, long value, RowBounds out) {
    int first = 0;
    int last = type.distanceBits();
    if (goal.isExact() && goal.least != 0 && goal.least != -1) {
      first = zerosShiftedIn(goal.least) - zerosShiftedIn(value);
      last = first < 0 ? -1 : Math.min(last, first);
    }
    long inAll = -1;
    long inAny = 0;
    for (int distance = Math.max(0, first); distance <= last; distance++) {
      if (goal.admits(operator.apply(value, distance, type == Primitive.LONG))) {
        inAll &= distance;
        inAny |= distance;
      }
    }
    return inAll >= 0 && out.setBits(~(inAll ^ inAny) & type.distanceBits(), inAll, hole);
  }

  /** A count that grows by one with each place that a value is shifted. */
  private int zerosShiftedIn(long value) {
    return operator == Operator.LEFT
        ? Long.numberOfTrailingZeros(value)
        : Long.numberOfLeadingZeros(
            operator == Operator.RIGHT ? value ^ value >> 63 : value & type.allBits());
  }

  /** The hole is on the left, as every comparison has a mirror. */
  private boolean compared(RowBounds goal, long other, RowBounds out) {
    if (!goal.isExact()) {
      return out.setAny(hole);
    }
    boolean holds = goal.least == 1;
    boolean isBelow = holds == (operator == Operator.LESS || operator == Operator.AT_MOST);
    long gap = holds == (operator == Operator.LESS || operator == Operator.GREATER) ? 1 : 0;
    return isBelow
        ? out.set(hole.min, saturatedSubtract(other, gap), 0, 0, hole)
        : out.set(saturatedAdd(other, gap), hole.max, 0, 0, hole);
  }
}
