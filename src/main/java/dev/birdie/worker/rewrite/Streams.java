package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Precedence;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;

/** Turns a loop over elements into a stream, and one kind of stream into another. */
final class Streams implements Rewrite {
  private static final String INTS = "java.util.stream.IntStream";

  @Override
  public void visit(Node node, Offers offers) {
    Fold.at(node)
        .filter(fold -> fold.loop().is(Kind.ENHANCED_FOR_LOOP))
        .ifPresent(fold -> fromLoop(fold, offers));
    if (!node.is(Kind.METHOD_INVOCATION) || !node.child(0).is(Kind.MEMBER_SELECT)) {
      return;
    }
    Node call = node.child(0).child(0);
    if (!call.is(Kind.METHOD_INVOCATION)
        || !call.child(0).is(Kind.MEMBER_SELECT)
        || !call.lastChild().is(Kind.LAMBDA_EXPRESSION)) {
      return;
    }
    Node lambda = call.lastChild();
    Node body = lambda.lastChild().bare();
    String start = call.child(0).child(0).text();
    String header = lambda.child(0).text() + "->";
    String calls = call.name() + " " + node.name();
    if (calls.equals("filter count") || calls.equals("filter sum")) {
      String value = node.name().equals("sum") ? lambda.child(0).text() : "1";
      String choice = body.phrase().within(Precedence.OR) + "?" + value + ":0";
      offers.leap(node.becomes(start + ".map(" + header + choice + ").sum()"));
    } else if (calls.equals("map sum") && body.is(Kind.CONDITIONAL_EXPRESSION)) {
      offers.gamble(node.becomes(start + ".filter(" + header + body.child(0).text() + ").count()"));
    }
  }

  private static void fromLoop(Fold fold, Offers offers) {
    String source = fold.source().phrase().within(Precedence.POSTFIX);
    String type = fold.source().type();
    String stream =
        type.endsWith("[]")
            ? "java.util.Arrays.stream(" + source + ")"
            : source + (type.startsWith("java.lang.Str") ? ".chars()" : ".stream()");
    String returned = fold.routine().resultType().orElse(fold.result()).type();
    for (String tail : tails(fold)) {
      offers.offer(Odds.LEAP, fold.routine().becomes(returned, stream + tail));
      if (fold.routine().isLambda()) {
        fold.offerTaking(INTS, returned, source + tail, offers);
        fold.offerTaking(INTS.replace("Int", "Long"), returned, source + tail, offers);
      }
    }
  }

  private static List<String> tails(Fold fold) {
    List<Node> steps = LoopTurn.stepsOf(fold.loop());
    String each = fold.element() + "->";
    Node step = steps.size() == 1 ? steps.get(0) : fold.loop();
    String filter = "";
    if (step.is(Kind.IF) && step.children().size() == 2) {
      String test = "(" + each + step.child(0).bare().text() + ")";
      if (step.child(1).is(Kind.RETURN)) {
        return List.of(
            ".anyMatch" + test,
            ".noneMatch" + test,
            ".allMatch(" + each + "!" + step.child(0).text() + ")",
            ".filter" + test + ".findAny()");
      }
      filter = ".filter" + test;
      step = step.child(1);
    }
    List<String> tails = new ArrayList<>();
    Variable total = fold.accumulator().orElse(null);
    LoopTurn turn = LoopTurn.of(steps).orElse(null);
    if (total != null && turn != null) {
      String name = total.name().text();
      String next = "(" + name + "," + fold.element() + ")->" + turn.valueOf(name).text();
      tails.add(".reduce(" + total.initializer().orElseThrow().text() + "," + next + ")");
      tails.add(".reduce(" + next + ")");
    }
    if (step.is(Kind.EXPRESSION_STATEMENT) && step.child(0).tree() instanceof UnaryTree) {
      tails.add(filter + ".count()");
    } else if (step.is(Kind.EXPRESSION_STATEMENT) && step.child(0).children().size() == 2) {
      String term = step.child(0).lastChild().text();
      String mapped = term.equals(fold.element()) ? filter : filter + ".map(" + each + term + ")";
      tails.addAll(
          List.of(
              mapped,
              mapped + ".sum()",
              filter + ".allMatch(" + each + term + ")",
              filter + ".anyMatch(" + each + term + ")"));
    }
    return tails;
  }
}
