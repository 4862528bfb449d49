package dev.birdie.worker.rewrite;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.screen.Fragments;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Precedence;
import java.util.ArrayList;
import java.util.List;

/** Counts a loop's turns in another way: in its condition, downwards, or on its bound. */
final class Counting implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    CountedLoop.bounded(node).ifPresent(loop -> recount(loop, offers));
    CountedLoop.of(node)
        .filter(loop -> loop.uses().size() == 1)
        .ifPresent(loop -> stride(loop, offers));
  }

  private static void recount(CountedLoop loop, Offers offers) {
    String i = loop.name();
    String bound = loop.bound().text();
    String floor = loop.floor().within(Precedence.SHIFT);
    Edit noUpdate = Deletions.removal(loop.update());
    String early = loop.isInclusive() ? i + "++<" : "++" + i + "<";
    offers.leap(
        loop.first().becomes(loop.firstPlus(-1).text()),
        loop.test().becomes(early + bound),
        noUpdate);
    offers.leap(loop.test().becomes(i + "++<" + bound), noUpdate);
    offers.leap(loop.first().becomes(bound), loop.test().becomes(i + "-->" + floor), noUpdate);
    offers.leap(
        loop.first().becomes(bound),
        loop.test().becomes(i + ">" + floor),
        loop.update().child(0).becomes(i + "--"));
    if (loop.bound().is(Kind.IDENTIFIER)) {
      Edit countdown = loop.test().becomes(bound + "-->" + floor);
      offer(loop.uses(), bound, offers, loop.setting(), countdown, noUpdate);
      offer(
          loop.uses(),
          bound,
          offers,
          loop.setting(),
          loop.test().becomes(bound + ">" + floor),
          loop.update().child(0).becomes(bound + "--"));
      // The turns that are left are then the bound itself.
      List<Node> left =
          loop.loop()
              .body()
              .subtree()
              .filter(
                  each ->
                      each.text()
                          .matches(
                              "\\Q" + bound + "\\E(-\\Q" + i + "\\E(-1)?|\\+~\\Q" + i + "\\E)"))
              .filter(each -> !each.parent().text().equals(each.text() + "-1"))
              .toList();
      offer(left, bound, offers, countdown);
    }
    forEach(loop, offers);
  }

  /** Goes over the elements, and keeps the counter for its other uses. */
  private static void forEach(CountedLoop loop, Offers offers) {
    String container = loop.bound().text().replaceFirst("\\.length(\\(\\))?$", "");
    List<Node> elements =
        loop.uses().stream()
            .map(Node::parent)
            .filter(
                each ->
                    List.of(
                            container + "[" + loop.name() + "]",
                            container + ".charAt(" + loop.name() + ")")
                        .contains(each.text()))
            .filter(each -> !Purity.isAssigned(each))
            .toList();
    ForLoop header = loop.loop();
    if (container.equals(loop.bound().text()) || header.updates().size() > 1) {
      return;
    }
    String element = Routine.freshName(header.node().code());
    boolean isText = loop.bound().is(Kind.METHOD_INVOCATION);
    String starts =
        header.node().code().text().substring(header.headerStart(), loop.test().start());
    String body =
        header.body().edited(elements.stream().map(each -> each.becomes(element)).toList());
    String text =
        "%sfor(%s %s:%s){%s%s++;}"
            .formatted(
                starts.equals(";") ? "" : starts,
                offers.target().hasVar() ? "var" : "int",
                element,
                container + (isText ? ".toCharArray()" : ""),
                body.replaceFirst("^\\{(.*)}$", "$1"),
                loop.name());
    offers.leap(header.node().becomes(Braces.isBody(header.node()) ? "{" + text + "}" : text));
  }

  /** Lets the counter hold what is made of it, such as {@code 2*i-1} or a row of so many stars. */
  private static void stride(CountedLoop loop, Offers offers) {
    Object first = Fragments.valueOf(loop.first().tree(), loop.name(), 0).orElse(null);
    if (!(first instanceof Integer start) || loop.counter().uses().size() > 2) {
      return;
    }
    for (Node made :
        loop.uses()
            .get(0)
            .ancestors()
            .takeWhile(n -> n.tree() instanceof ExpressionTree)
            .toList()) {
      Object now = Fragments.valueOf(made.tree(), loop.name(), start).orElse(null);
      Object next = Fragments.valueOf(made.tree(), loop.name(), start + 1).orElse(null);
      Node update = loop.update().child(0);
      if (now instanceof Integer a && next instanceof Integer b) {
        offers.leap(
            loop.first().becomes(a.toString()),
            update.becomes(loop.name() + "+=" + (b - a)),
            made.becomes(loop.name()));
      } else if (now instanceof String a && next instanceof String b && b.startsWith(a)) {
        String declaration = "var " + loop.name() + "=" + Packing.quote(a) + ";";
        Edit grows = update.becomes(loop.name() + "+=" + Packing.quote(b.substring(a.length())));
        offers.leap(
            Edit.insert(loop.loop().node().start(), declaration),
            loop.setting(),
            grows,
            made.becomes(loop.name()));
      }
    }
  }

  private static void offer(List<Node> places, String text, Offers offers, Edit... others) {
    List<Edit> edits = new ArrayList<>(List.of(others));
    places.forEach(place -> edits.add(place.becomes(text)));
    offers.offer(Odds.LEAP, edits);
  }
}
