package dev.birdie.worker.rewrite;

import dev.birdie.source.Edit;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Offers each entry of {@code idioms.txt} that can take the input, whatever the entry does now. */
final class Idioms implements Rewrite {
  private static final List<String> NAMES = List.of("a", "b", "c");

  @Override
  public void visit(Node node, Offers offers) {
    if (node != node.code().root()) {
      return;
    }
    for (String line : Rule.lines("idioms.txt")) {
      String[] columns = line.split(" {2,}", 2);
      if (!line.startsWith("#") && columns.length == 2) {
        for (List<String> types : WholeTable.parameterLists(node.code(), offers.target())) {
          if (List.of(columns[0].split("¦")).contains(Routine.bareName(String.join(",", types)))) {
            expand(columns[1]).forEach(body -> offer(types, body, offers));
          }
        }
      }
    }
  }

  /** Every text that the choices in a line allow. */
  static Stream<String> expand(String line) {
    int open = line.indexOf('«');
    if (open < 0) {
      return Stream.of(line);
    }
    int close = line.indexOf('»', open);
    return Stream.of(line.substring(open + 1, close).split("¦", -1))
        .flatMap(choice -> expand(line.substring(0, open) + choice + line.substring(close + 1)));
  }

  private static void offer(List<String> types, String body, Offers offers) {
    List<String> names = NAMES.subList(0, types.size());
    boolean recurs = body.matches(".*\\bf\\(.*");
    if (recurs && !offers.target().allows(Form.METHOD)) {
      return;
    }
    Optional<String> text =
        recurs
            ? Optional.of(Routine.methodHeader(types.get(0), types, names) + Routine.block(body))
            : WholeTable.function(offers.code(), offers.target(), names, body);
    List<Edit> edits = text.map(offers.code().root()::becomes).stream().toList();
    if (offers.target().mayReform()) {
      offers.reform(types, edits);
    } else {
      offers.offer(Odds.LEAP, edits);
    }
  }
}
