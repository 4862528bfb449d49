package dev.birdie.formula;

import dev.birdie.source.Tightness;
import java.util.ArrayList;
import java.util.List;

/**
 * Works back from the goal. The shorter operand of an expression's last operator is taken from the
 * bank, which leaves a goal for the longer one, and so on until the bank can fill the hole. Each
 * goal has an allowance of work; a descent that never runs out of it has tried everything.
 */
final class Descent {
  /** How many operators may lie around a large literal, where the bank covers all else. */
  private static final int LITERAL_DEPTH = 3;

  private static final int LARGE_LITERAL_BYTES = 3;
  private static final int LEAST_TO_EXPAND = 8;
  private static final int DILUTION = 32;

  /** Favourite endings get this much more of an allowance at the top than below it. */
  private static final int FAVOUR = 4;

  private static final int SHARED_FRACTION = 200;
  private static final Inverse BELOW = new Inverse(TypedOperator.comparing(Operator.LESS), true);
  private static final Inverse ABOVE = new Inverse(TypedOperator.comparing(Operator.GREATER), true);

  private final JavaTerm zero;
  private final JavaTerm one;
  private final SearchPass pass;
  private final TermBank bank;
  private final Fillings fillings;
  private final Choices choices;
  private final Chains chains;
  private final Inverse[][] inverses = new Inverse[Primitive.ALL.size()][];
  private long leastShared;

  Descent(SearchPass pass, List<TypedOperator> operations, int rows) {
    this.pass = pass;
    bank = pass.bank;
    zero = Atoms.literal(Primitive.INT, 0, rows);
    one = Atoms.literal(Primitive.INT, 1, rows);
    fillings = new Fillings(pass, rows);
    chains = new Chains(pass, this, fillings, rows);
    choices = new Choices(pass, this);
    for (Primitive type : Primitive.ALL) {
      List<Inverse> ways = new ArrayList<>();
      for (TypedOperator operation : operations) {
        Operator operator = operation.operator();
        if (operation.result() == type && !operator.isPrefix) {
          ways.add(new Inverse(operation, true));
        }
        if (operation.result() == type && !operator.isOrder()) {
          ways.add(new Inverse(operation, false));
        }
      }
      inverses[type.ordinal()] = ways.toArray(new Inverse[0]);
    }
  }

  void run(Goal root, long allowance) {
    leastShared = allowance / SHARED_FRACTION + 1;
    solve(root, allowance, pass.parts > 1, false);
  }

  Share share(long allowance, int dilution, boolean isShared) {
    return new Share(pass, allowance, dilution, isShared, leastShared);
  }

  /** Solves the goal's child, which has just been opened. */
  private void enter(Goal goal, Share share, boolean needsLiteral) {
    boolean isShared = share.isShared();
    solve(goal.child(), share.next(), isShared, needsLiteral);
  }

  /**
   * @param needsLiteral whether all fillings without a large literal are found in another way
   */
  void solve(Goal goal, long allowance, boolean isShared, boolean needsLiteral) {
    pass.work += 2;
    if (!needsLiteral && (!isShared || pass.part == 0)) {
      fillings.fromBank(goal, allowance);
    }
    int room = pass.room(goal);
    if (room >= LARGE_LITERAL_BYTES && (!isShared || pass.part == pass.parts - 1)) {
      fillings.withLargeLiteral(goal, allowance);
    }
    boolean isCovered = needsLiteral || room <= bank.depth();
    if (isCovered && (goal.depth >= LITERAL_DEPTH || room < LARGE_LITERAL_BYTES + 2)) {
      return;
    }
    if (allowance < LEAST_TO_EXPAND) {
      pass.isPartial |= !isCovered;
      return;
    }
    if (goal.depth <= 1) {
      chains.solve(goal, goal.depth == 0 ? allowance : allowance / FAVOUR, isShared);
    }
    if (goal.type == Primitive.BOOLEAN && !isCovered && allowance > DILUTION) {
      trySigns(goal, share(goal.depth == 0 ? FAVOUR * allowance : allowance / FAVOUR, 1, isShared));
    }
    for (Inverse inverse : inverses[goal.type.ordinal()]) {
      Operator operator = inverse.operator;
      int cost = operator.text.length() + operator.tightness.parenthesesIn(goal.place);
      if (cost >= room || goal.repeats(inverse)) {
        continue;
      }
      Share share = share(allowance, DILUTION, isShared);
      if (!operator.isPrefix) {
        tryOperands(goal, inverse, cost, share, isCovered);
      } else if (share.takesNext() && goal.open(inverse, cost)) {
        enter(goal, share, isCovered);
      }
    }
    if (!isCovered) {
      choices.solve(goal, allowance, isShared);
    }
  }

  /** So many short conditions end in {@code <1} or {@code >0} that these are followed further. */
  private void trySigns(Goal goal, Share share) {
    int cost = 2 + Tightness.RELATION.parenthesesIn(goal.place);
    if (share.takesNext() && goal.open(BELOW, one, cost)) {
      enter(goal, share, false);
    }
    if (share.takesNext() && goal.open(ABOVE, zero, cost)) {
      enter(goal, share, false);
    }
  }

  private void tryOperands(Goal goal, Inverse inverse, int around, Share share, boolean isCovered) {
    Operator operator = inverse.operator;
    Tightness place = inverse.isHoleLeft ? operator.rightTightness : operator.tightness;
    for (int cost = 1; ; cost++) {
      int left = pass.room(goal) - around - cost;
      boolean needsLiteral = isCovered || left < cost;
      if (needsLiteral && (left < LARGE_LITERAL_BYTES || goal.depth >= LITERAL_DEPTH)) {
        return;
      }
      pass.isPartial |= cost > bank.depth() && !needsLiteral;
      if (cost > bank.reach()) {
        return;
      }
      for (Shelf shelf : bank.shelves(inverse.operand, place, cost)) {
        // With any other operand, the mirror image has the hole on the left and is no longer.
        if (!inverse.isHoleLeft && operator.hasMirror() && shelf.tightness != place) {
          continue;
        }
        for (JavaTerm operand : shelf.terms) {
          if (share.isSpent()) {
            return;
          }
          if (share.takesNext()
              && !(inverse.isHoleLeft && inverse.operation.isPointlessWith(operand))
              && !(needsLiteral && operand.isConstant && left < LARGE_LITERAL_BYTES + 2)
              && goal.open(inverse, operand, around + cost)) {
            enter(goal, share, needsLiteral);
            if (pass.room(goal) <= around + cost) {
              return;
            }
          }
        }
      }
    }
  }
}
