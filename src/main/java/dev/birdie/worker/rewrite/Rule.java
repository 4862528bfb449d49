package dev.birdie.worker.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.birdie.source.Edit;
import dev.birdie.source.Lexer;
import dev.birdie.worker.javac.Javac;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Code;
import dev.birdie.worker.syntax.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A row of {@code rules.txt}. */
record Rule(String name, int release, Pattern from, String arrow, Pattern to) implements Rewrite {
  private static final Map<String, Odds> ARROWS =
      Map.of(
          "=>",
          Odds.SAFE,
          "=>>",
          Odds.SAFE,
          "~>",
          Odds.GAMBLE,
          "<~>",
          Odds.SIDEWAYS,
          "~>>",
          Odds.LEAP);

  private record RuleLine(String name, int release, String arrow) {}

  static List<Rule> load() {
    List<RuleLine> rows = new ArrayList<>();
    StringBuilder sides = new StringBuilder();
    String[] heading = {};
    for (String line : lines("rules.txt")) {
      if (line.startsWith("[")) {
        heading = line.substring(1, line.length() - 1).split(", Java ");
      } else if (!line.isBlank() && !line.startsWith("#")) {
        String[] columns = line.split(" {2,}");
        int release = heading.length > 1 ? Integer.parseInt(heading[1]) : 0;
        rows.add(new RuleLine(heading[0], release, columns[1]));
        for (String side : List.of(columns[0], columns[2])) {
          sides.append(side.endsWith(";") ? side : "$=" + side + ";");
        }
      }
    }
    // One parse for the whole table.
    Code code =
        Code.read(new Javac(), Lexer.squeeze("void f(){" + sides + "}"), List.of()).orElseThrow();
    List<Pattern> patterns =
        code.root().lastChild().lastChild().children().stream()
            .map(side -> new Pattern(side.text().startsWith("$") ? side.child(0).child(1) : side))
            .toList();
    List<Rule> rules = new ArrayList<>();
    for (RuleLine row : rows) {
      int at = 2 * rules.size();
      rules.add(new Rule(row.name, row.release, patterns.get(at), row.arrow, patterns.get(at + 1)));
    }
    return rules;
  }

  static List<String> lines(String resource) {
    try {
      return Resources.readLines(Resources.getResource(Rule.class, resource), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Odds odds() {
    return ARROWS.getOrDefault(arrow, Odds.GAMBLE);
  }

  @Override
  public void visit(Node node, Offers offers) {
    if (offers.target().release() >= release) {
      from.match(node).ifPresent(holes -> offer(node, holes, offers));
    }
  }

  private void offer(Node node, Map<String, Node> holes, Offers offers) {
    List<Edit> edits = List.of(to.replace(node, holes));
    boolean repeatsEffects =
        holes.entrySet().stream()
            .anyMatch(
                hole ->
                    Math.max(from.count(hole.getKey()), to.count(hole.getKey())) > 1
                        && !Purity.isPure(hole.getValue()));
    if (repeatsEffects) {
      offers.offer(Odds.GAMBLE, edits);
    } else if (arrow.equals("=>>")) {
      offers.enabling(edits);
    } else {
      offers.offer(odds(), edits);
    }
  }

  @Override
  public String toString() {
    return from.root().text() + " " + arrow + " " + to.root().text();
  }
}
