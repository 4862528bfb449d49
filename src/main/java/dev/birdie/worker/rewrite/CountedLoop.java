package dev.birdie.worker.rewrite;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import dev.birdie.worker.syntax.Variable;
import java.util.List;
import java.util.Optional;

/**
 * A loop whose counter goes up by one in its header.
 *
 * @param first the counter's first value
 * @param setting takes away its declaration, or the assignment that starts it
 */
record CountedLoop(ForLoop loop, Variable counter, Node first, Edit setting, Node update) {
  static Optional<CountedLoop> of(Node node) {
    ForLoop loop = ForLoop.of(node).orElse(null);
    for (Node update : loop == null ? List.<Node>of() : loop.updates()) {
      Variable counter =
          Optional.of(update.child(0))
              .filter(step -> step.is(Kind.POSTFIX_INCREMENT, Kind.PREFIX_INCREMENT))
              .flatMap(step -> node.code().declaration(step.child(0)))
              .flatMap(Variable::of)
              .filter(Variable::isFreestanding)
              .orElse(null);
      if (loop != null && counter != null) {
        for (Node start : loop.starts()) {
          if (start.is(Kind.EXPRESSION_STATEMENT)
              && start.child(0).is(Kind.ASSIGNMENT)
              && counter.uses().contains(start.child(0).child(0))) {
            return Optional.of(
                new CountedLoop(
                    loop, counter, start.child(0).child(1), Deletions.removal(start), update));
          }
        }
        return counter
            .initializer()
            .map(first -> new CountedLoop(loop, counter, first, counter.removal(), update));
      }
    }
    return Optional.empty();
  }

  /** Those whose condition is {@code i<n} or {@code i<=n}. */
  static Optional<CountedLoop> bounded(Node node) {
    return of(node)
        .filter(
            each ->
                each.loop
                    .condition()
                    .filter(test -> test.is(Kind.LESS_THAN, Kind.LESS_THAN_EQUAL))
                    .filter(test -> test.child(0).text().equals(each.name()))
                    .isPresent());
  }

  String name() {
    return counter.name().text();
  }

  Node test() {
    return loop.condition().orElseThrow();
  }

  Node bound() {
    return test().child(1);
  }

  boolean isInclusive() {
    return test().is(Kind.LESS_THAN_EQUAL);
  }

  /** Where the counter is read, other than to end the loop. */
  List<Node> uses() {
    return counter.uses().stream()
        .filter(
            use ->
                LoopTurn.stepsOf(loop.node()).stream()
                    .anyMatch(s -> s != update && s.contains(use)))
        .toList();
  }

  /** The first value, moved by some steps. */
  Phrase firstPlus(int steps) {
    if (first.tree() instanceof LiteralTree literal
        && literal.getValue() instanceof Integer value) {
      return new Phrase(
          Integer.toString(value + steps),
          value + steps < 0 ? Precedence.PREFIX : Precedence.PRIMARY);
    }
    return steps == 0
        ? first.phrase()
        : first.phrase().then("-", Phrase.primary(Integer.toString(-steps)));
  }

  /** The bound less the number of turns. */
  Phrase floor() {
    return firstPlus(isInclusive() ? -1 : 0);
  }

  Phrase turns() {
    return floor().text().equals("0") ? bound().phrase() : bound().phrase().then("-", floor());
  }
}
