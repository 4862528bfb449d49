package dev.birdie.worker.rewrite;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.screen.Fragments;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import dev.birdie.worker.syntax.Variable;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Counts a loop's turns in another way: in its condition, downwards, or on its bound. */
final class Counting implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    CountedLoop.bounded(node).ifPresent(loop -> recount(loop, offers));
    ForLoop.of(node).ifPresent(loop -> countDown(loop, offers));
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
  }

  /** Moves the {@code i--} of a loop that ends at a bound into its condition. */
  private static void countDown(ForLoop loop, Offers offers) {
    Node test =
        loop.condition()
            .filter(each -> each.is(Kind.GREATER_THAN_EQUAL, Kind.GREATER_THAN))
            .orElse(null);
    Variable counter =
        test == null
            ? null
            : loop.node().code().declaration(test.child(0)).flatMap(Variable::of).orElse(null);
    Node first = counter == null ? null : counter.initializer().orElse(null);
    if (test == null || first == null) {
      return;
    }
    String i = test.child(0).text();
    String higher =
        first.text().matches("~-.*|.*-1")
            ? first.text().replaceFirst("^~-|-1$", "")
            : first.text() + "+1";
    String bound = test.child(1).text();
    String floor =
        test.is(Kind.GREATER_THAN_EQUAL) ? bound : bound.equals("-1") ? "0" : bound + "+1";
    for (Node update : loop.updates()) {
      if (update.child(0).text().replace(i, "").equals("--")) {
        offers.leap(
            first.becomes(higher), test.becomes(i + "-->" + floor), Deletions.removal(update));
        offers.leap(
            first.becomes(higher), test.becomes("--" + i + ">" + bound), Deletions.removal(update));
      }
    }
  }

  /** Lets the counter hold what is made of it, such as {@code 2*i-1} or a row of so many stars. */
  private static void stride(CountedLoop loop, Offers offers) {
    Object first = Fragments.valueOf(loop.first().tree(), loop.name(), 0).orElse(null);
    if (!(first instanceof Integer start)) {
      return;
    }
    // If the counter ends the loop, the bound must count the turns in its place.
    List<Edit> ending =
        CountedLoop.bounded(loop.loop().node()).stream()
            .map(
                bounded ->
                    bounded.test().becomes(bounded.bound().text() + "-->" + bounded.floor().text()))
            .toList();
    for (Node made :
        loop.uses()
            .get(0)
            .ancestors()
            .takeWhile(n -> n.tree() instanceof ExpressionTree)
            .toList()) {
      Object now = Fragments.valueOf(made.tree(), loop.name(), start).orElse(null);
      Object next = Fragments.valueOf(made.tree(), loop.name(), start + 1).orElse(null);
      Node update = loop.update().child(0);
      String i = loop.name();
      if (now instanceof Integer a && next instanceof Integer b && b - a != 1) {
        leap(
            ending,
            offers,
            loop.first().becomes(a.toString()),
            update.becomes(i + "+=" + (b - a)),
            made.becomes(i));
      } else if (now instanceof String a && next instanceof String b && b.startsWith(a)) {
        String added = b.substring(a.length());
        String grows = i + "+=" + Packing.quote(added);
        Function<String, Edit> declaring =
            text ->
                Edit.insert(
                    loop.loop().node().start(), "var " + i + "=" + Packing.quote(text) + ";");
        leap(
            ending,
            offers,
            declaring.apply(a),
            loop.setting(),
            update.becomes(grows),
            made.becomes(i));
        if (a.endsWith(added)) {
          leap(
              ending,
              offers,
              declaring.apply(a.substring(0, a.length() - added.length())),
              loop.setting(),
              Deletions.removal(loop.update()),
              made.becomes(new Phrase(grows, Precedence.ASSIGNMENT)));
        }
      }
    }
  }

  private static void leap(List<Edit> some, Offers offers, Edit... others) {
    offers.offer(Odds.LEAP, Stream.concat(some.stream(), Stream.of(others)).toList());
  }

  private static void offer(List<Node> places, String text, Offers offers, Edit... others) {
    leap(places.stream().map(place -> place.becomes(text)).toList(), offers, others);
  }
}
