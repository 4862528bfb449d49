package dev.birdie.worker.rewrite;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import java.util.List;
import java.util.Optional;

/** Spells constants shorter: characters as numbers, plain digits, folded sums, strict bounds. */
final class Literals implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    if (node.is(Kind.CHAR_LITERAL)) {
      Edit number = node.becomes(Long.toString(valueOf(node).orElseThrow()));
      offers.offer(isUsedAsNumber(node) ? Odds.SAFE : Odds.GAMBLE, List.of(number));
    } else if (node.is(Kind.INT_LITERAL, Kind.LONG_LITERAL)) {
      long value = valueOf(node).orElseThrow();
      offers.safe(node.becomes(number(value, node.is(Kind.LONG_LITERAL) ? "L" : "")));
      if (node.is(Kind.LONG_LITERAL) && value == (int) value) {
        offers.gamble(node.becomes(number(value, "")));
      }
      String digits = Long.toString(value);
      String leading = digits.replaceFirst("0+$", "");
      if (value > 0) {
        offers.gamble(node.becomes(leading + "e" + (digits.length() - leading.length())));
        offers.gamble(node.becomes("9".repeat(Math.max(1, digits.length() - 1))));
      }
    } else if (node.is(Kind.DOUBLE_LITERAL)) {
      String digits = ((LiteralTree) node.tree()).getValue().toString();
      offers.safe(
          node.becomes(
              digits
                  .replaceFirst("^0\\.(?!0$)", ".")
                  .replaceFirst("\\.0$", ".")
                  .replace(".0E", "e")));
    } else if (node.tree() instanceof BinaryTree) {
      valueOf(node.child(1)).ifPresent(right -> withConstant(node, right, offers));
    }
  }

  private static void withConstant(Node node, long right, Offers offers) {
    Node left = node.child(0);
    Optional<Long> known = valueOf(left);
    if (known.isPresent() && node.isIntegral() && node.is(Kind.PLUS, Kind.MINUS, Kind.MULTIPLY)) {
      long value =
          node.is(Kind.MULTIPLY)
              ? known.get() * right
              : known.get() + (node.is(Kind.PLUS) ? right : -right);
      boolean wide = node.type().equals("long");
      offers.safe(node.becomes(wide ? number(value, "L") : number((int) value, "")));
    } else if (node.is(Kind.PLUS, Kind.MINUS)
        && left.is(Kind.PLUS, Kind.MINUS)
        && node.isIntegral()) {
      valueOf(left.child(1))
          .ifPresent(
              middle -> {
                long sum =
                    (left.is(Kind.PLUS) ? middle : -middle) + (node.is(Kind.PLUS) ? right : -right);
                offers.gamble(
                    new Edit(left.child(0).end(), node.end(), (sum < 0 ? "" : "+") + sum));
              });
    } else if (left.isIntegral() && right == (short) right) {
      Edit below = new Edit(left.end(), node.end(), "<" + (right + 1));
      Edit above = new Edit(left.end(), node.end(), ">" + (right - 1));
      if (node.is(Kind.LESS_THAN_EQUAL, Kind.GREATER_THAN_EQUAL)) {
        offers.safe(node.is(Kind.LESS_THAN_EQUAL) ? below : above);
      } else if (node.is(Kind.EQUAL_TO)) {
        offers.gamble(below);
        offers.gamble(above);
      }
    }
  }

  private static Phrase number(long value, String suffix) {
    return new Phrase(value + suffix, value < 0 ? Precedence.PREFIX : Precedence.PRIMARY);
  }

  private static Optional<Long> valueOf(Node node) {
    if (!node.is(Kind.CHAR_LITERAL, Kind.INT_LITERAL, Kind.LONG_LITERAL)) {
      return Optional.empty();
    }
    Object value = ((LiteralTree) node.tree()).getValue();
    return Optional.of(value instanceof Character c ? (long) c : ((Number) value).longValue());
  }

  private static boolean isUsedAsNumber(Node literal) {
    Node parent = literal.wrapped().parent();
    if (parent.is(Kind.METHOD_INVOCATION)) {
      return parent.name().equals("indexOf") && parent.child(0).text().contains(".");
    }
    return (parent.tree() instanceof BinaryTree || Purity.writes(parent))
        && parent.children().stream().allMatch(Node::isNumeric);
  }
}
