package dev.birdie.worker.rewrite;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.source.Form;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Precedence;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Gives the answer in another way: unconverted, left in an argument, printed or returned. */
final class AnswerWays implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    Routine routine = Routine.at(node).orElse(null);
    if (routine == null || offers.target().form() == Form.PROGRAM) {
      return;
    }
    List<Node> prints = routine.body().subtree().filter(AnswerWays::isPrint).toList();
    if (prints.isEmpty()) {
      routine.result().ifPresent(result -> fromReturned(routine, result, offers));
    } else {
      fromPrinted(routine, prints, offers);
    }
  }

  static boolean isPrint(Node node) {
    return node.is(Kind.METHOD_INVOCATION)
        && node.child(0).text().matches("(System\\.out|IO)\\.print(ln)?");
  }

  private static void fromReturned(Routine routine, Node result, Offers offers) {
    for (Node part :
        parts(result).flatMap(part -> Stream.concat(Stream.of(part), parts(part))).toList()) {
      offer(routine, part.type(), offers, result.becomes(part.text()));
    }
    if (result == routine.body()) {
      return;
    }
    Node exit = result.parent();
    if (result.subtree().anyMatch(part -> routine.names().contains(part.text()))) {
      offer(routine, "void", offers, exit.becomes(""));
    }
    result
        .subtree()
        .flatMap(part -> part.code().declaration(part).stream())
        .flatMap(declaration -> Variable.of(declaration).stream())
        .filter(text -> text.isFreestanding() && text.node().type().startsWith("java.lang.String"))
        .findFirst()
        .ifPresent(text -> printInstead(routine, text, exit, offers));
  }

  /** What an expression is made of, but for constants and the names of classes. */
  private static Stream<Node> parts(Node wrapped) {
    Node node = wrapped.bare();
    return node.children().stream()
        .flatMap(
            part ->
                part.is(Kind.MEMBER_SELECT) && node.is(Kind.METHOD_INVOCATION)
                    ? part.children().stream()
                    : Stream.of(part))
        .filter(part -> part.subtree().anyMatch(name -> name.code().declaration(name).isPresent()))
        .filter(part -> part.tree() instanceof ExpressionTree && !part.is(Kind.LAMBDA_EXPRESSION));
  }

  private static void printInstead(Routine routine, Variable text, Node exit, Offers offers) {
    List<Edit> edits = new ArrayList<>(List.of(text.removal(), exit.becomes("")));
    for (Node use : text.uses()) {
      if (use.parent().is(Kind.PLUS_ASSIGNMENT)) {
        String added = use.parent().lastChild().text();
        String line = added.replaceFirst("\\+\"\\\\n\"$", "");
        String call = line.equals(added) ? "System.out.print(" : "System.out.println(";
        edits.add(use.parent().becomes(call + line + ")"));
      } else if (!exit.contains(use)) {
        return;
      }
    }
    offer(routine, "void", offers, edits.toArray(Edit[]::new));
  }

  private static void fromPrinted(Routine routine, List<Node> prints, Offers offers) {
    Node body = routine.body();
    Node only = prints.get(0);
    if (prints.size() == 1 && only.children().size() == 2) {
      String value = only.lastChild().text();
      if (only == body || only.parent() == body.lastChild()) {
        offer(
            routine,
            only.lastChild().type(),
            offers,
            only.becomes(only == body ? value : "return " + value));
      }
    } else if (body.is(Kind.BLOCK) && offers.target().hasVar()) {
      String name = Routine.freshName(body.code());
      List<Edit> edits = new ArrayList<>();
      edits.add(Edit.insert(body.start() + 1, "var " + name + "=\"\";"));
      edits.add(Edit.insert(body.end() - 1, "return " + name + ";"));
      for (Node print : prints) {
        List<String> terms = new ArrayList<>();
        print.children().stream()
            .skip(1)
            .forEach(v -> terms.add(v.phrase().within(Precedence.SUM)));
        if (print.name().equals("println")) {
          terms.add("\"\\n\"");
        }
        edits.add(print.becomes(name + "+=" + String.join("+", terms)));
      }
      offer(routine, "String", offers, edits.toArray(Edit[]::new));
    }
  }

  private static void offer(Routine routine, String type, Offers offers, Edit... changes) {
    List<Edit> edits = new ArrayList<>(List.of(changes));
    routine.resultType().ifPresent(old -> edits.add(old.becomes(Routine.simple(type))));
    offers.reform(routine.types(), edits);
  }
}
