package dev.birdie.worker.screen;

import com.google.common.primitives.Primitives;
import com.sun.source.tree.Tree.Kind;
import java.util.List;

/** Java's operators and conversions, on boxed values. */
final class BoxedMath {
  private static final List<Class<?>> WIDENING =
      List.of(
          byte.class, short.class, char.class, int.class, long.class, float.class, double.class);
  private static final int INT = WIDENING.indexOf(int.class);

  private BoxedMath() {}

  static Class<?> unboxed(Class<?> type) {
    return type == Integer.class ? int.class : Primitives.unwrap(type);
  }

  static boolean isNumeric(Class<?> type) {
    return WIDENING.contains(unboxed(type));
  }

  /** How many steps a widening conversion takes; negative if there is none. */
  static int widening(Class<?> from, Class<?> to) {
    if (from == to) {
      return 0;
    }
    return WIDENING.contains(from) && to != char.class
        ? WIDENING.indexOf(to) - WIDENING.indexOf(from)
        : -1;
  }

  /** The type in which an operator works on these two. */
  static Class<?> promoted(Class<?> left, Class<?> right) {
    int first = WIDENING.indexOf(unboxed(left));
    int second = WIDENING.indexOf(unboxed(right));
    return first < 0 || second < 0
        ? Object.class
        : WIDENING.get(Math.max(INT, Math.max(first, second)));
  }

  static Object assign(Object value, Class<?> type, boolean isConstant) {
    if (type.isPrimitive() && widening(unboxed(value.getClass()), type) >= 0) {
      return cast(value, type);
    }
    if (type.isInstance(value) || (value instanceof Closure && type.isInterface())) {
      return value;
    }
    if (value == Library.Absent.NULL) {
      throw Halt.UNKNOWN;
    }
    if (isConstant && fits(value, unboxed(type))) {
      return cast(value, unboxed(type));
    }
    throw Halt.WRONG;
  }

  /** Whether a constant may stand for a narrower type. */
  static boolean fits(Object value, Class<?> type) {
    return (value instanceof Integer || value instanceof Character)
        && isNumeric(type)
        && WIDENING.indexOf(type) < INT
        && number(cast(value, type)).intValue() == number(value).intValue();
  }

  static Object cast(Object value, Class<?> type) {
    if (type == int.class) {
      return value instanceof Integer ? value : (Object) number(value).intValue();
    } else if (type == long.class) {
      return number(value).longValue();
    } else if (type == char.class) {
      return (char) number(value).intValue();
    } else if (type == double.class) {
      return number(value).doubleValue();
    } else if (type == float.class) {
      return number(value).floatValue();
    } else if (type == short.class) {
      return (short) number(value).intValue();
    } else if (type == byte.class) {
      return (byte) number(value).intValue();
    }
    return Primitives.wrap(type).cast(value);
  }

  static Number number(Object value) {
    if (value instanceof Character character) {
      return (int) character;
    }
    if (value instanceof Integer || value instanceof Long || isNumeric(value.getClass())) {
      return (Number) value;
    }
    throw Halt.WRONG;
  }

  static int index(Object value) {
    return (Integer) (value instanceof Integer ? value : assign(value, int.class, false));
  }

  static Object apply(Kind operator, Object left, Object right) {
    if (left instanceof Integer a && right instanceof Integer b) {
      return onIntegers(operator, a, b, false);
    }
    if (operator == Kind.PLUS && (left instanceof String || right instanceof String)) {
      return "" + left + right;
    }
    if (left instanceof Boolean a && right instanceof Boolean b) {
      return switch (operator) {
        case AND -> a && b;
        case OR -> a || b;
        case XOR, NOT_EQUAL_TO -> a ^ b;
        case EQUAL_TO -> a.equals(b);
        default -> throw Halt.WRONG;
      };
    }
    Class<?> type = promoted(left.getClass(), right.getClass());
    if (type == int.class || type == long.class) {
      boolean wide = isShift(operator) ? left instanceof Long : type == long.class;
      return onIntegers(operator, number(left).longValue(), number(right).longValue(), wide);
    }
    if (type != Object.class) {
      Object result =
          onReals(
              operator,
              number(cast(left, type)).doubleValue(),
              number(cast(right, type)).doubleValue());
      return result instanceof Double ? cast(result, type) : result;
    }
    if (left.getClass() == right.getClass()
        && (operator == Kind.EQUAL_TO || operator == Kind.NOT_EQUAL_TO)) {
      return (left == right) == (operator == Kind.EQUAL_TO);
    }
    throw Halt.WRONG;
  }

  static boolean isShift(Kind operator) {
    return operator == Kind.LEFT_SHIFT
        || operator == Kind.RIGHT_SHIFT
        || operator == Kind.UNSIGNED_RIGHT_SHIFT;
  }

  static boolean compares(Kind operator) {
    return switch (operator) {
      case LESS_THAN, GREATER_THAN, LESS_THAN_EQUAL, GREATER_THAN_EQUAL -> true;
      case EQUAL_TO, NOT_EQUAL_TO -> true;
      default -> false;
    };
  }

  private static Object onIntegers(Kind operator, long a, long b, boolean wide) {
    if (compares(operator)) {
      return onReals(operator, Long.compare(a, b), 0);
    }
    if (b == 0 && (operator == Kind.DIVIDE || operator == Kind.REMAINDER)) {
      throw Halt.WRONG;
    }
    long result =
        switch (operator) {
          case PLUS -> a + b;
          case MINUS -> a - b;
          case MULTIPLY -> a * b;
          case DIVIDE -> a / b;
          case REMAINDER -> a % b;
          case AND -> a & b;
          case OR -> a | b;
          case XOR -> a ^ b;
          case LEFT_SHIFT -> wide ? a << b : (int) a << b;
          case RIGHT_SHIFT -> wide ? a >> b : (int) a >> b;
          case UNSIGNED_RIGHT_SHIFT -> wide ? a >>> b : (int) a >>> b;
          default -> throw Halt.WRONG;
        };
    return wide ? (Object) result : (Object) (int) result;
  }

  private static Object onReals(Kind operator, double a, double b) {
    return switch (operator) {
      case PLUS -> a + b;
      case MINUS -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case REMAINDER -> a % b;
      case LESS_THAN -> a < b;
      case GREATER_THAN -> a > b;
      case LESS_THAN_EQUAL -> a <= b;
      case GREATER_THAN_EQUAL -> a >= b;
      case EQUAL_TO -> a == b;
      case NOT_EQUAL_TO -> a != b;
      default -> throw Halt.WRONG;
    };
  }
}
