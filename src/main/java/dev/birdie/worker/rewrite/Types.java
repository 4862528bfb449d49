package dev.birdie.worker.rewrite;

import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.source.Token;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.List;
import java.util.Map;

/** Writes {@code var} for a local's type, and tries shorter types in place of longer ones. */
final class Types implements Rewrite {
  private static final Map<String, String> SHORTER =
      Map.of(
          "long",
          "int",
          "char",
          "int",
          "short",
          "int",
          "byte",
          "int",
          "double",
          "float",
          "Integer",
          "Long",
          "ArrayList",
          "Stack",
          "LinkedList",
          "Stack",
          "ArrayDeque",
          "Stack",
          "StringBuilder",
          "StringBuffer");

  @Override
  public void visit(Node node, Offers offers) {
    if (node.is(Kind.PRIMITIVE_TYPE, Kind.IDENTIFIER, Kind.MEMBER_SELECT)
        && SHORTER.containsKey(node.name())) {
      Token name = node.code().tokenBefore(node.end());
      offers.gamble(new Edit(name.start(), name.end(), SHORTER.getOrDefault(name.text(), "")));
    }
    if (node.is(Kind.PRIMITIVE_TYPE) && node.parent().is(Kind.VARIABLE)) {
      widen(node, offers);
    }
    if (node.is(Kind.PARAMETERIZED_TYPE)) {
      offers.gamble(Edit.delete(node.child(0).end(), node.end()));
    }
    if (node.is(Kind.VARIABLE) && offers.target().hasVar()) {
      useVar(new Variable(node), offers);
    }
  }

  /** Gives a declaration the type of another, so that the two can be merged. */
  private static void widen(Node type, Offers offers) {
    type.code().nodes().stream()
        .filter(
            other ->
                other.is(Kind.VARIABLE)
                    && other.isNumeric()
                    && new Variable(other).isFreestanding())
        .map(Node::type)
        .distinct()
        .filter(other -> type.isNumeric() && new Variable(type.parent()).isFreestanding())
        .forEach(other -> offers.leap(type.becomes(other)));
  }

  private static void useVar(Variable variable, Offers offers) {
    Node node = variable.node();
    Edit var = new Edit(node.start(), variable.name().start(), "var");
    if (node.parent().is(Kind.ENHANCED_FOR_LOOP)) {
      offers.safe(var);
    }
    Node value = variable.initializer().orElse(null);
    if (value == null || variable.isField() || variable.group().size() > 1) {
      return;
    }
    String prefix = variable.prefix();
    if (value.tree() instanceof NewClassTree made
        && node.code().at(made.getIdentifier()).text().endsWith("<>")
        && prefix.contains("<")) {
      int end = node.code().at(made.getIdentifier()).end();
      offers.safe(var, new Edit(end - 2, end, prefix.substring(prefix.indexOf('<'))));
    } else if (!value.is(Kind.NULL_LITERAL, Kind.LAMBDA_EXPRESSION, Kind.MEMBER_REFERENCE)
        && !value.text().startsWith("{")) {
      boolean same = value.type().equals(node.type()) || !node.isNumeric();
      offers.offer(same ? Odds.SAFE : Odds.GAMBLE, List.of(var));
    }
  }
}
