package dev.birdie.worker.rewrite;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import dev.birdie.source.Edit;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One turn of a loop that only assigns, as what each variable then holds in terms of the values
 * before it.
 *
 * @param steps the statements of the body, then those of the header's update
 */
record LoopTurn(List<Node> steps, Map<String, Phrase> values) {
  private static final int LONGEST_VALUE = 400;

  static List<Node> stepsOf(Node loop) {
    Node body = loop.lastChild();
    List<Node> steps = new ArrayList<>(body.is(Kind.BLOCK) ? body.children() : List.of(body));
    ForLoop.of(loop).ifPresent(header -> steps.addAll(header.updates()));
    steps.removeIf(step -> step.is(Kind.EMPTY_STATEMENT));
    return steps;
  }

  static Optional<LoopTurn> of(List<Node> steps) {
    LoopTurn turn = new LoopTurn(steps, new LinkedHashMap<>());
    return steps.stream().allMatch(turn::take) ? Optional.of(turn) : Optional.empty();
  }

  /** An expression with these in place of its names. */
  static Phrase substitute(Node expression, Map<String, Phrase> values) {
    Node bare = expression.bare();
    Phrase whole = values.get(bare.text());
    if (whole != null) {
      return whole;
    }
    List<Edit> edits = new ArrayList<>();
    bare.subtree()
        .filter(name -> name.is(Kind.IDENTIFIER) && !Purity.isAssigned(name))
        .forEach(
            name ->
                Optional.ofNullable(values.get(name.text()))
                    .map(name::becomes)
                    .ifPresent(edits::add));
    return new Phrase(bare.edited(edits), bare.phrase().precedence());
  }

  Phrase valueOf(String name) {
    return values.getOrDefault(name, Phrase.primary(name));
  }

  private boolean take(Node step) {
    if (step.is(Kind.VARIABLE)) {
      Variable variable = new Variable(step);
      variable
          .initializer()
          .ifPresent(v -> values.put(variable.name().text(), substitute(v, values)));
      return true;
    }
    if (step.is(Kind.IF) && step.children().size() == 2) {
      LoopTurn branch = new LoopTurn(List.of(), new LinkedHashMap<>(values));
      String test = substitute(step.child(0), values).within(Precedence.OR);
      boolean assigns = branch.take(step.child(1));
      branch.values.forEach(
          (name, value) -> {
            if (!value.equals(valueOf(name))) {
              String choice =
                  test + "?" + value.text() + ":" + valueOf(name).within(Precedence.CONDITIONAL);
              values.put(name, new Phrase(choice, Precedence.CONDITIONAL));
            }
          });
      return assigns;
    }
    if (!step.is(Kind.EXPRESSION_STATEMENT)
        || !Purity.writes(step.child(0))
        || !step.child(0).child(0).is(Kind.IDENTIFIER)) {
      return false;
    }
    Node write = step.child(0);
    String name = write.child(0).text();
    Phrase value =
        write.tree() instanceof UnaryTree
            ? Phrase.primary("1")
            : substitute(write.child(1), values);
    if (!write.is(Kind.ASSIGNMENT)) {
      value = valueOf(name).then(operatorOf(write), value);
    }
    values.put(name, value);
    return value.text().length() < LONGEST_VALUE;
  }

  /** The binary operator that {@code x+=y}, {@code x++} or {@code x+y} applies. */
  static String operatorOf(Node node) {
    if (node.tree() instanceof UnaryTree) {
      return node.text().contains("++") ? "+" : "-";
    }
    String symbol = node.code().tokenAfter(node.child(0).end()).text();
    return node.tree() instanceof BinaryTree ? symbol : symbol.substring(0, symbol.length() - 1);
  }
}
