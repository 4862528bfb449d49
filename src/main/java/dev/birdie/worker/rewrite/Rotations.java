package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;

/** Does without the third variable when one takes another's value: {@code b=a+(a=b)}. */
final class Rotations implements Rewrite {
  private static final int STEPS = 3;

  @Override
  public void visit(Node node, Offers offers) {
    List<Node> steps =
        node.isLoop() && !node.is(Kind.DO_WHILE_LOOP)
            ? LoopTurn.stepsOf(node)
            : node.is(Kind.BLOCK) && !node.parent().isLoop() ? node.children() : List.of();
    for (int i = 0; i + STEPS <= steps.size(); i++) {
      LoopTurn.of(steps.subList(i, i + STEPS))
          .filter(turn -> turn.values().size() == STEPS)
          .ifPresent(turn -> rotate(turn, offers));
    }
  }

  private static void rotate(LoopTurn turn, Offers offers) {
    List<String> names = List.copyOf(turn.values().keySet());
    for (int taker = 1; taker < STEPS; taker++) {
      String a = names.get(taker);
      String b = names.get(STEPS - taker);
      if (turn.valueOf(a).text().equals(b)) {
        String next = turn.valueOf(b).text().replace(" ", "");
        String inner = "(" + a + "=" + b + ")";
        String last =
            next.replaceFirst("(.*)\\b\\Q" + b + "\\E\\b", "$1" + Matcher.quoteReplacement(inner));
        for (String value :
            List.of(last, next + "+0*" + inner, a + "+" + inner, a + "^" + b + "^" + inner)) {
          replace(turn.steps(), b + "=" + value, offers);
        }
      }
    }
  }

  private static void replace(List<Node> steps, String assignment, Offers offers) {
    Node first = steps.get(0);
    List<Edit> edits = new ArrayList<>();
    edits.add(
        first.is(Kind.VARIABLE)
            ? first.becomes(assignment + ";")
            : first.child(0).becomes(assignment));
    Edit second = Deletions.removal(steps.get(1));
    Edit third = Deletions.removal(steps.get(2));
    // Two that open a header's list both claim the comma between them.
    if (third.start() < second.end()) {
      boolean goesOn = first.code().tokenAfter(third.end()).is(",");
      edits.add(Edit.delete(second.start(), third.end() + (goesOn ? 1 : 0)));
    } else {
      edits.addAll(List.of(second, third));
    }
    offers.offer(Odds.LEAP, edits);
  }
}
