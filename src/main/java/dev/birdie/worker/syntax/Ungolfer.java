package dev.birdie.worker.syntax;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import dev.birdie.source.Lexer;
import dev.birdie.source.Token;
import dev.birdie.source.UsageException;
import dev.birdie.worker.javac.Javac;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lays an entry out for reading. Only the space between its tokens changes. */
public final class Ungolfer {
  private static final int DEEPEST = 100;
  private static final Set<String> HUG_LEFT = Set.of(";", ",", ")", "[", "]", ".", "::", "...");
  private static final Set<String> HUG_RIGHT = Set.of("(", "[", ".", "::", "@");
  private static final Set<String> ANGLES = Set.of("<", ">", ">>", ">>>");
  private static final Set<String> KEYWORDS =
      Set.of(
          "if for while do else switch try catch synchronized return throw yield assert case"
              .split(" "));

  private final Code code;

  /** Each of these is keyed by where a token starts. */
  private final Map<Integer, Integer> lineDepths = new HashMap<>();

  private final Set<Integer> afterBlankLine = new HashSet<>();
  private final Set<Integer> operators = new HashSet<>();
  private final Set<Integer> hugsLeft = new HashSet<>();
  private final Set<Integer> hugsRight = new HashSet<>();

  private Ungolfer(Code code) {
    this.code = code;
  }

  /** Throws if the text does not parse, or is nested too deeply. */
  public static String ungolf(Javac javac, String text) {
    Code code =
        Code.read(javac, text, List.of())
            .orElseThrow(
                () -> new UsageException("The entry is not Java " + Javac.FEATURE + " syntax."));
    Ungolfer ungolfer = new Ungolfer(code);
    ungolfer.mark(code.root(), 0);
    return ungolfer.print();
  }

  private void mark(Node node, int depth) {
    if (depth > DEEPEST) {
      throw new UsageException("The entry is nested too deeply.");
    }
    markOperator(node);
    boolean broken = false;
    for (Node child : node.children()) {
      boolean ownLine = takesOwnLine(child);
      int inner = ownLine && node != code.root() ? depth + 1 : depth;
      if (ownLine) {
        lineDepths.putIfAbsent(child.start(), inner);
        broken = true;
        if (child.previous().filter(above -> isParagraphBreak(above, child)).isPresent()) {
          afterBlankLine.add(child.start());
        }
      }
      mark(child, inner);
      if (isBranch(child) && !child.is(Kind.BLOCK) && child.end() < node.end()) {
        lineDepths.put(code.tokenAfter(child.end()).start(), depth);
      }
    }
    if (broken && hasBraces(node)) {
      lineDepths.put(code.tokenBefore(node.end()).start(), depth);
    }
  }

  private static boolean hasBraces(Node node) {
    return node.tree() instanceof ClassTree
        || node.is(Kind.BLOCK, Kind.SWITCH, Kind.SWITCH_EXPRESSION);
  }

  private static boolean isBranch(Node node) {
    Node parent = node.parent();
    return node.tree() instanceof StatementTree
        && (parent.is(Kind.IF, Kind.DO_WHILE_LOOP)
            || (parent.isLoop() && parent.lastChild() == node));
  }

  private boolean takesOwnLine(Node node) {
    Node parent = node.parent();
    Token before = code.tokenBefore(node.start());
    if (isBranch(node)) {
      return !node.is(Kind.BLOCK, Kind.EMPTY_STATEMENT) && !(node.is(Kind.IF) && before.is("else"));
    }
    boolean listed = node.tree() instanceof StatementTree || node.is(Kind.METHOD, Kind.CASE);
    return parent == code.root()
        || (listed && parent.is(Kind.CASE) && !before.is("->"))
        || (listed && hasBraces(parent) && !isRecordComponent(node));
  }

  private boolean isRecordComponent(Node node) {
    return node.parent().is(Kind.RECORD)
        && node.is(Kind.VARIABLE)
        && !new Variable(node).isFreestanding();
  }

  private static boolean isParagraphBreak(Node above, Node below) {
    return isDefinition(above)
        || (above.is(Kind.IMPORT, Kind.PACKAGE) && below.kind() != above.kind())
        || (above.is(Kind.VARIABLE) && isDefinition(below));
  }

  private static boolean isDefinition(Node node) {
    return node.is(Kind.METHOD) || node.tree() instanceof ClassTree;
  }

  private void markOperator(Node node) {
    if (node.tree() instanceof BinaryTree) {
      code.tokens(node.child(0).end(), node.child(1).start())
          .forEach(t -> operators.add(t.start()));
    } else if (node.is(Kind.POSTFIX_INCREMENT, Kind.POSTFIX_DECREMENT)) {
      hugsLeft.add(code.tokenBefore(node.end()).start());
    } else if (node.tree() instanceof UnaryTree
        || (node.is(Kind.INT_LITERAL, Kind.LONG_LITERAL) && node.text().startsWith("-"))) {
      hugsRight.add(node.start());
    } else if (node.is(Kind.CASE, Kind.LABELED_STATEMENT)) {
      int header =
          node.children().stream()
              .filter(child -> child.tree() instanceof StatementTree)
              .mapToInt(Node::start)
              .findFirst()
              .orElse(node.end());
      if (code.tokenBefore(header).is(":")) {
        hugsLeft.add(code.tokenBefore(header).start());
      }
    } else if (node.is(Kind.NEW_ARRAY) && code.tokenBefore(node.end()).is("}")) {
      hugsLeft.add(code.tokenBefore(node.end()).start());
    }
  }

  private String print() {
    StringBuilder out = new StringBuilder();
    List<Token> tokens = code.root().tokens();
    int depth = 0;
    int next = 0;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (i > 0) {
        Token last = tokens.get(i - 1);
        // A comment on a line of its own is indented like the code that it stands before.
        boolean heads = token.isComment() && startsLine(last, token);
        while (next + 1 < tokens.size() && (next < i || tokens.get(next).isComment())) {
          next++;
        }
        Token leader = heads ? tokens.get(next) : token;
        if (heads
            || lineDepths.containsKey(token.start())
            || last.kind() == Token.Category.LINE_COMMENT) {
          int indent = lineDepths.getOrDefault(leader.start(), depth + 2);
          depth = lineDepths.getOrDefault(leader.start(), depth);
          out.append(afterBlankLine.remove(leader.start()) ? "\n\n" : "\n")
              .append("  ".repeat(indent));
        } else if (isSpaced(last, token) || Lexer.wouldFuse(last, token)) {
          out.append(' ');
        }
      }
      out.append(token.text());
    }
    return out.append('\n').toString();
  }

  private boolean startsLine(Token last, Token token) {
    return code.text().substring(last.end(), token.start()).contains("\n");
  }

  private boolean isSpaced(Token left, Token right) {
    if (HUG_LEFT.contains(right.text()) || HUG_RIGHT.contains(left.text())) {
      return left.kind() == Token.Category.LITERAL && right.is(".") && !left.text().endsWith("\"");
    }
    if (hugsLeft.contains(right.start()) || hugsRight.contains(left.start())) {
      return false;
    }
    if (isAngle(right) || (isAngle(left) && (left.is("<") || right.is("(")))) {
      return false;
    }
    if (right.is("(") && left.kind() == Token.Category.WORD) {
      return KEYWORDS.contains(left.text());
    }
    return !left.is("{") || right.isComment();
  }

  private boolean isAngle(Token token) {
    return ANGLES.contains(token.text()) && !operators.contains(token.start());
  }
}
