package dev.birdie.formula;

import com.google.common.collect.ObjectArrays;
import dev.birdie.source.Tightness;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Every expression up to some length, built from shorter ones. Of those with the same values on the
 * sample it keeps the shortest, and one a byte longer only if that binds more tightly. None of them
 * throws on the sample.
 */
final class TermBank {
  /** The bits by which {@link #byLowBits} finds terms. */
  static final long LOW_BITS = 0xFFF;

  private static final int MOST_LENGTH = 24;
  private static final int TERM_OVERHEAD_BYTES = 130;
  private static final Shelf[] NONE = {};
  private static final List<Tightness> PLACES = List.of(Tightness.values());

  final List<JavaTerm> atoms;
  final TermIndex byValues = new TermIndex(-1);
  final TermIndex byLowBits = new TermIndex(LOW_BITS);

  private final List<TypedOperator> operations;
  private final long capacity;
  private final long[] scratch;

  /** By type, place and cost, where the cost is a term's length with the parentheses it needs. */
  private final Shelf[][][][] shelves =
      new Shelf[Primitive.ALL.size()][PLACES.size()][MOST_LENGTH + 3][0];

  private final Map<Primitive, Map<Tightness, List<JavaTerm>>> fresh =
      new EnumMap<>(Primitive.class);
  private int depth;
  private boolean isFull;
  private boolean wasStopped;

  TermBank(List<JavaTerm> atoms, List<TypedOperator> operations, long mostBytes) {
    this.atoms = atoms;
    this.operations = operations;
    scratch = new long[atoms.get(0).values.length];
    capacity = mostBytes / (TERM_OVERHEAD_BYTES + (long) Long.BYTES * scratch.length);
  }

  /** The length up to which it is complete. */
  int depth() {
    return depth;
  }

  /** The highest cost that a term has. */
  int reach() {
    return depth + (isFull ? 3 : 2);
  }

  int rows() {
    return scratch.length;
  }

  boolean wasStopped() {
    return wasStopped;
  }

  boolean canGrow() {
    return !isFull && depth < MOST_LENGTH - 1;
  }

  Shelf[] shelves(Primitive type, Tightness place, int cost) {
    return cost < 1 || cost > reach() ? NONE : shelves[type.ordinal()][place.ordinal()][cost];
  }

  /** About how many terms the next length will try. */
  long growthCost() {
    long pairs = 0;
    for (TypedOperator operation : operations) {
      Operator operator = operation.operator();
      int both = depth + 1 - operator.text.length();
      for (int cost = 1; cost < both && !operator.isPrefix; cost++) {
        pairs +=
            (long) operands(operation.left(), operator.tightness, cost).size()
                * operands(operation.right(), operator.rightTightness, both - cost).size();
      }
    }
    return pairs;
  }

  /** Adds the next length. If it is stopped or fills up, it keeps that part and grows no more. */
  void grow(BooleanSupplier isStopped) {
    int length = depth + 1;
    for (JavaTerm atom : atoms) {
      if (atom.length == length) {
        int hash = byValues.hash(atom.values);
        if (isNew(atom.values, hash, atom.type, length, atom.tightness)) {
          add(atom, hash);
        }
      }
    }
    for (TypedOperator operation : operations) {
      Operator operator = operation.operator();
      int both = length - operator.text.length();
      if (operator.isPrefix) {
        for (JavaTerm only : operands(operation.right(), operator.tightness, both)) {
          tryTerm(operation, only, only, length);
        }
      }
      for (int cost = 1; cost < both && !operator.isPrefix; cost++) {
        List<JavaTerm> rights = operands(operation.right(), operator.rightTightness, both - cost);
        combine(operation, operands(operation.left(), operator.tightness, cost), rights, isStopped);
      }
    }
    for (Primitive then : Primitive.ALL) {
      for (Primitive otherwise : Primitive.ALL) {
        for (Primitive type : Primitive.ALL) {
          if (type.isChoiceOf(then, otherwise)) {
            addChoices(type, then, otherwise, isStopped);
          }
        }
      }
    }
    shelve(length);
    depth += isFull ? 0 : 1;
  }

  List<JavaTerm> operands(Primitive type, Tightness place, int cost) {
    Shelf[] some = shelves(type, place, cost);
    List<JavaTerm> terms = new ArrayList<>();
    for (Shelf shelf : some) {
      terms.addAll(Arrays.asList(shelf.terms));
    }
    return terms;
  }

