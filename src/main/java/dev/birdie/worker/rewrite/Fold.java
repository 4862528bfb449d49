package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A function that declares variables, runs one loop and returns.
 *
 * @param locals those declared before the loop or in its header
 */
record Fold(Routine routine, List<Variable> locals, Node loop, Node result) {
  static Optional<Fold> at(Node node) {
    Routine routine = Routine.at(node).filter(each -> each.body().is(Kind.BLOCK)).orElse(null);
    Node result = routine == null ? null : routine.result().orElse(null);
    Node loop =
        result == null ? null : result.parent().previous().filter(Node::isLoop).orElse(null);
    if (routine == null || result == null || loop == null || loop.is(Kind.DO_WHILE_LOOP)) {
      return Optional.empty();
    }
    List<Node> statements = routine.body().children();
    List<Node> before = new ArrayList<>(statements.subList(0, statements.size() - 2));
    ForLoop.of(loop).ifPresent(header -> before.addAll(header.starts()));
    return before.stream().allMatch(each -> each.is(Kind.VARIABLE))
        ? Optional.of(new Fold(routine, before.stream().map(Variable::new).toList(), loop, result))
        : Optional.empty();
  }

  /** The local that is returned, if it starts with a value. */
  Optional<Variable> accumulator() {
    return locals.stream()
        .filter(local -> local.uses().stream().anyMatch(result::contains))
        .filter(local -> local.initializer().isPresent())
        .findFirst();
  }

  /** What a for-each loop calls each element. */
  String element() {
    return new Variable(loop.child(0)).name().text();
  }

  /** What a for-each loop goes over: an array or a list, or else the text that it takes apart. */
  Node source() {
    Node source = loop.child(1);
    return source.is(Kind.METHOD_INVOCATION) && source.name().matches("toCharArray|getBytes")
        ? source.child(0).child(0)
        : source;
  }

  /**
   * Offers a body, as {@link Routine#becomes} does, with the source as a parameter of this type.
   */
  void offerTaking(String type, String returned, String body, Offers offers) {
    int index = routine.names().indexOf(source().text());
    if (index >= 0 && index < routine.types().size()) {
      List<String> types = new ArrayList<>(routine.types());
      types.set(index, type);
      List<Edit> edits = routine.becomes(returned, body);
      edits.add(Retypes.declare(routine.parameters().get(index), type));
      if (offers.target().signatures().stream().anyMatch(each -> each.javaNames().equals(types))) {
        offers.reform(types, edits);
      }
    }
  }
}
