package dev.birdie.formula;

import dev.birdie.source.Tightness;
import java.util.Optional;

/** Java's operators on primitives, tightest first. A prefix has only a right operand. */
enum Operator {
  NEGATE("-", Tightness.PREFIX),
  COMPLEMENT("~", Tightness.PREFIX),
  NOT("!", Tightness.PREFIX),
  TO_CHAR("(char)", Tightness.PREFIX),
  TIMES("*", Tightness.PRODUCT),
  DIVIDE("/", Tightness.PRODUCT),
  REMAINDER("%", Tightness.PRODUCT),
  PLUS("+", Tightness.SUM),
  MINUS("-", Tightness.SUM),
  LEFT("<<", Tightness.SHIFT),
  RIGHT(">>", Tightness.SHIFT),
  UNSIGNED(">>>", Tightness.SHIFT),
  LESS("<", Tightness.RELATION),
  GREATER(">", Tightness.RELATION),
  AT_MOST("<=", Tightness.RELATION),
  AT_LEAST(">=", Tightness.RELATION),
  EQUAL("==", Tightness.EQUALITY),
  UNEQUAL("!=", Tightness.EQUALITY),
  AND("&", Tightness.BIT_AND),
  XOR("^", Tightness.XOR),
  OR("|", Tightness.BIT_OR);

  final String text;
  final Tightness tightness;

  /** What the right operand must have; the left needs only the operator's own. */
  final Tightness rightTightness;

  final boolean isPrefix;
  final boolean divides;

  Operator(String text, Tightness tightness) {
    this.text = text;
    this.tightness = tightness;
    isPrefix = tightness == Tightness.PREFIX;
    rightTightness = isPrefix ? tightness : Tightness.values()[tightness.ordinal() + 1];
    divides = text.equals("/") || text.equals("%");
  }

  boolean isOrder() {
    return tightness == Tightness.RELATION;
  }

  /** Whether the operands can change places, if need be with another operator of this length. */
  boolean hasMirror() {
    return !divides && this != MINUS && tightness != Tightness.SHIFT;
  }

  /** Empty if Java does not allow these operands. A prefix is given its operand's type twice. */
  Optional<Primitive> type(Primitive left, Primitive right) {
    boolean numbers = left.isNumber() && right.isNumber();
    boolean truths = left == Primitive.BOOLEAN && right == left;
    Primitive wider = right == Primitive.LONG ? right : left;
    return switch (this) {
      case NEGATE, COMPLEMENT -> when(numbers && left == right, right);
      case NOT -> when(truths, right);
      case TO_CHAR -> when(numbers && left == right, Primitive.CHAR);
      case TIMES, DIVIDE, REMAINDER, PLUS, MINUS -> when(numbers, wider);
      case LEFT, RIGHT, UNSIGNED -> when(numbers, left);
      case LESS, GREATER, AT_MOST, AT_LEAST -> when(numbers, Primitive.BOOLEAN);
      case EQUAL, UNEQUAL -> when(numbers || truths, Primitive.BOOLEAN);
      case AND, XOR, OR -> when(numbers || truths, wider);
    };
  }

  /** The caller rules out a division by zero. */
  long apply(long left, long right, boolean isLong) {
    long result =
        switch (this) {
          case NEGATE -> -right;
          case COMPLEMENT -> ~right;
          case NOT -> right ^ 1;
          case TO_CHAR -> (char) right;
          case TIMES -> left * right;
          case DIVIDE -> left / right;
          case REMAINDER -> left % right;
          case PLUS -> left + right;
          case MINUS -> left - right;
          case LEFT -> isLong ? left << right : (int) left << right;
          case RIGHT -> isLong ? left >> right : (int) left >> right;
          case UNSIGNED -> isLong ? left >>> right : (int) left >>> right;
          case LESS -> left < right ? 1 : 0;
          case GREATER -> left > right ? 1 : 0;
          case AT_MOST -> left <= right ? 1 : 0;
          case AT_LEAST -> left >= right ? 1 : 0;
          case EQUAL -> left == right ? 1 : 0;
          case UNEQUAL -> left != right ? 1 : 0;
          case AND -> left & right;
          case XOR -> left ^ right;
          case OR -> left | right;
        };
    return isLong ? result : (int) result;
  }

  /** Whether something no longer does what this does with such a constant on its right. */
  boolean isPointlessWith(long constant, Primitive type) {
    return switch (this) {
      case TIMES, DIVIDE -> constant >= -1 && constant <= 1;
      case REMAINDER -> constant <= 1 && constant > -100;
      case PLUS, MINUS -> constant <= 0 && constant > -100;
      case LEFT, RIGHT, UNSIGNED -> constant < 1 || constant > type.distanceBits();
      case AT_MOST, AT_LEAST -> Math.abs(constant) < 99;
      case AND, OR -> constant == 0 || constant == -1;
      case XOR -> constant == 0;
      default -> false;
    };
  }

  private static Optional<Primitive> when(boolean allowed, Primitive type) {
    return allowed ? Optional.of(type) : Optional.empty();
  }
}
