package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.shape.Signature;
import dev.birdie.source.Form;
import dev.birdie.worker.syntax.Node;
import java.util.List;

/** Makes a lambda of a method or a program, curries it, and gives it a parameter to save a byte. */
final class Lambdas implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    Routine routine = Routine.at(node).orElse(null);
    if (routine == null || !routine.selfCalls().isEmpty() || !offers.target().allows(Form.LAMBDA)) {
      return;
    }
    List<String> names = routine.names();
    boolean isProgram = offers.target().form() == Form.PROGRAM;
    if (routine.parameters().stream().allMatch(parameter -> parameter.uses().isEmpty())) {
      offer(routine, "()->", List.of(), offers);
      for (Signature signature : offers.target().signatures()) {
        if (signature.javaNames().equals(List.of(Void.class.getName()))) {
          offer(routine, Routine.freshName(node.code()) + "->", signature.javaNames(), offers);
        }
      }
    } else if (isProgram) {
      offer(routine, Routine.arrows(names), List.of("java.lang.String[]"), offers);
      String name = names.get(0);
      String body =
          routine
              .body()
              .text()
              .replaceAll("\\b" + java.util.regex.Pattern.quote(name + "[0]"), name);
      offers.reform(
          List.of("java.lang.String"), List.of(routine.whole().becomes(name + "->" + body)));
    } else {
      offer(routine, Routine.arrows(names), routine.types(), offers);
      if (!routine.isLambda() && names.size() > 1) {
        // Only the last parameter of a curried lambda may be assigned.
        offer(routine, "(" + String.join(",", names) + ")->", routine.types(), offers);
      }
    }
  }

  private static void offer(Routine routine, String header, List<String> types, Offers offers) {
    Node body = routine.body();
    boolean onlyReturns = body.is(Kind.BLOCK) && body.children().size() == 1;
    String text = header + routine.result().filter(any -> onlyReturns).orElse(body).text();
    if (text.length() < routine.whole().text().length()) {
      offers.reform(types, List.of(routine.whole().becomes(text)));
    }
  }
}
