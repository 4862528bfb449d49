package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;

/** Writes a lambda that only hands its parameters on as a method reference. */
final class References implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    if (!node.is(Kind.LAMBDA_EXPRESSION)) {
      return;
    }
    List<String> names = new ArrayList<>();
    Node call = node;
    for (; call.is(Kind.LAMBDA_EXPRESSION); call = call.lastChild()) {
      call.children().forEach(part -> Variable.of(part).ifPresent(v -> names.add(v.name().text())));
    }
    if (!call.is(Kind.METHOD_INVOCATION)
        || !call.child(0).is(Kind.MEMBER_SELECT)
        || !call.children().stream().skip(1).map(Node::text).toList().equals(names)) {
      return;
    }
    Edit edit = node.becomes(call.child(0).child(0).text() + "::" + call.name());
    if (call.parent() == node) {
      offers.gamble(edit);
    } else {
      offers.reform(node.code().parameterTypes(), List.of(edit));
    }
  }
}
