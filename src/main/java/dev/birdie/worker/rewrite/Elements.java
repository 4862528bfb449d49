package dev.birdie.worker.rewrite;

import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Goes over the elements where a loop needs more than each: its index, or the one before it. */
final class Elements implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    CountedLoop loop = CountedLoop.bounded(node).orElse(null);
    String bound = loop == null ? "" : loop.bound().text();
    String container = bound.replaceFirst("^(?:~-)?(.*)\\.length(\\(\\))?(-1)?$", "$1");
    if (loop == null || container.equals(bound)) {
      return;
    }
    ForLoop header = loop.loop();
    String i = loop.name();
    String element = Routine.freshName(node.code());
    boolean isText = bound.contains(".length()");
    UnaryOperator<String> at =
        index -> container + (isText ? ".charAt(" + index + ")" : "[" + index + "]");
    String each =
        "for(%s %s:%s)"
            .formatted(
                offers.target().hasVar() ? "var" : "int",
                element,
                container + (isText ? ".toCharArray()" : ""));
    String starts = node.code().text().substring(header.headerStart(), loop.test().start());
    String steps =
        LoopTurn.stepsOf(node).stream()
            .filter(step -> step != loop.update())
            .map(step -> header.updates().contains(step) ? step.child(0).text() + ";" : step.text())
            .collect(Collectors.joining());
    offer(node, starts + each + "{" + steps.replace(at.apply(i), element) + i + "++;}", offers);

    // The counter then holds the element before, and starts as the first or as none of them.
    boolean looksBack = steps.contains(at.apply(i + "-1")) || steps.contains(at.apply("~-" + i));
    String paired =
        looksBack
            ? steps
                .replace(at.apply(i), element)
                .replace(at.apply(i + "-1"), i)
                .replace(at.apply("~-" + i), i)
            : steps.replace(at.apply(i + "+1"), element).replace(at.apply(i), i);
    if (looksBack || steps.contains(at.apply(i + "+1"))) {
      for (String first : List.of(at.apply("0"), "0", "-1")) {
        Edit start = loop.first().becomes(first);
        boolean isInside = node.contains(loop.first());
        String before =
            isInside
                ? Edit.apply(
                    node.code().text(), header.headerStart(), loop.test().start(), List.of(start))
                : starts;
        offer(
            node,
            before + each + "{" + paired + i + "=" + element + ";}",
            offers,
            isInside ? new Edit[0] : new Edit[] {start});
      }
    }
  }

  private static void offer(Node loop, String statements, Offers offers, Edit... others) {
    String text = statements.replaceFirst("^;", "");
    List<Edit> edits = new ArrayList<>(List.of(others));
    edits.add(loop.becomes(Braces.isBody(loop) ? "{" + text + "}" : text));
    offers.offer(Odds.LEAP, edits);
  }
}
