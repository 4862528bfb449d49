package dev.birdie.formula;

import com.google.common.math.LongMath;

/** Fills a hole in one step: with a term of the bank, or with a literal that is solved for. */
final class Fillings {
  /** The bank has every literal below this. */
  static final int LEAST_LARGE = 100;

  /** A search does not end before it has tried the literals below this. */
  private static final int LEAST_OPTIONAL = 1000;

  /** A group or a literal costs less to look at than an operand does. */
  private static final int GROUPS_FOR_AN_OPERAND = 4;

  private static final int TRUTHS_FOR_A_GROUP = 8;
  private static final int FAVOUR_IF_NARROW = 16;
  private static final int NARROW = 64;
  private static final int SHELF_COST = 4;

  private final SearchPass pass;
  private final TermBank bank;
  private final long[] wanted;
  private final RowBounds common = new RowBounds();

  Fillings(SearchPass pass, int rows) {
    this.pass = pass;
    bank = pass.bank;
    wanted = new long[rows];
  }

  void fromBank(Goal goal, long allowance) {
    long known = goal.bounded == wanted.length ? -1 : 0;
    for (int row = 0; row < wanted.length && known != 0; row++) {
      known &= goal.rows[row].known;
      wanted[row] = goal.rows[row].bits;
    }
    if (known == -1) {
      lookUp(goal, bank.byValues, Long.MAX_VALUE);
    } else if ((known & TermBank.LOW_BITS) == TermBank.LOW_BITS) {
      lookUp(goal, bank.byLowBits, allowance + SHELF_COST);
    } else {
      // A narrow interval, as under a division, needs little more than a look at each shelf.
      RowBounds first = goal.rows[0];
      boolean isNarrow = Long.compareUnsigned(first.most - first.least, NARROW) < 0;
      scan(
          goal,
          allowance
              * GROUPS_FOR_AN_OPERAND
              * (isNarrow && goal.type.isNumber() ? FAVOUR_IF_NARROW : 1));
    }
  }

  /** The bounds of all rows hold for one constant, which is how {@code K>>i&3} gets its bits. */
  void withLargeLiteral(Goal goal, long allowance) {
    if (!goal.type.isNumber() || goal.isBesideConstant()) {
      return;
    }
    long least = Long.MIN_VALUE;
    long most = Long.MAX_VALUE;
    long known = 0;
    long bits = 0;
    for (int i = 0; i < goal.bounded; i++) {
      RowBounds row = goal.rows[i];
      least = Math.max(least, row.least);
      most = Math.min(most, row.most);
      if (least > most || ((bits ^ row.bits) & known & row.known) != 0) {
        return;
      }
      known |= row.known;
      bits |= row.bits;
    }
    if (common.set(Math.max(least, LEAST_LARGE), most, known, bits, goal.type)) {
      tryLiterals(goal, 0, allowance * GROUPS_FOR_AN_OPERAND);
    }
    if (common.set(Math.max(~most, LEAST_LARGE - 1), ~least, known, ~bits, goal.type)) {
      tryLiterals(goal, -1, allowance / GROUPS_FOR_AN_OPERAND);
    }
  }

  /** Counts up through the {@link #common} bounds, whose bits are flipped for negative numbers. */
  private void tryLiterals(Goal goal, long flips, long allowance) {
    int digits = pass.room(goal) + (int) flips - (goal.type == Primitive.LONG ? 1 : 0);
    if (digits < 3) {
      return;
    }
    long most = Math.min(common.most, digits > 18 ? Long.MAX_VALUE : LongMath.pow(10, digits) - 1);
    long size = common.least & ~common.known | common.bits;
    for (long tries = 0; size >= 0 && size <= most; tries++) {
      if (tries > allowance) {
        pass.isPartial |= size < LEAST_OPTIONAL;
        return;
      }
      int row = 0;
      while (row < wanted.length && goal.accepts(row, size ^ flips)) {
        row++;
      }
      if (row == wanted.length) {
        pass.offer(goal, JavaTerm.literal(goal.type, size ^ flips, JavaTerm.UNSAMPLED));
        return;
      }
      if (tries % GROUPS_FOR_AN_OPERAND == 0 && ++pass.work % 1024 == 0 && pass.room(goal) <= 0) {
        return;
      }
      long carried = (size | common.known) + 1;
      size = carried == 0 ? -1 : carried & ~common.known | common.bits;
    }
  }

  private void lookUp(Goal goal, TermIndex index, long allowance) {
    long left = allowance;
    int entry = index.first(index.hash(wanted));
    for (; entry != TermIndex.END && left-- > 0; entry = index.next(entry)) {
      JavaTerm term = index.term(entry);
      pass.work++;
      if (term.type == goal.type
          && term.lengthIn(goal.place) <= pass.room(goal)
          && goal.acceptsFrom(0, term.values)) {
        pass.offer(goal, term);
      }
    }
    pass.isPartial |= entry != TermIndex.END;
  }

  private void scan(Goal goal, long allowance) {
    long left = allowance;
    long fixed = 0;
    long truths = 0;
    for (int row = 0; row < goal.bounded && goal.type == Primitive.BOOLEAN; row++) {
      fixed |= (goal.rows[row].known & 1) << row;
      truths |= (goal.rows[row].bits & 1) << row;
    }
    for (int cost = 1; cost <= Math.min(pass.room(goal), bank.reach()); cost++) {
      for (Shelf shelf : bank.shelves(goal.type, goal.place, cost)) {
        if (left < 0) {
          pass.isPartial = true;
          return;
        }
        long looks =
            SHELF_COST
                + (goal.type == Primitive.BOOLEAN
                    ? scanTruths(goal, shelf, fixed, truths)
                    : scan(goal, shelf, cost));
        pass.work += looks / GROUPS_FOR_AN_OPERAND;
        left -= looks;
      }
    }
  }

  private int scanTruths(Goal goal, Shelf shelf, long fixed, long truths) {
    long[] previews = shelf.previews;
    for (int i = 0; i < previews.length; i++) {
      if ((previews[i] & fixed) == truths
          && shelf.grouped[i].lengthIn(goal.place) <= pass.room(goal)
          && goal.acceptsFrom(0, shelf.grouped[i].values)) {
        pass.offer(goal, shelf.grouped[i]);
      }
    }
    return previews.length / TRUTHS_FOR_A_GROUP;
  }

  /** Returns how many groups and terms it looked at. */
  private int scan(Goal goal, Shelf shelf, int cost) {
    RowBounds first = goal.rows[0];
    int second = Math.min(1, wanted.length - 1);
    long[] keys = shelf.keys;
    int looks = 0;
    for (int group = shelf.groupFrom(first.least);
        group < keys.length && keys[group] <= first.most;
        group++) {
      looks++;
      if ((keys[group] & first.known) != first.bits || !goal.accepts(0, keys[group])) {
        continue;
      }
      for (int i = shelf.starts[group]; i < shelf.starts[group + 1]; i++) {
        looks++;
        if (goal.accepts(second, shelf.previews[i])
            && goal.acceptsFrom(2, shelf.grouped[i].values)) {
          pass.offer(goal, shelf.grouped[i]);
          if (cost > pass.room(goal)) {
            return looks;
          }
        }
      }
    }
    return looks;
  }
}
