package dev.birdie.formula;

import dev.birdie.formula.ValueTable.Mapping;
import dev.birdie.source.Tightness;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hole in a partly written expression, and what must fill it. Each goal has one child, which is
 * pointed at one hole after another, so that the search allocates nothing.
 */
final class Goal {
  /** What of {@code c?x:y} a hole is. */
  enum Arm {
    CONDITION,
    THEN,
    OTHERWISE
  }

  private static final int TELLING_ROWS = 10;
  private static final long LOW_BYTE = 0xFF;

  final RowBounds[] rows;

  /** How many of the {@link #rows} are set. Bounds that say little are not worth having for all. */
  int bounded;

  final int depth;
  Primitive type = Primitive.INT;
  Tightness place = Tightness.CONDITIONAL;

  /** The bytes that are written around the hole. */
  int spent;

  private final Allowed[] answers;
  private final @Nullable Goal parent;
  private @Nullable Goal child;

  /** The operation around the hole; none where it is part of a choice. */
  private @Nullable Inverse inverse;

  private Arm arm = Arm.CONDITION;

  /** The operation's other operand, or the choice's other two parts in their order. */
  private JavaTerm first;

  private JavaTerm second;

  private Goal(Allowed[] answers, @Nullable Goal parent) {
    this.answers = answers;
    this.parent = parent;
    depth = parent == null ? 0 : parent.depth + 1;
    rows = new RowBounds[answers.length];
    Arrays.setAll(rows, row -> new RowBounds());
    first = Atoms.literal(Primitive.INT, 0, answers.length);
    second = first;
  }

  static Goal root(List<Mapping> sample, Tightness place) {
    Goal root = new Goal(sample.stream().map(Mapping::allowed).toArray(Allowed[]::new), null);
    root.place = place;
    return root;
  }

  /** Makes the root ask for a term of this type; false if that cannot hold the answers. */
  boolean ask(Primitive wanted) {
    type = wanted;
    bounded = rows.length;
    for (int row = 0; row < rows.length; row++) {
      if (!rows[row].set(answers[row].least(), answers[row].most(), 0, 0, type)) {
        return false;
      }
    }
    return true;
  }

  Goal child() {
    if (child == null) {
      child = new Goal(answers, this);
    }
    return child;
  }

  /** Points the child at the hole of an operation; false if nothing can fill that. */
  boolean open(Inverse around, JavaTerm operand, int cost) {
    Goal hole = child();
    long[] values = operand.values;
    hole.bounded = bounded;
    for (int row = 0; row < hole.bounded; row++) {
      if (row == TELLING_ROWS && around.hole.isNumber() && hole.isVague()) {
        hole.bounded = row;
      } else if (!around.derive(rows[row], values[row], hole.rows[row])) {
        return false;
      }
    }
    hole.inverse = around;
    hole.first = operand;
    hole.type = around.hole;
    hole.place = around.isHoleLeft ? around.operator.tightness : around.operator.rightTightness;
    hole.spent = spent + cost;
    return true;
  }

  /** As {@link #open(Inverse, JavaTerm, int)}, for a prefix. */
  boolean open(Inverse prefix, int cost) {
    return open(prefix, first, cost);
  }

  /** As {@link #open(Inverse, JavaTerm, int)}, for a choice whose other parts are known to suit. */
  boolean open(Arm part, Primitive wanted, JavaTerm one, JavaTerm other, int cost) {
    Goal hole = child();
    hole.inverse = null;
    hole.arm = part;
    hole.first = one;
    hole.second = other;
    hole.type = wanted;
    hole.place = part == Arm.CONDITION ? Tightness.BIT_OR : Tightness.CONDITIONAL;
    hole.spent = spent + cost;
    hole.bounded = part == Arm.CONDITION ? rows.length : bounded;
    for (int row = 0; row < hole.bounded; row++) {
      RowBounds own = rows[row];
      if (part == Arm.CONDITION) {
        long least = accepts(row, other.values[row]) ? 0 : 1;
        hole.rows[row].set(least, accepts(row, one.values[row]) ? 1 : 0, 0, 0, wanted);
      } else if (hole.isTaken(row)) {
        if (!hole.rows[row].set(own.least, own.most, own.known, own.bits, wanted)) {
          return false;
        }
      } else {
        hole.rows[row].setAny(wanted);
      }
    }
    return true;
  }

  /** Whether a literal in the hole would only make a longer constant. */
  boolean isBesideConstant() {
    return inverse != null && (inverse.operator.isPrefix || first.isConstant);
  }

  /** Whether an operation here would only redo, or undo, the one around the hole. */
  boolean repeats(Inverse inner) {
    return inverse != null && inner.operator.isPrefix && inner.operator == inverse.operator;
  }

  /** Whether this value in the hole gives a right answer on a row. */
  boolean accepts(int row, long filling) {
    long value = filling;
    Goal goal = this;
    while (row >= goal.bounded || goal.rows[row].admits(value)) {
      Goal above = goal.parent;
      if (above == null) {
        return answers[row].contains(value);
      }
      Inverse around = goal.inverse;
      long other = goal.first.values[row];
      if (around != null) {
        long right = around.isHoleLeft ? other : value;
        if (right == 0 && around.operator.divides) {
          return false;
        }
        long left = around.isHoleLeft ? value : other;
        value = around.operator.apply(left, right, above.type == Primitive.LONG);
      } else if (goal.arm == Arm.CONDITION || !goal.isTaken(row)) {
        return true;
      }
      goal = above;
    }
    return false;
  }

  boolean acceptsFrom(int firstRow, long[] values) {
    for (int row = firstRow; row < rows.length; row++) {
      if (!accepts(row, values[row])) {
        return false;
      }
    }
    return true;
  }

  /** The whole expression, with this in the hole. */
  JavaTerm filledWith(JavaTerm term) {
    if (parent == null) {
      return term;
    }
    long[] none = JavaTerm.UNSAMPLED;
    if (inverse != null) {
      JavaTerm other = inverse.operator.isPrefix ? term : first;
      return parent.filledWith(
          inverse.isHoleLeft
              ? JavaTerm.of(inverse.operation, term, other, none)
              : JavaTerm.of(inverse.operation, other, term, none));
    }
    return parent.filledWith(
        switch (arm) {
          case CONDITION -> JavaTerm.choice(parent.type, term, first, second, none);
          case THEN -> JavaTerm.choice(parent.type, first, term, second, none);
          case OTHERWISE -> JavaTerm.choice(parent.type, first, second, term, none);
        });
  }

  /** Whether the first rows fix no low bit, nor always the sign. */
  private boolean isVague() {
    long onAny = 0;
    long onAll = -1;
    for (int row = 0; row < TELLING_ROWS; row++) {
      onAny |= rows[row].known;
      onAll &= rows[row].known;
    }
    return (onAny & LOW_BYTE) == 0 && onAll >= 0;
  }

  private boolean isTaken(int row) {
    return (first.values[row] != 0) == (arm == Arm.THEN);
  }
}
