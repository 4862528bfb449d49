package dev.birdie.worker.rewrite;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Code;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes once what both branches of a choice have in common, and what the code repeats. */
final class Factoring implements Rewrite {
  private static final int SHORTEST_REPEAT = 3;

  @Override
  public void visit(Node node, Offers offers) {
    if (node.is(Kind.CONDITIONAL_EXPRESSION, Kind.IF) && node.children().size() == 3) {
      factor(node, node.child(1).bare(), node.child(2).bare(), offers);
    }
    if (node == node.code().root()) {
      node.code().nodes().stream()
          .filter(each -> each.tree() instanceof ExpressionTree && !each.is(Kind.PARENTHESIZED))
          .filter(each -> each.end() - each.start() >= SHORTEST_REPEAT && !Purity.isAssigned(each))
          .collect(Collectors.groupingBy(Node::text, LinkedHashMap::new, Collectors.toList()))
          .values()
          .stream()
          .filter(copies -> copies.size() > 1 && !copies.get(0).type().contains("("))
          .forEach(copies -> share(copies, offers));
    }
  }

  private static void factor(Node choice, Node yes, Node no, Offers offers) {
    Node whole = choice.child(1).bare();
    if (yes != whole
        && yes.tree() instanceof ExpressionTree
        && !Purity.isAssigned(yes)
        && !yes.parent().is(Kind.EXPRESSION_STATEMENT)) {
      String inner =
          choice.child(0).phrase().within(Precedence.OR)
              + "?"
              + yes.text()
              + ":"
              + no.phrase().within(Precedence.CONDITIONAL);
      String text = whole.edited(List.of(yes.becomes(new Phrase(inner, Precedence.CONDITIONAL))));
      Edit edit =
          choice.is(Kind.IF)
              ? choice.becomes(text)
              : choice.becomes(new Phrase(text, whole.phrase().precedence()));
      offers.offer(Odds.SIDEWAYS, List.of(edit));
    }
    if (yes.kind() == no.kind() && yes.children().size() == no.children().size()) {
      int[] unlike =
          IntStream.range(0, yes.children().size())
              .filter(i -> !yes.child(i).text().equals(no.child(i).text()))
              .toArray();
      if (unlike.length == 1) {
        factor(choice, yes.child(unlike[0]).bare(), no.child(unlike[0]).bare(), offers);
      }
    }
  }

  private static void share(List<Node> found, Offers offers) {
    List<Node> copies = found.stream().sorted(Comparator.comparingInt(Node::start)).toList();
    Node first = copies.get(0);
    Code code = first.code();
    if (first.tree() instanceof BinaryTree
        && first.child(0).is(Kind.IDENTIFIER)
        && first.isNumeric()) {
      String name = first.child(0).text();
      keepIn(name, name + LoopTurn.operatorOf(first) + "=" + first.child(1).text(), copies, offers);
    }
    Stream<Node> alike =
        code.nodes().stream()
            .filter(
                each ->
                    each.is(Kind.VARIABLE)
                        && each.type().equals(first.type())
                        && each.end() < first.start());
    alike
        .map(each -> new Variable(each).name().text())
        .limit(4)
        .forEach(name -> keepIn(name, name + "=" + first.text(), copies, offers));
    String name = Routine.freshName(code);
    List<Edit> edits =
        new ArrayList<>(copies.stream().map(each -> each.wrapped().becomes(name)).toList());
    String declaration =
        (offers.target().hasVar() ? "var" : Routine.simple(first.type()))
            + " "
            + name
            + "="
            + first.text()
            + ";";
    for (Node above : first.ancestors().toList()) {
      boolean holdsAll = copies.stream().allMatch(above.parent()::contains);
      if (holdsAll && above.parent().is(Kind.BLOCK)) {
        edits.add(Edit.insert(above.start(), declaration));
        offers.offer(Odds.GAMBLE, edits);
        return;
      } else if (copies.stream().allMatch(above::contains)
          && above.parent().is(Kind.LAMBDA_EXPRESSION)) {
        offers.gamble(above.becomes("{" + declaration + "return " + above.edited(edits) + ";}"));
        return;
      }
    }
  }

  /** Has the first copy leave its value in a variable that is there already. */
  private static void keepIn(String name, String assignment, List<Node> copies, Offers offers) {
    List<Edit> edits = new ArrayList<>();
    edits.add(copies.get(0).becomes(new Phrase(assignment, Precedence.ASSIGNMENT)));
    copies.stream().skip(1).forEach(copy -> edits.add(copy.wrapped().becomes(name)));
    offers.offer(Odds.SIDEWAYS, edits);
  }
}
