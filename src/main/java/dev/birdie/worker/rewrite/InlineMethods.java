package dev.birdie.worker.rewrite;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import java.util.ArrayList;
import java.util.List;

/** Writes a helper's body where it is called. */
final class InlineMethods implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    if (!(node.tree() instanceof MethodTree method)
        || method.getBody() == null
        || Names.isConstructor(node)) {
      return;
    }
    Node body = node.lastChild();
    List<Node> parameters = node.code().all(method.getParameters());
    List<Node> names = node.code().uses(node);
    if (names.isEmpty()
        || body.children().isEmpty()
        || names.stream().anyMatch(name -> node.contains(name) || !isPlainCall(name, parameters))) {
      return;
    }
    List<Node> calls = names.stream().map(Node::parent).toList();
    List<Node> returns =
        body.subtree()
            .filter(each -> each.is(Kind.RETURN))
            .filter(
                each ->
                    each.ancestors()
                        .noneMatch(a -> a.is(Kind.LAMBDA_EXPRESSION) && body.contains(a)))
            .toList();
    Node last = body.lastChild();
    boolean returnsLast = returns.equals(List.of(last)) && !last.children().isEmpty();
    if (returnsLast && body.children().size() == 1) {
      List<Edit> edits = new ArrayList<>(List.of(node.becomes("")));
      for (Node call : calls) {
        List<Edit> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
          arguments.addAll(substitute(parameters.get(i), call.child(i + 1)));
        }
        edits.add(call.becomes(result(last, arguments)));
      }
      boolean pure =
          calls.stream().flatMap(call -> call.children().stream().skip(1)).allMatch(Purity::isPure);
      offers.offer(pure ? Odds.SAFE : Odds.GAMBLE, edits);
    }
    if (calls.size() == 1
        && (returnsLast || returns.isEmpty() || calls.get(0).parent().is(Kind.RETURN))) {
      splice(node, parameters, calls.get(0), offers);
    }
  }

  /** Puts the body's statements before the statement that makes the only call. */
  private static void splice(Node method, List<Node> parameters, Node call, Offers offers) {
    Node statement =
        call.ancestors()
            .takeWhile(above -> !above.is(Kind.LAMBDA_EXPRESSION))
            .filter(above -> above.tree() instanceof StatementTree)
            .findFirst()
            .orElse(null);
    if (statement == null || !(statement.parent().is(Kind.BLOCK) || Braces.isBody(statement))) {
      return;
    }
    StringBuilder spliced = new StringBuilder(Braces.isBody(statement) ? "{" : "");
    List<Edit> arguments = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      Node parameter = parameters.get(i);
      Node argument = call.child(i + 1);
      if (argument.is(Kind.IDENTIFIER)
          && method.code().uses(parameter).stream().noneMatch(Purity::isAssigned)) {
        arguments.addAll(substitute(parameter, argument));
      } else {
        spliced.append(parameter.text()).append('=').append(argument.text()).append(';');
      }
    }
    Node body = method.lastChild();
    Node last = body.lastChild();
    boolean whole = !last.is(Kind.RETURN) || call.parent().is(Kind.RETURN);
    int end = whole ? last.end() : last.start();
    List<Edit> inside = arguments.stream().filter(edit -> edit.end() <= end).toList();
    spliced.append(Edit.apply(method.code().text(), body.start() + 1, end, inside));
    if (!whole && (call.parent() != statement || !statement.is(Kind.EXPRESSION_STATEMENT))) {
      spliced.append(statement.edited(List.of(call.becomes(result(last, arguments)))));
    }
    spliced.append(Braces.isBody(statement) ? "}" : "");
    offers.safe(method.becomes(""), statement.becomes(spliced.toString()));
  }

  private static boolean isPlainCall(Node name, List<Node> parameters) {
    Node call = name.parent();
    return name.is(Kind.IDENTIFIER)
        && call.is(Kind.METHOD_INVOCATION)
        && call.children().size() == parameters.size() + 1;
  }

  private static List<Edit> substitute(Node parameter, Node argument) {
    return parameter.code().uses(parameter).stream()
        .map(use -> use.becomes(argument.phrase()))
        .toList();
  }

  private static Phrase result(Node returning, List<Edit> arguments) {
    Node value = returning.child(0);
    List<Edit> inside = arguments.stream().filter(edit -> edit.start() >= value.start()).toList();
    // A bare parameter has the precedence of whatever replaces it.
    Precedence precedence =
        value.bare().is(Kind.IDENTIFIER) && !inside.isEmpty()
            ? Precedence.ASSIGNMENT
            : value.phrase().precedence();
    return new Phrase(value.edited(inside), precedence);
  }
}
