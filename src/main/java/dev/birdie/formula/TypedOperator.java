package dev.birdie.formula;

import java.util.ArrayList;
import java.util.List;

/** An operator on operands of given types. */
record TypedOperator(Operator operator, Primitive left, Primitive right, Primitive result) {
  static TypedOperator comparing(Operator operator) {
    return new TypedOperator(operator, Primitive.INT, Primitive.INT, Primitive.BOOLEAN);
  }

  /** Tightest first. */
  static List<TypedOperator> all(boolean withLongs) {
    List<Primitive> types = new ArrayList<>(List.of(Primitive.INT, Primitive.BOOLEAN));
    if (withLongs) {
      types.add(Primitive.LONG);
    }
    List<TypedOperator> all = new ArrayList<>();
    for (Operator operator : Operator.values()) {
      for (Primitive left : types) {
        for (Primitive right : types) {
          Primitive result = operator.type(left, right).orElse(null);
          if (result != null) {
            all.add(new TypedOperator(operator, left, right, result));
          }
        }
      }
    }
    return all;
  }

  /** Whether this constant on the right is of no use; one that widens the result always has one. */
  boolean isPointlessWith(JavaTerm right) {
    return right.isConstant
        && (left == this.right || left == Primitive.LONG)
        && operator.isPointlessWith(right.values[0], result);
  }
}
