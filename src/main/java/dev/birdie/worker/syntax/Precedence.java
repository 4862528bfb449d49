package dev.birdie.worker.syntax;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.Tree.Kind;

/** How tightly an expression binds, loosest first. */
public enum Precedence {
  ASSIGNMENT,
  CONDITIONAL,
  OR,
  AND,
  BIT_OR,
  XOR,
  BIT_AND,
  EQUALITY,
  RELATION,
  SHIFT,
  SUM,
  PRODUCT,
  PREFIX,
  POSTFIX,
  PRIMARY;

  static Precedence of(Node node) {
    if (node.tree() instanceof AssignmentTree || node.tree() instanceof CompoundAssignmentTree) {
      return ASSIGNMENT;
    }
    return switch (node.kind()) {
      case LAMBDA_EXPRESSION -> ASSIGNMENT;
      case CONDITIONAL_EXPRESSION -> CONDITIONAL;
      case CONDITIONAL_OR -> OR;
      case CONDITIONAL_AND -> AND;
      case OR -> BIT_OR;
      case XOR -> XOR;
      case AND -> BIT_AND;
      case EQUAL_TO, NOT_EQUAL_TO -> EQUALITY;
      case LESS_THAN, GREATER_THAN, LESS_THAN_EQUAL, GREATER_THAN_EQUAL, INSTANCE_OF -> RELATION;
      case LEFT_SHIFT, RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> SHIFT;
      case PLUS, MINUS -> SUM;
      case MULTIPLY, DIVIDE, REMAINDER -> PRODUCT;
      case PREFIX_INCREMENT, PREFIX_DECREMENT, UNARY_PLUS, UNARY_MINUS -> PREFIX;
      case BITWISE_COMPLEMENT, LOGICAL_COMPLEMENT, TYPE_CAST, SWITCH_EXPRESSION -> PREFIX;
      case POSTFIX_INCREMENT, POSTFIX_DECREMENT, NEW_ARRAY -> POSTFIX;
      // The parser folds a sum of strings into one literal.
      case STRING_LITERAL -> node.tokens().size() > 1 ? SUM : PRIMARY;
      case INT_LITERAL, LONG_LITERAL -> node.text().startsWith("-") ? PREFIX : PRIMARY;
      default -> PRIMARY;
    };
  }

  static Precedence ofOperator(String binary) {
    return switch (binary) {
      case "*", "/", "%" -> PRODUCT;
      case "+", "-" -> SUM;
      case "<<", ">>", ">>>" -> SHIFT;
      case "==", "!=" -> EQUALITY;
      case "&" -> BIT_AND;
      case "^" -> XOR;
      case "|" -> BIT_OR;
      case "&&" -> AND;
      case "||" -> OR;
      default -> RELATION;
    };
  }

  /** The loosest expression that can stand in a node's place without parentheses. */
  static Precedence allowedAt(Node place) {
    Node parent = place.parent();
    boolean first = parent.child(0) == place;
    Precedence outer = of(parent);
    if (parent.tree() instanceof BinaryTree) {
      return first ? outer : values()[outer.ordinal() + 1];
    }
    return switch (parent.kind()) {
      case CONDITIONAL_EXPRESSION ->
          first ? OR : parent.child(1) == place ? ASSIGNMENT : CONDITIONAL;
      case MEMBER_SELECT, MEMBER_REFERENCE -> POSTFIX;
      case ARRAY_ACCESS -> first ? PRIMARY : ASSIGNMENT;
      case INSTANCE_OF -> RELATION;
      case NEW_ARRAY, SWITCH_EXPRESSION -> ASSIGNMENT;
      default ->
          outer == PREFIX || parent.is(Kind.POSTFIX_INCREMENT, Kind.POSTFIX_DECREMENT)
              ? outer
              : ASSIGNMENT;
    };
  }
}
