package dev.birdie.worker.rewrite;

import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.worker.syntax.Node;
import java.util.List;
import java.util.Optional;

/** The parts of {@code for(starts;condition;updates)body}. */
record ForLoop(Node node) {
  static Optional<ForLoop> of(Node node) {
    return node.is(Kind.FOR_LOOP) ? Optional.of(new ForLoop(node)) : Optional.empty();
  }

  List<Node> starts() {
    return node.code().all(tree().getInitializer());
  }

  Optional<Node> condition() {
    return node.code().find(tree().getCondition());
  }

  List<Node> updates() {
    return node.code().all(tree().getUpdate());
  }

  Node body() {
    return node.lastChild();
  }

  boolean declares() {
    return starts().stream().anyMatch(start -> start.is(Kind.VARIABLE));
  }

  /** Just inside the header's opening parenthesis. */
  int headerStart() {
    return node.tokens().get(1).end();
  }

  /** Just inside the header's closing parenthesis. */
  int headerEnd() {
    return node.code().tokenBefore(body().start()).start();
  }

  private ForLoopTree tree() {
    return (ForLoopTree) node.tree();
  }
}
