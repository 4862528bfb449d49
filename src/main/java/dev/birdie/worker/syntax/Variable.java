package dev.birdie.worker.syntax;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.VariableTree;
import dev.birdie.source.Edit;
import dev.birdie.source.Token;
import java.util.List;
import java.util.Optional;

/**
 * One variable of a declaration such as {@code int a=1,b[];}. In javac's tree they all start at the
 * type, so the parts are found among the tokens.
 */
public record Variable(Node node) {
  public static Optional<Variable> of(Node node) {
    return node.is(Kind.VARIABLE) ? Optional.of(new Variable(node)) : Optional.empty();
  }

  public Optional<Node> initializer() {
    return code().find(((VariableTree) node.tree()).getInitializer());
  }

  public Token name() {
    String name = ((VariableTree) node.tree()).getName().toString();
    if (isEnumConstant()) {
      return node.tokens().stream()
          .filter(t -> t.is(name))
          .findFirst()
          .orElse(node.tokens().get(0));
    }
    Token token = code().tokenBefore(initializer().map(Node::start).orElse(end()));
    while (token.kind() != Token.Category.WORD && token.start() > node.start()) {
      token = code().tokenBefore(token.start());
    }
    return token;
  }

  /** Where it ends, short of a comma or semicolon. */
  public int end() {
    Token last = code().tokenBefore(node.end());
    return last.is(",") || last.is(";") ? last.start() : node.end();
  }

  /** From the name on: {@code b[]=x}. */
  public String declarator() {
    return code().text().substring(name().start(), end());
  }

  /** The variables of its declaration. */
  public List<Variable> group() {
    List<Node> siblings = node.parent().children();
    int first = node.index;
    while (first > 0 && isInGroup(siblings.get(first - 1))) {
      first--;
    }
    return siblings.stream().skip(first).takeWhile(this::isInGroup).map(Variable::new).toList();
  }

  public boolean isFirst() {
    return node.previous().filter(this::isInGroup).isEmpty();
  }

  public boolean isLast() {
    return node.next().filter(this::isInGroup).isEmpty();
  }

  /** The modifiers and type that the declaration starts with. */
  public String prefix() {
    return code().text().substring(node.start(), group().get(0).name().start()).strip();
  }

  public boolean isField() {
    return node.parent() == code().root() || node.parent().tree() instanceof ClassTree;
  }

  /** Whether it is declared by a statement, in a {@code for} header, or as an ordinary field. */
  public boolean isFreestanding() {
    return isInForHeader()
        || node.parent().is(Kind.BLOCK, Kind.CASE)
        || (isField() && code().tokenBefore(lastOfGroup().node.end()).is(";"));
  }

  public boolean isInForHeader() {
    return node.parent().tree() instanceof ForLoopTree;
  }

  public Variable lastOfGroup() {
    List<Variable> group = group();
    return group.get(group.size() - 1);
  }

  public List<Node> uses() {
    return code().uses(node);
  }

  /** Takes a freestanding variable out of its declaration. */
  public Edit removal() {
    if (!isFirst()) {
      return Edit.delete(code().tokenBefore(name().start()).start(), end());
    }
    if (!isLast()) {
      return Edit.delete(name().start(), end() + 1);
    }
    return Edit.delete(node.start(), isInForHeader() ? end() : node.end());
  }

  private boolean isEnumConstant() {
    return node.parent().is(Kind.ENUM)
        && ((VariableTree) node.tree()).getInitializer() != null
        && node.tokens().stream().noneMatch(token -> token.is("="));
  }

  private boolean isInGroup(Node other) {
    return other.is(Kind.VARIABLE) && other.start() == node.start();
  }

  private Code code() {
    return node.code();
  }
}
