package dev.birdie.formula;

import dev.birdie.formula.Goal.Arm;
import dev.birdie.source.Tightness;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Solves a goal with {@code c?x:y}, whose longest part is left as the hole. All that matters of an
 * arm is the set of rows on which it is right, so the shortest for each set stands for the rest.
 */
final class Choices {
  private static final int PUNCTUATION = 2;

  private static final int LEAST_ALLOWANCE = 64;
  private static final int ROWS_FOR_AN_OPERAND = 3;
  private static final int PAIRS_FOR_AN_OPERAND = 8;

  /** Few pairs of arms cover every row, so each that does is followed far. */
  private static final int CONDITION_DILUTION = 32;

  private static final int ARM_DILUTION = 32;

  private final SearchPass pass;
  private final TermBank bank;
  private final Descent descent;
  private final int shortestCondition;

  /** An arm, and a bit for each row on which it is wrong. */
  private record Cover(JavaTerm term, long misses) {}

  Choices(SearchPass pass, Descent descent) {
    this.pass = pass;
    this.descent = descent;
    bank = pass.bank;
    int cost = 1;
    while (cost <= bank.depth()
        && bank.shelves(Primitive.BOOLEAN, Tightness.BIT_OR, cost).length == 0) {
      cost++;
    }
    shortestCondition = cost;
  }

  void solve(Goal goal, long allowance, boolean isShared) {
    int around = PUNCTUATION + Tightness.CONDITIONAL.parenthesesIn(goal.place);
    int room = pass.room(goal) - around;
    if (room < shortestCondition + 2) {
      return;
    }
    if (allowance < LEAST_ALLOWANCE) {
      pass.isPartial = true;
      return;
    }
    int longestArm = Math.min((room - 1) / 2, room - shortestCondition - 1);
    pass.isPartial |= (room - 1) / 2 > bank.depth();
    List<Cover> covers = covers(goal, longestArm, allowance);
    if (!covers.isEmpty()) {
      long pairs = allowance * PAIRS_FOR_AN_OPERAND;
      tryConditionHoles(goal, covers, around, descent.share(pairs, CONDITION_DILUTION, isShared));
      tryArmHoles(goal, covers, around, descent.share(allowance, ARM_DILUTION, isShared));
    }
  }

  /** Shortest first. */
  private List<Cover> covers(Goal goal, int longest, long allowance) {
    List<Cover> covers = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    long all = -1L >>> -goal.rows.length;
    long left = allowance;
    for (int length = 1; length <= Math.min(longest, bank.depth()); length++) {
      for (Primitive type : Primitive.ALL) {
        if (!goal.type.isChoiceOf(type, goal.type)) {
          continue;
        }
        for (Shelf shelf : bank.shelves(type, Tightness.CONDITIONAL, length)) {
          left -= shelf.terms.length;
          if (left < 0 || pass.room(goal) <= 0) {
            pass.isPartial = true;
            return covers;
          }
          pass.work += (long) shelf.terms.length * goal.rows.length / ROWS_FOR_AN_OPERAND;
          for (JavaTerm term : shelf.terms) {
            long misses = 0;
            for (int row = 0; row < goal.rows.length; row++) {
              misses |= goal.accepts(row, term.values[row]) ? 0 : 1L << row;
            }
            if (misses != all && (seen.add(misses) || type == Primitive.LONG)) {
              covers.add(new Cover(term, misses));
            }
          }
        }
      }
    }
    return covers;
  }

  private void tryConditionHoles(Goal goal, List<Cover> covers, int around, Share share) {
    for (int i = 0; i < covers.size(); i++) {
      Cover longer = covers.get(i);
      int room = pass.room(goal) - around;
      for (Cover shorter : covers.subList(0, i)) {
        int cost = longer.term.length + shorter.term.length;
        if (room - cost < Math.max(longer.term.length, shortestCondition)) {
          break;
        }
        if (share.isSpent()) {
          return;
        }
        if (share.takesNext()
            && (longer.misses & shorter.misses) == 0
            && goal.type.isChoiceOf(longer.term.type, shorter.term.type)) {
          boolean isShared = share.isShared();
          long allowance = share.next();
          goal.open(Arm.CONDITION, Primitive.BOOLEAN, longer.term, shorter.term, around + cost);
          descent.solve(goal.child(), allowance, isShared, false);
          goal.open(Arm.CONDITION, Primitive.BOOLEAN, shorter.term, longer.term, around + cost);
          descent.solve(goal.child(), allowance, isShared, false);
        }
      }
    }
  }

  private void tryArmHoles(Goal goal, List<Cover> covers, int around, Share share) {
    long all = -1L >>> -goal.rows.length;
    for (int cost = shortestCondition; 2 * cost < pass.room(goal) - around; cost++) {
      for (Shelf shelf : bank.shelves(Primitive.BOOLEAN, Tightness.BIT_OR, cost)) {
        for (JavaTerm condition : shelf.terms) {
          if (share.isSpent() || pass.room(goal) <= 0) {
            return;
          }
          if (!share.takesNext()) {
            continue;
          }
          long holds = Shelf.truths(condition);
          if (holds != 0 && holds != all) {
            tryArms(goal, condition, holds, covers, around + cost, share);
          }
        }
      }
    }
  }

  /** The shortest arm that is right on one side of the condition leaves the other to the hole. */
  private void tryArms(
      Goal goal, JavaTerm condition, long holds, List<Cover> covers, int around, Share share) {
    boolean isShared = share.isShared();
    long allowance = -1;
    pass.work += covers.size() / PAIRS_FOR_AN_OPERAND;
    for (Arm hole : List.of(Arm.THEN, Arm.OTHERWISE)) {
      long taken = hole == Arm.THEN ? ~holds : holds;
      for (Cover cover : covers) {
        if ((cover.misses & taken) != 0) {
          continue;
        }
        allowance = allowance < 0 ? share.next() : allowance;
        for (Primitive type : Primitive.ALL) {
          if (goal.type.isChoiceOf(type, cover.term.type)
              && goal.open(hole, type, condition, cover.term, around + cover.term.length)) {
            descent.solve(goal.child(), allowance, isShared, false);
          }
        }
        if (cover.term.type == goal.type) {
          break;
        }
      }
    }
  }
}
