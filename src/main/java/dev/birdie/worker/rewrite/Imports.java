package dev.birdie.worker.rewrite;

import com.google.common.collect.Sets;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** For each package, picks the shorter of one import on demand and qualified names. */
final class Imports implements Rewrite {
  /** The packages of java.base that entries use, which a compact source file imports unasked. */
  private static final List<String> BASE =
      List.of(
          "java.util", "java.io", "java.nio", "java.math", "java.time", "java.text", "java.net");

  @Override
  public void visit(Node node, Offers offers) {
    if (node != node.code().root()) {
      return;
    }
    Map<String, List<Node>> imports = new LinkedHashMap<>();
    Map<String, List<Node>> uses = new LinkedHashMap<>();
    for (Node each : node.code().nodes()) {
      if (each.tree() instanceof ImportTree line
          && !line.isStatic()
          && !each.children().isEmpty()) {
        Node name = each.child(0);
        if (name.is(Kind.MEMBER_SELECT)) {
          imports.computeIfAbsent(name.child(0).text(), key -> new ArrayList<>()).add(each);
        }
      } else if (each.is(Kind.IDENTIFIER, Kind.MEMBER_SELECT) && !each.parent().is(Kind.IMPORT)) {
        packageOf(each).ifPresent(p -> uses.computeIfAbsent(p, key -> new ArrayList<>()).add(each));
      }
    }
    boolean compact = node.children().stream().anyMatch(Shell::isMain);
    for (String name : Sets.union(imports.keySet(), uses.keySet())) {
      List<Node> lines = imports.getOrDefault(name, List.of());
      List<Node> mentions = uses.getOrDefault(name, List.of());
      List<Edit> simple = spell(lines, mentions, "");
      if (name.equals("java.lang") || (compact && BASE.stream().anyMatch(name::startsWith))) {
        offers.offer(Odds.SAFE, simple);
      } else {
        simple.add(
            Edit.insert(lines.isEmpty() ? 0 : lines.get(0).start(), "import " + name + ".*;"));
        offers.offer(Odds.SAFE, simple);
        offers.offer(Odds.SAFE, spell(lines, mentions, name + "."));
      }
    }
  }

  private static List<Edit> spell(List<Node> lines, List<Node> mentions, String qualifier) {
    List<Edit> edits = new ArrayList<>();
    lines.forEach(line -> edits.add(line.becomes("")));
    mentions.forEach(mention -> edits.add(mention.becomes(qualifier + mention.name())));
    return edits;
  }

  private static Optional<String> packageOf(Node name) {
    Element element = name.element().orElse(null);
    if (element instanceof TypeElement
        && element.getEnclosingElement() instanceof PackageElement home
        && !home.isUnnamed()
        && name.code().declaration(name).isEmpty()) {
      return Optional.of(home.getQualifiedName().toString());
    }
    return Optional.empty();
  }
}
