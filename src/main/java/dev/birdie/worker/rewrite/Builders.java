package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Phrase;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;

/** Builds a text with {@code +=} where a {@code StringBuilder} did. */
final class Builders implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    Variable builder =
        Variable.of(node).filter(each -> node.type().startsWith("java.lang.StringBu")).orElse(null);
    Node made =
        builder == null
            ? null
            : builder.initializer().filter(value -> value.is(Kind.NEW_CLASS)).orElse(null);
    if (builder == null || made == null) {
      return;
    }
    String name = builder.name().text();
    String start =
        made.children().size() > 1 && !made.lastChild().isNumeric()
            ? made.lastChild().text()
            : "\"\"";
    boolean isReversed =
        builder.uses().stream()
            .anyMatch(
                use ->
                    use.parent().is(Kind.MEMBER_SELECT) && use.parent().name().equals("reverse"));
    List<Edit> edits =
        new ArrayList<>(
            List.of(new Edit(node.start(), made.end(), "String " + name + "=" + start)));
    for (Node use : builder.uses()) {
      Node call = use;
      List<Phrase> pieces = new ArrayList<>();
      boolean prepends = isReversed;
      while (call.parent().is(Kind.MEMBER_SELECT)
          && call.parent().name().matches("append|insert|toString|reverse")) {
        call = call.parent().parent();
        prepends |= call.name().equals("insert");
        if (call.children().size() > 1) {
          pieces.add(call.lastChild().phrase());
        }
      }
      Phrase text = Phrase.primary(name);
      if (pieces.isEmpty()) {
        edits.add(call.becomes(name));
      } else if (prepends) {
        edits.add(call.becomes(name + "=" + pieces.get(0).then("+", text).text()));
      } else if (pieces.size() == 1) {
        edits.add(call.becomes(name + "+=" + pieces.get(0).text()));
      } else {
        edits.add(
            call.becomes(
                name
                    + "="
                    + pieces.stream().reduce(text, (sum, piece) -> sum.then("+", piece)).text()));
      }
    }
    offers.offer(Odds.GAMBLE, edits);
  }
}
