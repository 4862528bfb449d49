package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.source.Form;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a loop into recursion, and recursion into a loop, which a lambda can hold. */
final class Recursion implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    Fold.at(node).ifPresent(fold -> fromLoop(fold, offers));
    Routine.at(node)
        .filter(routine -> routine.selfCalls().size() == 1 && routine.body().children().size() == 1)
        .ifPresent(routine -> toLoop(routine, offers));
  }

  private static void fromLoop(Fold fold, Offers offers) {
    Routine routine = fold.routine();
    Node condition = ForLoop.of(fold.loop()).flatMap(ForLoop::condition).orElse(null);
    LoopTurn turn = LoopTurn.of(LoopTurn.stepsOf(fold.loop())).orElse(null);
    if (condition == null
        || turn == null
        || !offers.target().allows(Form.METHOD)
        || routine.types().size() != routine.names().size()) {
      return;
    }
    String call =
        routine.names().stream()
            .map(name -> turn.valueOf(name).text())
            .collect(Collectors.joining(",", "f(", ")"));
    Phrase base = fold.result().phrase();
    List<String> steps = new ArrayList<>(List.of(call));
    Variable total = fold.accumulator().orElse(null);
    if (total != null) {
      String name = total.name().text();
      base = total.initializer().orElseThrow().phrase();
      String next = turn.valueOf(name).text();
      String word = "\\b\\Q" + name + "\\E\\b";
      // Recursion meets the terms in the other order, and one with an effect must come first.
      steps =
          Stream.of(
                  next,
                  next.replaceFirst("^(" + word + ")([+*^|&])(.*)", "$3$2$1"),
                  next.replaceFirst("(.*)([+*^|&])(" + word + ")$", "$3$2$1"))
              .map(each -> each.replaceAll(word, Matcher.quoteReplacement(call)))
              .toList();
    }
    String returned = routine.resultType().orElse(fold.result()).type();
    for (String step : steps) {
      String body =
          condition.phrase().within(Precedence.OR)
              + "?"
              + step
              + ":"
              + base.within(Precedence.CONDITIONAL);
      Edit edit =
          routine
              .whole()
              .becomes(
                  Routine.methodHeader(returned, routine.types(), routine.names())
                      + Routine.block(body));
      if (routine.isLambda()) {
        offers.reform(routine.types(), List.of(edit));
      } else {
        offers.leap(edit);
      }
    }
  }

  private static void toLoop(Routine routine, Offers offers) {
    Node choice = routine.result().filter(r -> r.is(Kind.CONDITIONAL_EXPRESSION)).orElse(null);
    Node call = routine.selfCalls().get(0);
    if (choice == null || call.children().size() != routine.names().size() + 1) {
      return;
    }
    boolean goesOn = choice.child(1).contains(call);
    Node step = choice.child(goesOn ? 1 : 2);
    String base = choice.child(goesOn ? 2 : 1).text();
    String test = goesOn ? choice.child(0).text() : "!(" + choice.child(0).text() + ")";
    if (!step.contains(call)) {
      return;
    }
    String updates =
        IntStream.range(0, routine.names().size())
            .filter(i -> !routine.names().get(i).equals(call.child(i + 1).text()))
            .mapToObj(i -> routine.names().get(i) + "=" + call.child(i + 1).text())
            .collect(Collectors.joining(","));
    String loop = "for(;" + test + ";" + updates + ")";
    String total = Routine.freshName(call.code());
    String body =
        step.bare() == call
            ? "{" + loop + ";return " + base + ";}"
            : "{%s %s=%s;%s%2$s=%s;return %2$s;}"
                .formatted(
                    routine.resultType().orElseThrow().text(),
                    total,
                    base,
                    loop,
                    step.edited(List.of(call.becomes(total))));
    offers.leap(routine.body().becomes(body));
    if (offers.target().allows(Form.LAMBDA)) {
      offers.reform(
          routine.types(),
          List.of(routine.whole().becomes(Routine.arrows(routine.names()) + body)));
    }
  }
}
