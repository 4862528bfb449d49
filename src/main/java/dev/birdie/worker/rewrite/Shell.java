package dev.birdie.worker.rewrite;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.source.Form;
import dev.birdie.source.Token;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.protocol.Target;
import dev.birdie.worker.syntax.Node;
import java.util.ArrayList;
import java.util.List;

/** Takes away the class around an entry, or makes it an interface, where main is public anyway. */
final class Shell implements Rewrite {
  static boolean isMain(Node member) {
    return member.tree() instanceof MethodTree method && method.getName().contentEquals("main");
  }

  @Override
  public void visit(Node node, Offers offers) {
    Target target = offers.target();
    if (isMain(node) && target.hasCompactSource()) {
      for (Node parameter : node.code().all(((MethodTree) node.tree()).getParameters())) {
        if (node.code().uses(parameter).isEmpty()) {
          offers.safe(parameter.becomes(""));
        }
      }
    }
    if (!node.is(Kind.CLASS, Kind.INTERFACE) || node.parent() != node.code().root()) {
      if (node == node.code().root()) {
        offers.offer(Odds.SAFE, without("static", node.children()));
      }
      return;
    }
    List<Node> members = node.code().all(((ClassTree) node.tree()).getMembers());
    if (members.isEmpty()
        || (target.form() == Form.PROGRAM && members.stream().noneMatch(Shell::isMain))) {
      return;
    }
    if (target.form() == Form.METHOD || target.hasCompactSource()) {
      unwrap(node, members, offers);
    } else if (node.is(Kind.CLASS)) {
      List<Edit> edits = new ArrayList<>(without("public", members));
      Token keyword = node.tokens().stream().filter(t -> t.is("class")).findFirst().orElseThrow();
      edits.add(new Edit(keyword.start(), keyword.end(), "interface"));
      edits.addAll(without("static", members.stream().filter(m -> m.is(Kind.VARIABLE)).toList()));
      offers.offer(Odds.SAFE, edits);
    }
  }

  private static void unwrap(Node type, List<Node> members, Offers offers) {
    List<Edit> edits = new ArrayList<>();
    edits.add(Edit.delete(type.start(), members.get(0).start()));
    edits.add(Edit.delete(type.end() - 1, type.end()));
    for (Node member : members) {
      if (Names.isConstructor(member)) {
        edits.add(member.becomes(""));
      }
    }
    offers.offer(Odds.SAFE, edits);
  }

  private static List<Edit> without(String modifier, List<Node> members) {
    return members.stream()
        .flatMap(member -> member.children().stream())
        .filter(part -> part.is(Kind.MODIFIERS))
        .flatMap(modifiers -> modifiers.tokens().stream())
        .filter(token -> token.is(modifier))
        .map(token -> Edit.delete(token.start(), token.end()))
        .toList();
  }
}
