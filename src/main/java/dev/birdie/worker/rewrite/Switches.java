package dev.birdie.worker.rewrite;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import java.util.ArrayList;
import java.util.List;

/** Writes a {@code switch} whose every case gives a value as a chain of {@code ?:}. */
final class Switches implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    if (!node.is(Kind.SWITCH, Kind.SWITCH_EXPRESSION)) {
      return;
    }
    Node subject = node.child(0);
    StringBuilder chain = new StringBuilder();
    List<String> tests = new ArrayList<>();
    Node after =
        node.next().filter(next -> next.is(Kind.RETURN) && node.is(Kind.SWITCH)).orElse(null);
    String otherwise = after == null || after.children().isEmpty() ? "" : after.child(0).text();
    for (Node branch : node.children().subList(1, node.children().size())) {
      CaseTree tree = (CaseTree) branch.tree();
      for (ExpressionTree label : tree.getExpressions()) {
        String value = node.code().find(label).map(Node::text).orElse("");
        tests.add(
            subject.type().endsWith("String")
                ? value + ".equals" + subject.text()
                : subject.text() + "==" + value);
      }
      Node value = node.code().find(tree.getBody()).orElse(null);
      if (value == null && tree.getStatements().size() == 1) {
        value = branch.lastChild();
      } else if (value == null && tree.getStatements().isEmpty()) {
        continue;
      }
      if (value == null
          || !(value.tree() instanceof ExpressionTree
              || value.is(Kind.RETURN, Kind.YIELD) && !value.children().isEmpty())) {
        return;
      }
      String text = (value.tree() instanceof ExpressionTree ? value : value.child(0)).text();
      if (tree.getExpressions().isEmpty()) {
        otherwise = text;
      } else {
        chain.append(String.join("|", tests)).append('?').append(text).append(':');
      }
      tests.clear();
    }
    if (!otherwise.isEmpty()) {
      offers.leap(
          node.is(Kind.SWITCH)
              ? new Edit(
                  node.start(),
                  (after == null ? node : after).end(),
                  "return " + chain + otherwise + ";")
              : node.becomes(new Phrase(chain + otherwise, Precedence.CONDITIONAL)));
    }
  }
}
