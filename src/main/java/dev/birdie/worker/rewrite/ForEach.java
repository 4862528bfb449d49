package dev.birdie.worker.rewrite;

import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns a loop over indexes into one over elements, when the index has no other use. */
final class ForEach implements Rewrite {
  /** How to count a kind of container's elements, get one, and get them all. */
  private record Indexing(String count, String open, String close, String all) {}

  private static final List<Indexing> INDEXINGS =
      List.of(
          new Indexing(".length", "[", "]", ""),
          new Indexing(".size()", ".get(", ")", ""),
          new Indexing(".length()", ".charAt(", ")", ".toCharArray()"));

  @Override
  public void visit(Node node, Offers offers) {
    ForLoop loop = ForLoop.of(node).filter(ForLoop::declares).orElse(null);
    if (loop == null || loop.starts().size() != 1 || !offers.target().hasVar()) {
      return;
    }
    Variable index = new Variable(loop.starts().get(0));
    String i = index.name().text();
    List<Node> uses = index.uses().stream().filter(loop.body()::contains).toList();
    String header = node.code().text().substring(index.name().start(), loop.headerEnd());
    for (Indexing indexing : INDEXINGS) {
      String tail = indexing.open + i + indexing.close;
      List<Node> elements = uses.stream().map(Node::parent).toList();
      Set<String> spellings = elements.stream().map(Node::text).collect(Collectors.toSet());
      String element = spellings.size() == 1 ? elements.get(0).text() : "";
      if (element.endsWith(tail)
          && header.startsWith(i + "=0;" + i + "<")
          && elements.stream().noneMatch(Purity::isAssigned)) {
        String container = element.substring(0, element.length() - tail.length());
        List<Edit> edits = new ArrayList<>();
        edits.add(
            new Edit(
                loop.headerStart(), loop.headerEnd(), "var " + i + ":" + container + indexing.all));
        elements.forEach(each -> edits.add(each.becomes(i)));
        boolean whole = header.endsWith("<" + container + indexing.count + ";" + i + "++");
        offers.offer(whole ? Odds.SAFE : Odds.GAMBLE, edits);
      }
    }
  }
}
