package dev.birdie.worker.rewrite;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.source.Token;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** One side of a row of {@code rules.txt}, which explains the holes. */
record Pattern(Node root) {
  /** What each hole stands for, if the node has this pattern. */
  Optional<Map<String, Node>> match(Node node) {
    if (node.kind() != root.kind()) {
      return Optional.empty();
    }
    Map<String, Node> holes = new HashMap<>();
    return matches(root, node, holes) ? Optional.of(holes) : Optional.empty();
  }

  /** Puts this pattern, with its holes filled, in a node's place. */
  Edit replace(Node node, Map<String, Node> holes) {
    List<Edit> fillings = new ArrayList<>();
    for (Node hole : holes()) {
      Node filling = Objects.requireNonNull(holes.get(nameOf(hole)));
      if (hole == root && hole.is(Kind.IDENTIFIER)) {
        return node.becomes(filling.phrase());
      }
      fillings.add(
          hole.is(Kind.IDENTIFIER) ? hole.becomes(filling.phrase()) : hole.becomes(filling.text()));
    }
    String text = root.edited(fillings);
    if (root.tree() instanceof ExpressionTree) {
      return node.becomes(new Phrase(text, root.phrase().precedence()));
    }
    return node.becomes(text);
  }

  long count(String hole) {
    return holes().stream().filter(each -> nameOf(each).equals(hole)).count();
  }

  private List<Node> holes() {
    return root.subtree().filter(Pattern::isHole).toList();
  }

  private static boolean isHole(Node node) {
    return node.is(Kind.IDENTIFIER)
        ? node.end() - node.start() == 1 && Character.isLowerCase(node.text().charAt(0))
        : node.text().equals("S();") || node.text().equals("T();");
  }

  private static String nameOf(Node hole) {
    return hole.text().substring(0, 1);
  }

  private static boolean matches(Node wrappedPattern, Node wrappedNode, Map<String, Node> holes) {
    Node pattern = wrappedPattern.bare();
    Node node = wrappedNode.bare();
    if (isHole(pattern)) {
      Node earlier = holes.putIfAbsent(nameOf(pattern), node);
      return earlier == null ? fits(nameOf(pattern), node) : earlier.text().equals(node.text());
    }
    if (pattern.is(Kind.IDENTIFIER)) {
      return node.is(Kind.IDENTIFIER, Kind.MEMBER_SELECT) && node.name().equals(pattern.text());
    }
    if (pattern.kind() != node.kind()
        || pattern.children().size() != node.children().size()
        || !ownTokens(pattern).equals(ownTokens(node))) {
      return false;
    }
    for (int i = 0; i < pattern.children().size(); i++) {
      if (!matches(pattern.child(i), node.child(i), holes)) {
        return false;
      }
    }
    return true;
  }

  private static List<String> ownTokens(Node node) {
    List<Token> own = new ArrayList<>();
    int at = node.start();
    for (Node child : node.children()) {
      own.addAll(node.code().tokens(Math.min(at, child.start()), child.start()));
      at = child.end();
    }
    own.addAll(node.code().tokens(Math.min(at, node.end()), node.end()));
    return own.stream().map(Token::text).toList();
  }

  private static boolean fits(String hole, Node node) {
    return switch (hole) {
      case "S", "T" -> node.tree() instanceof StatementTree;
      case "i", "j", "k" -> node.isIntegral();
      case "n" -> node.isIntegral() && (node.is(Kind.IDENTIFIER) || node.is(Kind.ARRAY_ACCESS));
      case "d", "e" -> node.isNumeric();
      case "b", "c" -> node.type().equals("boolean");
      case "h" -> node.type().equals("boolean") && Purity.isHarmless(node);
      case "s", "t" -> node.type().equals("java.lang.String");
      case "a" -> node.type().endsWith("[]");
      case "l" -> node.type().startsWith("java.util.");
      default -> node.tree() instanceof ExpressionTree;
    };
  }
}
