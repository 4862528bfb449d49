package dev.birdie.worker.rewrite;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.worker.syntax.Node;
import java.util.Set;

/** Cautious guesses at what code does, which decide only whether a change counts as safe. */
final class Purity {
  private static final Set<String> CHEAP_QUERIES =
      Set.of("length", "charAt", "size", "get", "isEmpty", "abs", "max", "min", "equals");

  private Purity() {}

  /** Whether an expression is cheap and changes nothing, so it may run any number of times. */
  static boolean isPure(Node expression) {
    return expression
        .subtree()
        .noneMatch(
            node ->
                writes(node)
                    || node.is(Kind.NEW_CLASS, Kind.NEW_ARRAY, Kind.LAMBDA_EXPRESSION)
                    || (node.is(Kind.METHOD_INVOCATION) && !CHEAP_QUERIES.contains(node.name())));
  }

  /** Whether an expression is pure and cannot throw. */
  static boolean isHarmless(Node expression) {
    return isPure(expression)
        && expression
            .subtree()
            .noneMatch(node -> node.is(Kind.ARRAY_ACCESS, Kind.METHOD_INVOCATION, Kind.DIVIDE));
  }

  /** Whether a node assigns to its first child. */
  static boolean writes(Node node) {
    return node.tree() instanceof AssignmentTree
        || node.tree() instanceof CompoundAssignmentTree
        || node.is(Kind.PREFIX_INCREMENT, Kind.PREFIX_DECREMENT)
        || node.is(Kind.POSTFIX_INCREMENT, Kind.POSTFIX_DECREMENT);
  }

  static boolean isAssigned(Node use) {
    Node place = use.wrapped();
    return writes(place.parent()) && place.parent().child(0) == place;
  }

  /** Whether a use may change the variable, or the array or object that it holds. */
  static boolean isMutated(Node use) {
    Node parent = use.parent();
    if (parent.is(Kind.ARRAY_ACCESS) && parent.child(0) == use) {
      return isMutated(parent);
    }
    return isAssigned(use)
        || (parent.is(Kind.MEMBER_SELECT)
            && !use.type().equals("java.lang.String")
            && !CHEAP_QUERIES.contains(parent.name()));
  }

  /** Whether anything that an expression reads may be changed in a stretch of the text. */
  static boolean isDisturbed(Node expression, int start, int end) {
    return expression
        .subtree()
        .filter(node -> node.is(Kind.IDENTIFIER))
        .flatMap(name -> name.code().declaration(name).stream())
        .flatMap(declaration -> declaration.code().uses(declaration).stream())
        .anyMatch(use -> start <= use.start() && use.start() < end && isMutated(use));
  }

  /** Whether a node can run many times for one run of {@code origin}. */
  static boolean repeats(Node node, Node origin) {
    return node.ancestors()
        .takeWhile(above -> !above.contains(origin) || above == origin.parent())
        .anyMatch(above -> repeatsPart(above, node));
  }

  private static boolean repeatsPart(Node above, Node node) {
    if (above.is(Kind.ENHANCED_FOR_LOOP)) {
      return above.lastChild().contains(node);
    }
    if (above.is(Kind.FOR_LOOP)) {
      return new ForLoop(above).starts().stream().noneMatch(start -> start.contains(node));
    }
    return above.isLoop() || above.is(Kind.LAMBDA_EXPRESSION, Kind.METHOD);
  }
}
