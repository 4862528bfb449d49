package dev.birdie.worker.rewrite;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Precedence;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Turns a loop into {@code repeat}, merges two loops, and ends a search in its condition. */
final class FewerLoops implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    if (!node.isLoop() || node.is(Kind.DO_WHILE_LOOP)) {
      return;
    }
    node.next()
        .filter(next -> next.isLoop() && header(next).equals(header(node)))
        .ifPresent(
            next ->
                offers.leap(
                    new Edit(
                        node.start(),
                        next.end(),
                        header(node)
                            + "{"
                            + node.lastChild().text()
                            + next.lastChild().text()
                            + "}")));
    search(node, offers);
    CountedLoop loop =
        CountedLoop.bounded(node).filter(each -> each.loop().updates().size() == 1).orElse(null);
    if (loop != null) {
      repeat(loop, offers);
      flatten(loop, offers);
    }
  }

  private static String header(Node loop) {
    return loop.code().text().substring(loop.start(), loop.lastChild().start());
  }

  private static void repeat(CountedLoop loop, Offers offers) {
    Node body = loop.loop().body();
    if (!offers.target().hasRepeat()
        || !loop.uses().isEmpty()
        || !body.is(Kind.EXPRESSION_STATEMENT)) {
      return;
    }
    Node action = body.child(0);
    if (action.children().size() == 2
        && (action.is(Kind.PLUS_ASSIGNMENT)
            || AnswerWays.isPrint(action)
            || action.name().equals("append"))) {
      Node piece = action.lastChild();
      Phrase text = piece.phrase();
      if (action.is(Kind.METHOD_INVOCATION) && action.name().equals("println")) {
        text = text.then("+", Phrase.primary("\"\\n\""));
      } else if (!piece.type().equals("java.lang.String")) {
        text =
            piece.tree() instanceof LiteralTree literal
                ? Phrase.primary(Packing.quote("" + literal.getValue()))
                : text.then("+", Phrase.primary("\"\""));
      }
      String repeated = text.within(Precedence.POSTFIX) + ".repeat(" + loop.turns().text() + ")";
      offers.leap(
          loop.loop()
              .node()
              .becomes(
                  body.edited(List.of(piece.becomes(repeated))).replace("println(", "print(")));
    }
  }

  /** One counter for the rows and columns; what ends a row is done on its last column. */
  private static void flatten(CountedLoop outer, Offers offers) {
    Node body = outer.loop().body();
    List<Node> statements = body.is(Kind.BLOCK) ? body.children() : List.of(body);
    CountedLoop inner = statements.stream().findFirst().flatMap(CountedLoop::bounded).orElse(null);
    if (inner == null) {
      return;
    }
    Phrase counter = Phrase.primary(outer.name());
    Phrase columns = inner.turns();
    Map<String, Phrase> places =
        Map.of(
            outer.name(),
            from(outer, counter.then("/", columns)),
            inner.name(),
            from(inner, counter.then("%", columns)));
    String cell = LoopTurn.substitute(inner.loop().body(), places).text();
    String rest =
        statements.stream()
            .skip(1)
            .map(each -> LoopTurn.substitute(each, places).text())
            .collect(Collectors.joining());
    String endsRow = "++" + counter.then("%", columns).text() + "<1";
    Edit start = outer.first().becomes("0");
    Edit test = outer.test().becomes(counter.then("<", outer.turns().then("*", columns)).text());
    if (rest.isEmpty()) {
      offers.leap(start, test, body.becomes("{" + cell + "}"));
      return;
    }
    Edit noUpdate = Deletions.removal(outer.update());
    offers.leap(
        start, test, noUpdate, body.becomes("{" + cell + "if(" + endsRow + "){" + rest + "}}"));
    // Where the cell and the row's end both add to the output, one statement can do both.
    Node action =
        inner.loop().body().is(Kind.EXPRESSION_STATEMENT) ? inner.loop().body().child(0) : body;
    if (AnswerWays.isPrint(action) || action.is(Kind.PLUS_ASSIGNMENT)) {
      Node value = action.lastChild();
      boolean isSpaced = value.is(Kind.PLUS) && value.child(1).is(Kind.STRING_LITERAL);
      Phrase end =
          new Phrase(
              endsRow + "?\"\\n\":" + (isSpaced ? value.child(1).text() : "\"\""),
              Precedence.CONDITIONAL);
      String both =
          LoopTurn.substitute(isSpaced ? value.child(0) : value, places).then("+", end).text();
      offers.leap(
          start, test, noUpdate, body.becomes(action.edited(List.of(value.becomes(both))) + ";"));
    }
  }

  private static Phrase from(CountedLoop loop, Phrase turn) {
    return loop.first().text().equals("0") ? turn : turn.then("+", loop.first().phrase());
  }

  /** For a loop that is left by {@code return} or {@code break} as soon as something is found. */
  private static void search(Node loop, Offers offers) {
    Node body = loop.lastChild();
    if (!body.is(Kind.IF)
        || body.children().size() != 2
        || !body.child(1).is(Kind.RETURN, Kind.BREAK)) {
      return;
    }
    Node exit = body.child(1);
    String missing = "!" + body.child(0).text();
    Node after =
        loop.next().filter(next -> next.is(Kind.RETURN) && !next.children().isEmpty()).orElse(null);
    if (after != null && !exit.children().isEmpty() && after.child(0).type().equals("boolean")) {
      String flag = Routine.freshName(loop.code());
      for (String step : List.of("&=" + missing, "|=" + body.child(0).text())) {
        offers.leap(
            Edit.insert(loop.start(), "boolean " + flag + "=" + after.child(0).text() + ";"),
            body.becomes(flag + step + ";"),
            after.child(0).becomes(flag));
      }
    }
    ForLoop header = ForLoop.of(loop).filter(any -> !Braces.isBody(loop)).orElse(null);
    if (header == null) {
      return;
    }
    int semicolon =
        header.starts().isEmpty()
            ? header.headerStart()
            : loop.code().tokens(loop.start(), loop.end()).stream()
                .filter(t -> t.is(";"))
                .findFirst()
                .orElseThrow()
                .start();
    String starts =
        loop.code()
            .text()
            .substring(header.headerStart(), semicolon)
            .replace(",", header.declares() ? "," : ";");
    String updates =
        header.updates().stream()
            .map(each -> each.child(0).text())
            .collect(Collectors.joining(","));
    String test =
        header.condition().map(each -> each.phrase().within(Precedence.AND)).orElse("0<1");
    for (String goesOn : List.of(missing, test + "&&" + missing)) {
      String bare = starts + ";for(;" + goesOn + ";" + updates + ");";
      if (exit.is(Kind.BREAK) || exit.children().isEmpty()) {
        offers.leap(loop.becomes(bare));
      } else {
        int end = after == null ? loop.end() : after.end();
        offers.leap(new Edit(loop.start(), end, bare + exit.text()));
        if (after != null) {
          String choice = test + "?" + exit.child(0).text() + ":" + after.child(0).text();
          offers.leap(new Edit(loop.start(), end, bare + "return " + choice + ";"));
        }
      }
    }
  }
}
