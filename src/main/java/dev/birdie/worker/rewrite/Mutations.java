package dev.birdie.worker.rewrite;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import dev.birdie.source.Edit;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small changes that have no reason to be right. A few of the hundreds are, or mend another. */
final class Mutations implements Rewrite {
  private static final List<String> ARITHMETIC =
      List.of("+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>");
  private static final List<String> COMPARISONS = List.of("<", ">", "==", "!=");
  private static final List<String> LOGIC = List.of("&", "|", "^", "==");
  private static final int LONGEST_REPLACED = 14;
  private static final int MOST_NAMES = 8;

  @Override
  public void visit(Node node, Offers offers) {
    if (node.is(Kind.FOR_LOOP)) {
      CountedLoop.bounded(node)
          .filter(loop -> loop.uses().isEmpty())
          .ifPresent(loop -> endOnAValue(loop, offers));
    }
    if (node.is(Kind.VARIABLE)) {
      Variable variable = new Variable(node);
      for (String other : variable.isFreestanding() ? namesAt(node) : List.<String>of()) {
        merge(variable, other, offers);
      }
    }
    if (!(node.tree() instanceof ExpressionTree) || node.is(Kind.PRIMITIVE_TYPE)) {
      return;
    }
    if (node.isGrouping()) {
      offers.blind(
          Edit.delete(node.start(), node.start() + 1), Edit.delete(node.end() - 1, node.end()));
    } else if (node.tree() instanceof BinaryTree
        || node.tree() instanceof CompoundAssignmentTree
        || node.is(Kind.ASSIGNMENT)) {
      operators(node, offers);
    } else if (node.is(Kind.CONDITIONAL_EXPRESSION)) {
      offers.blind(
          node.child(1).becomes(node.child(2).text()), node.child(2).becomes(node.child(1).text()));
    } else if (node.tree() instanceof UnaryTree && node.isNumeric()) {
      affixes(node, node.child(0).text(), offers);
    } else if (node.is(Kind.STRING_LITERAL) && node.text().length() <= 4 * LONGEST_REPLACED) {
      for (int at = node.start() + 1; at < node.end() - 1; at++) {
        offers.blind(
            node.becomes(
                new StringBuilder(node.text()).deleteCharAt(at - node.start()).toString()));
      }
    }
    if (node.isNumeric()
        && !node.parent().is(Kind.EXPRESSION_STATEMENT)
        && node.text().length() <= LONGEST_REPLACED) {
      values(node, offers);
    }
  }

  private static void operators(Node node, Offers offers) {
    Node left = node.child(0);
    Node right = node.child(1);
    boolean assigns = Purity.writes(node);
    boolean isLogic = left.type().equals("boolean");
    if (isLogic || left.isNumeric()) {
      for (String operator :
          isLogic ? LOGIC : node.type().equals("boolean") ? COMPARISONS : ARITHMETIC) {
        offers.blind(new Edit(left.end(), right.start(), operator + (assigns ? "=" : "")));
      }
    }
    if (assigns) {
      offers.blind(new Edit(left.end(), right.start(), "="));
      return;
    }
    offers.blind(left.becomes(right.text()), right.becomes(left.text()));
    if (node.isNumeric() && left.is(Kind.IDENTIFIER)) {
      offers.blind(
          node.becomes(
              new Phrase(
                  left.text() + LoopTurn.operatorOf(node) + "=" + right.text(),
                  Precedence.ASSIGNMENT)));
    }
    // Either operand of a chain such as a+b*c+d, with the operator beside it.
    if (left.tree() instanceof BinaryTree) {
      offers.blind(Edit.delete(left.child(1).start(), right.start()));
    }
    if (right.tree() instanceof BinaryTree) {
      offers.blind(Edit.delete(left.end(), right.child(0).end()));
    }
  }

  private static void values(Node node, Offers offers) {
    List<String> names = namesAt(node);
    names.forEach(name -> offers.blind(node.becomes(name)));
    if (Purity.isAssigned(node)) {
      return;
    }
    int length = node.text().length();
    boolean isLiteral = node.tree() instanceof LiteralTree;
    IntStream.range(-1, isLiteral ? length > 1 ? 100 : 10 : 3)
        .forEach(n -> offers.blind(node.becomes(Integer.toString(n))));
    if (node.tree() instanceof LiteralTree literal && literal.getValue() instanceof Integer n) {
      IntStream.of(n - 1, n + 1)
          .forEach(near -> offers.blind(node.becomes(Integer.toString(near))));
    }
    if (node.is(Kind.IDENTIFIER)) {
      affixes(node, node.text(), offers);
    } else if (length > 1) {
      names.forEach(
          name -> Stream.of("-", "~").forEach(sign -> offers.blind(node.becomes(sign + name))));
    }
    if (length > 2 && !isLiteral) {
      names.forEach(name -> affixes(node, name, offers));
    }
  }

  private static void affixes(Node node, String operand, Offers offers) {
    for (String pattern : List.of("@++", "@--", "++@", "--@", "-@", "~@")) {
      offers.blind(node.becomes(pattern.replace("@", operand)));
    }
  }

  /** Lets another variable do this one's work too. */
  private static void merge(Variable variable, String other, Offers offers) {
    List<Edit> edits = new ArrayList<>(List.of(variable.removal()));
    variable.uses().forEach(use -> edits.add(use.becomes(other)));
    offers.blind(edits.toArray(Edit[]::new));
  }

  /** Drops a counter, for a round bound on a value that grows or shrinks anyway. */
  private static void endOnAValue(CountedLoop loop, Offers offers) {
    for (String name : namesAt(loop.test())) {
      List<String> tests = new ArrayList<>(List.of(name + ">0", name + ">1"));
      for (int power = 0; power < 20 && loop.bound().tree() instanceof LiteralTree; power++) {
        for (int digit = 1; digit < 10; digit++) {
          tests.add(name + "<" + digit + (power > 1 ? "e" + power : "0".repeat(power)));
        }
      }
      tests.forEach(
          test ->
              offers.blind(
                  loop.setting(), loop.test().becomes(test), Deletions.removal(loop.update())));
    }
  }

  /** The numeric variables that are declared before a place and around it, nearest first. */
  private static List<String> namesAt(Node place) {
    return Stream.concat(Stream.of(place), place.ancestors())
        .flatMap(above -> above.parent().children().stream().takeWhile(other -> other != above))
        .filter(other -> other.is(Kind.VARIABLE) && other.isNumeric())
        .map(other -> new Variable(other).name().text())
        .limit(MOST_NAMES)
        .toList();
  }
}
