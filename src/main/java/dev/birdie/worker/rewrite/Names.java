package dev.birdie.worker.rewrite;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.source.Token;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Code;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Gives everything that the entry declares a name of one letter. Letters are shared only when they
 * run out, so that later rewrites can move code without capturing a name.
 */
final class Names implements Rewrite {
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$";
  private static final Set<String> FIXED = Set.of("main", "toString", "equals", "hashCode");

  /** A name, and the stretch of text in which it is taken. */
  private record Occupied(String name, int start, int end) {}

  static boolean mayOverride(Node method) {
    return FIXED.contains(((MethodTree) method.tree()).getName().toString())
        || (method.parent().tree() instanceof ClassTree type
            && (type.getExtendsClause() != null
                || !type.getImplementsClause().isEmpty()
                || type.getSimpleName().length() == 0));
  }

  static boolean isConstructor(Node member) {
    return member.tree() instanceof MethodTree method && method.getReturnType() == null;
  }

  @Override
  public void visit(Node node, Offers offers) {
    Code code = node.code();
    if (node != code.root()) {
      return;
    }
    List<Occupied> claims = new ArrayList<>();
    for (Token token : node.tokens()) {
      if (token.kind() == Token.Category.WORD && token.text().length() == 1) {
        claims.add(new Occupied(token.text(), token.start(), token.end()));
      }
    }
    List<Node> named =
        code.nodes().stream()
            .filter(each -> nameOf(each).filter(name -> name.text().length() > 1).isPresent())
            .sorted(Comparator.comparingInt(each -> -code.uses(each).size()))
            .toList();
    for (Node declaration : named) {
      Token old = nameOf(declaration).orElseThrow();
      boolean local = declaration.is(Kind.VARIABLE) && !new Variable(declaration).isField();
      Node scope = local ? declaration.parent() : node;
      Optional<String> name = free(old, node, claims).or(() -> free(old, scope, claims));
      if (name.isPresent()) {
        claims.add(new Occupied(name.get(), scope.start(), scope.end()));
        offers.offer(
            Odds.SAFE,
            mentions(declaration, old)
                .map(token -> new Edit(token.start(), token.end(), name.get()))
                .toList());
      }
    }
  }

  private static Optional<String> free(Token old, Node scope, List<Occupied> claims) {
    Set<String> taken =
        claims.stream()
            .filter(claim -> claim.start < scope.end() && scope.start() < claim.end)
            .map(Occupied::name)
            .collect(Collectors.toSet());
    return (old.text().charAt(0) + LETTERS)
        .chars()
        .filter(letter -> LETTERS.indexOf(letter) >= 0)
        .mapToObj(Character::toString)
        .filter(name -> !taken.contains(name))
        .findFirst();
  }

  private static Stream<Token> mentions(Node declaration, Token name) {
    Code code = declaration.code();
    if (declaration.tree() instanceof ClassTree
        || (declaration.is(Kind.VARIABLE) && declaration.parent().is(Kind.RECORD))) {
      // Constructors and accessors are other symbols with the same name.
      List<Token> namesakes =
          code.nodes().stream()
              .filter(other -> other != declaration && other.is(Kind.VARIABLE))
              .filter(other -> new Variable(other).name().is(name.text()))
              .flatMap(other -> Stream.concat(Stream.of(new Variable(other).name()), used(other)))
              .toList();
      return code.root().tokens().stream()
          .filter(token -> token.is(name.text()) && !namesakes.contains(token));
    }
    return Stream.concat(Stream.of(name), used(declaration)).distinct();
  }

  private static Stream<Token> used(Node declaration) {
    Code code = declaration.code();
    return code.uses(declaration).stream().map(use -> code.tokenBefore(use.end()));
  }

  private static Optional<Token> nameOf(Node node) {
    if (node.tree() instanceof ClassTree type) {
      return node.tokens().stream().filter(t -> t.is(type.getSimpleName().toString())).findFirst();
    }
    if (node.tree() instanceof MethodTree method && !isConstructor(node) && !mayOverride(node)) {
      return node.code()
          .find(method.getReturnType())
          .map(type -> node.code().tokenAfter(type.end()))
          .filter(token -> token.is(method.getName().toString()));
    }
    return Variable.of(node).map(Variable::name);
  }
}