  private void combine(
      TypedOperator operation,
      List<JavaTerm> lefts,
      List<JavaTerm> rights,
      BooleanSupplier isStopped) {
    Operator operator = operation.operator();
    boolean commutes = operator.hasMirror() && !operator.isOrder();
    for (JavaTerm right : rights) {
      if (lefts.isEmpty() || mustStop(isStopped)) {
        return;
      }
      if (operation.isPointlessWith(right) || JavaTerm.needsSpace(operator, right)) {
        continue;
      }
      int rightCost = right.lengthIn(operator.rightTightness);
      for (JavaTerm left : lefts) {
        boolean hasTwin =
            commutes
                && left.lengthIn(operator.rightTightness) < rightCost
                && left.tightness != operator.tightness;
        if (!(left.isConstant && right.isConstant) && !hasTwin) {
          tryTerm(operation, left, right, depth + 1);
        }
      }
    }
  }

  private void tryTerm(TypedOperator operation, JavaTerm left, JavaTerm right, int length) {
    Operator operator = operation.operator();
    boolean isLong = operation.result() == Primitive.LONG;
    for (int row = 0; row < scratch.length; row++) {
      if (operator.divides && right.values[row] == 0) {
        return;
      }
      scratch[row] = operator.apply(left.values[row], right.values[row], isLong);
    }
    int hash = byValues.hash(scratch);
    if (isNew(scratch, hash, operation.result(), length, operator.tightness)
        && !JavaTerm.needsSpace(operator, right)) {
      add(JavaTerm.of(operation, left, right, scratch.clone()), hash);
    }
  }

  private void addChoices(
      Primitive type, Primitive then, Primitive otherwise, BooleanSupplier isStopped) {
    int parts = depth - 1;
    for (int first = 1; first < parts - 1; first++) {
      List<JavaTerm> conditions = operands(Primitive.BOOLEAN, Tightness.BIT_OR, first);
      for (int second = 1; first + second < parts && !conditions.isEmpty(); second++) {
        List<JavaTerm> thens = operands(then, Tightness.CONDITIONAL, second);
        List<JavaTerm> others = operands(otherwise, Tightness.CONDITIONAL, parts - first - second);
        for (JavaTerm condition : conditions) {
          for (int i = 0; i < thens.size() && !mustStop(isStopped); i++) {
            for (JavaTerm other : others) {
              tryChoice(type, condition, thens.get(i), other);
            }
          }
        }
      }
    }
  }

  private void tryChoice(Primitive type, JavaTerm condition, JavaTerm then, JavaTerm otherwise) {
    for (int row = 0; row < scratch.length; row++) {
      scratch[row] = (condition.values[row] != 0 ? then : otherwise).values[row];
    }
    int hash = byValues.hash(scratch);
    if (isNew(scratch, hash, type, depth + 1, Tightness.CONDITIONAL)) {
      add(JavaTerm.choice(type, condition, then, otherwise, scratch.clone()), hash);
    }
  }

  private boolean mustStop(BooleanSupplier isStopped) {
    wasStopped = wasStopped || isStopped.getAsBoolean();
    isFull |= wasStopped;
    return isFull;
  }

  private boolean isNew(long[] values, int hash, Primitive type, int length, Tightness tightness) {
    for (int entry = byValues.first(hash); entry != TermIndex.END; entry = byValues.next(entry)) {
      JavaTerm old = byValues.term(entry);
      if (old.type == type
          && old.lengthIn(tightness) <= length
          && Arrays.equals(old.values, values)) {
        return false;
      }
    }
    return true;
  }

  private void add(JavaTerm term, int hash) {
    if (byValues.size() >= capacity) {
      isFull = true;
      return;
    }
    byValues.add(term, hash);
    byLowBits.add(term, byLowBits.hash(term.values));
    fresh
        .computeIfAbsent(term.type, type -> new EnumMap<>(Tightness.class))
        .computeIfAbsent(term.tightness, tightness -> new ArrayList<>())
        .add(term);
  }

  private void shelve(int length) {
    fresh.forEach(
        (type, byTightness) ->
            byTightness.forEach(
                (tightness, terms) -> {
                  Shelf shelf = new Shelf(tightness, terms);
                  for (Tightness place : PLACES) {
                    Shelf[][] byCost = shelves[type.ordinal()][place.ordinal()];
                    int cost = length + tightness.parenthesesIn(place);
                    byCost[cost] = ObjectArrays.concat(shelf, byCost[cost]);
                  }
                }));
    fresh.clear();
  }
}
