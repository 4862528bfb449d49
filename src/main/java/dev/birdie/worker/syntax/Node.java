package dev.birdie.worker.syntax;

import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.util.TreePath;
import dev.birdie.source.Edit;
import dev.birdie.source.Tightness;
import dev.birdie.source.Token;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A part of the syntax tree that is written in the source, with its place and its relatives. */
public final class Node {
  private static final Set<String> INTEGRAL = Set.of("int", "long", "char", "short", "byte");

  private final Code code;
  private final TreePath path;
  private final Node parent;
  private final int start;
  private final int end;
  final List<Node> children = new ArrayList<>();
  int index;

  Node(Code code, TreePath path, @Nullable Node parent, int start, int end) {
    this.code = code;
    this.path = path;
    this.parent = parent == null ? this : parent;
    this.start = start;
    this.end = end;
  }

  public Code code() {
    return code;
  }

  TreePath path() {
    return path;
  }

  public Tree tree() {
    return path.getLeaf();
  }

  public Kind kind() {
    return tree().getKind();
  }

  public boolean is(Kind... kinds) {
    Kind own = kind();
    for (Kind kind : kinds) {
      if (own == kind) {
        return true;
      }
    }
    return false;
  }

  public boolean isLoop() {
    return is(Kind.FOR_LOOP, Kind.ENHANCED_FOR_LOOP, Kind.WHILE_LOOP, Kind.DO_WHILE_LOOP);
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public String text() {
    return code.text().substring(start, end);
  }

  public List<Token> tokens() {
    return code.tokens(start, end);
  }

  /** The root is its own parent. */
  public Node parent() {
    return parent;
  }

  /** In the order of the source. */
  public List<Node> children() {
    return children;
  }

  public Node child(int position) {
    return children.get(position);
  }

  public Node lastChild() {
    return children.get(children.size() - 1);
  }

  public Optional<Node> previous() {
    return index == 0 ? Optional.empty() : Optional.of(parent.child(index - 1));
  }

  public Optional<Node> next() {
    return index + 1 < parent.children.size()
        ? Optional.of(parent.child(index + 1))
        : Optional.empty();
  }

  /** This node and all below it. */
  public Stream<Node> subtree() {
    List<Node> all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).children);
    }
    return all.stream();
  }

  /** The nodes above this one, nearest first, without the root. */
  public Stream<Node> ancestors() {
    return Stream.iterate(parent, node -> node.parent != node, Node::parent);
  }

  public boolean contains(Node other) {
    return start <= other.start && other.end <= end;
  }

  /** The expression inside any parentheses. */
  public Node bare() {
    return is(Kind.PARENTHESIZED) ? child(0).bare() : this;
  }

  /** The expression with the parentheses around it, other than those of an {@code if} and such. */
  public Node wrapped() {
    return parent.isGrouping() ? parent.wrapped() : this;
  }

  /** Whether these are parentheses that no statement demands. */
  public boolean isGrouping() {
    return is(Kind.PARENTHESIZED)
        && !parent.is(Kind.IF, Kind.WHILE_LOOP, Kind.DO_WHILE_LOOP, Kind.SYNCHRONIZED)
        && !parent.is(Kind.SWITCH, Kind.SWITCH_EXPRESSION);
  }

  /** The qualified name of its type; empty where javac could not tell. */
  public String type() {
    TypeMirror type = code.trees().getTypeMirror(path);
    return type == null || type.getKind() == TypeKind.ERROR ? "" : type.toString();
  }

  public boolean isIntegral() {
    return INTEGRAL.contains(type());
  }

  public boolean isNumeric() {
    return isIntegral() || type().equals("double") || type().equals("float");
  }

  /** What it declares or names. */
  public Optional<Element> element() {
    return Optional.ofNullable(code.trees().getElement(path));
  }

  /** The last name in {@code x} or {@code a.b.x}, or the name of the method that is called. */
  public String name() {
    return is(Kind.METHOD_INVOCATION) ? child(0).name() : code.tokenBefore(end).text();
  }

  public Phrase phrase() {
    return new Phrase(bare().text(), Precedence.of(bare()));
  }

  /** How tightly an expression must bind to stand in this one's place. */
  public Tightness tightness() {
    return switch (Precedence.allowedAt(this)) {
      case ASSIGNMENT, CONDITIONAL -> Tightness.CONDITIONAL;
      case OR, AND -> Tightness.BIT_OR;
      case POSTFIX -> Tightness.PRIMARY;
      default -> Tightness.valueOf(Precedence.allowedAt(this).name());
    };
  }

  /** Puts an expression in this one's place, with parentheses only if they are needed there. */
  public Edit becomes(Phrase phrase) {
    return wrapped().becomes(phrase.within(Precedence.allowedAt(wrapped())));
  }

  public Edit becomes(String text) {
    return new Edit(start, end, text);
  }

  /** Its text after some edits inside it. */
  public String edited(Collection<Edit> edits) {
    return Edit.apply(code.text(), start, end, edits);
  }
}
