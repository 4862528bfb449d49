package dev.birdie.formula;

import dev.birdie.source.Tightness;

/** An expression as a tree, with its values on the sampled rows if it is kept in the bank. */
abstract class JavaTerm {
  static final long[] UNSAMPLED = {};

  final Primitive type;
  final Tightness tightness;
  final int length;
  final long[] values;

  /** Whether it has no variable. */
  final boolean isConstant;

  private JavaTerm(
      Primitive type, Tightness tightness, int length, long[] values, boolean isConstant) {
    this.type = type;
    this.tightness = tightness;
    this.length = length;
    this.values = values;
    this.isConstant = isConstant;
  }

  /** Throws an {@link ArithmeticException} where Java would. */
  abstract long evaluate(long[] arguments);

  abstract String text();

  abstract boolean startsWithMinus();

  int lengthIn(Tightness place) {
    return length + tightness.parenthesesIn(place);
  }

  String textIn(Tightness place) {
    return lengthIn(place) > length ? "(" + text() + ")" : text();
  }

  boolean startsWithMinusIn(Tightness place) {
    return lengthIn(place) == length && startsWithMinus();
  }

  static JavaTerm literal(Primitive type, long value, long[] values) {
    String text = type.literal(value);
    Tightness tightness =
        type == Primitive.BOOLEAN
            ? Tightness.RELATION
            : value < 0 ? Tightness.PREFIX : Tightness.PRIMARY;
    return new Leaf(type, tightness, text, values, -1, value);
  }

  static JavaTerm variable(Primitive type, String name, int index, long[] values) {
    return new Leaf(type, Tightness.PRIMARY, name, values, index, 0);
  }

  /** A prefix is given its operand twice. */
  static JavaTerm of(TypedOperator operation, JavaTerm left, JavaTerm right, long[] values) {
    return new Applied(operation, left, right, values);
  }

  static JavaTerm choice(
      Primitive type, JavaTerm condition, JavaTerm then, JavaTerm otherwise, long[] values) {
    return new Chosen(type, condition, then, otherwise, values);
  }

  /** Whether {@code - -} would fuse into a decrement. */
  static boolean needsSpace(Operator operator, JavaTerm right) {
    return (operator == Operator.MINUS || operator == Operator.NEGATE)
        && right.startsWithMinusIn(operator.rightTightness);
  }

  private static final class Leaf extends JavaTerm {
    private final String text;
    private final int variable;
    private final long constant;

    Leaf(
        Primitive type,
        Tightness tightness,
        String text,
        long[] values,
        int variable,
        long constant) {
      super(type, tightness, FoundFormula.bytes(text), values, variable < 0);
      this.text = text;
      this.variable = variable;
      this.constant = constant;
    }

    @Override
    long evaluate(long[] arguments) {
      return isConstant ? constant : arguments[variable];
    }

    @Override
    String text() {
      return text;
    }

    @Override
    boolean startsWithMinus() {
      return constant < 0;
    }
  }

  private static final class Applied extends JavaTerm {
    private final Operator operator;
    private final JavaTerm left;
    private final JavaTerm right;

    Applied(TypedOperator operation, JavaTerm left, JavaTerm right, long[] values) {
      super(
          operation.result(),
          operation.operator().tightness,
          length(operation.operator(), left, right),
          values,
          left.isConstant && right.isConstant);
      this.operator = operation.operator();
      this.left = left;
      this.right = right;
    }

    private static int length(Operator operator, JavaTerm left, JavaTerm right) {
      return (operator.isPrefix ? 0 : left.lengthIn(operator.tightness))
          + operator.text.length()
          + (needsSpace(operator, right) ? 1 : 0)
          + right.lengthIn(operator.rightTightness);
    }

    @Override
    long evaluate(long[] arguments) {
      long first = operator.isPrefix ? 0 : left.evaluate(arguments);
      return operator.apply(first, right.evaluate(arguments), type == Primitive.LONG);
    }

    @Override
    String text() {
      return (operator.isPrefix ? "" : left.textIn(tightness))
          + operator.text
          + (needsSpace(operator, right) ? " " : "")
          + right.textIn(operator.rightTightness);
    }

    @Override
    boolean startsWithMinus() {
      return operator.isPrefix ? operator == Operator.NEGATE : left.startsWithMinusIn(tightness);
    }
  }

  private static final class Chosen extends JavaTerm {
    private final JavaTerm condition;
    private final JavaTerm then;
    private final JavaTerm otherwise;

    Chosen(Primitive type, JavaTerm condition, JavaTerm then, JavaTerm otherwise, long[] values) {
      super(
          type,
          Tightness.CONDITIONAL,
          condition.lengthIn(Tightness.BIT_OR) + then.length + otherwise.length + 2,
          values,
          false);
      this.condition = condition;
      this.then = then;
      this.otherwise = otherwise;
    }

    @Override
    long evaluate(long[] arguments) {
      return (condition.evaluate(arguments) != 0 ? then : otherwise).evaluate(arguments);
    }

    @Override
    String text() {
      return condition.textIn(Tightness.BIT_OR) + "?" + then.text() + ":" + otherwise.text();
    }

    @Override
    boolean startsWithMinus() {
      return condition.startsWithMinusIn(Tightness.BIT_OR);
    }
  }
}
