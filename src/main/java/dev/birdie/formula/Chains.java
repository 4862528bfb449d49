package dev.birdie.formula;

import dev.birdie.source.Tightness;
import java.util.ArrayList;
import java.util.List;

/**
 * Tries chains of remainders such as {@code n%743%19} and {@code 9001/n%31%4}. They fit small
 * answers that follow no rule, so they get far more of a search than their length would earn.
 */
final class Chains {
  private static final int MOST_LINKS = 2;
  private static final int LEAST_ALLOWANCE = 256;
  private static final int SHORTEST_START = "n%100".length();
  private static final Inverse LINK = inverse(Operator.REMAINDER, true);
  private static final List<Inverse> STARTS =
      List.of(
          inverse(Operator.REMAINDER, false),
          LINK,
          inverse(Operator.DIVIDE, true),
          inverse(Operator.TIMES, true));

  private final SearchPass pass;
  private final Descent descent;
  private final Fillings fillings;
  private final List<JavaTerm> variables = new ArrayList<>();
  private final List<JavaTerm> moduli = new ArrayList<>();

  Chains(SearchPass pass, Descent descent, Fillings fillings, int rows) {
    this.pass = pass;
    this.descent = descent;
    this.fillings = fillings;
    for (JavaTerm term : pass.bank.atoms) {
      if (term.type == Primitive.INT && !term.isConstant) {
        variables.add(term);
      }
    }
    for (int modulus = 2; modulus < Fillings.LEAST_LARGE; modulus++) {
      moduli.add(Atoms.literal(Primitive.INT, modulus, rows));
    }
  }

  private static Inverse inverse(Operator operator, boolean isHoleLeft) {
    return new Inverse(
        new TypedOperator(operator, Primitive.INT, Primitive.INT, Primitive.INT), isHoleLeft);
  }

  void solve(Goal goal, long allowance, boolean isShared) {
    if (goal.type == Primitive.INT) {
      addLink(goal, allowance, isShared, 1);
    }
  }

  private void addLink(Goal goal, long allowance, boolean isShared, int links) {
    Share share = descent.share(allowance, 1, isShared);
    for (JavaTerm modulus : moduli) {
      int cost = 1 + modulus.length + Tightness.PRODUCT.parenthesesIn(goal.place);
      if (share.peek() < LEAST_ALLOWANCE || pass.room(goal) < cost + SHORTEST_START) {
        return;
      }
      if (share.takesNext() && goal.open(LINK, modulus, cost)) {
        boolean isLinkShared = share.isShared();
        long own = share.next();
        if (!isLinkShared || pass.part == modulus.values[0] % pass.parts) {
          start(goal.child(), own);
        }
        if (links < MOST_LINKS) {
          addLink(goal.child(), own, isLinkShared, links + 1);
        }
      }
    }
  }

  private void start(Goal goal, long allowance) {
    for (JavaTerm variable : variables) {
      for (Inverse start : STARTS) {
        if (goal.open(start, variable, 1 + variable.length)) {
          fillings.withLargeLiteral(goal.child(), allowance);
        }
      }
    }
  }
}
