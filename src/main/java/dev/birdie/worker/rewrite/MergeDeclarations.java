package dev.birdie.worker.rewrite;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Declares variables of one type together, and each where it is first assigned. */
final class MergeDeclarations implements Rewrite {
  @Override
  public void visit(Node node, Offers offers) {
    Variable variable = Variable.of(node).filter(Variable::isFreestanding).orElse(null);
    if (variable == null) {
      return;
    }
    if (variable.isFirst() && !variable.prefix().equals("var")) {
      hostOf(variable).ifPresent(host -> merge(host, variable, offers));
    }
    if (variable.initializer().isEmpty() && !variable.isField()) {
      takeAssignment(variable, offers);
    }
  }

  /** The last variable of the nearest declaration in scope that has the same element type. */
  private static Optional<Variable> hostOf(Variable guest) {
    String type = elementType(guest);
    for (Node place = guest.node(); ; place = place.parent()) {
      for (Node other = place; other.previous().isPresent(); ) {
        other = other.previous().orElseThrow();
        Optional<Variable> host =
            Variable.of(other)
                .filter(each -> each.isLast() && each.isFreestanding())
                .filter(
                    each -> each.isField() == guest.isField() && elementType(each).equals(type));
        if (host.isPresent()) {
          return host;
        }
      }
      if (!(place.parent().tree() instanceof StatementTree) || guest.isField()) {
        return Optional.empty();
      }
    }
  }

  private static String elementType(Variable variable) {
    String prefix = variable.prefix();
    while (prefix.endsWith("[]")) {
      prefix = prefix.substring(0, prefix.length() - 2);
    }
    return prefix;
  }

  private static String bracketsOf(Variable variable) {
    return variable.prefix().substring(elementType(variable).length());
  }

  private static void merge(Variable host, Variable guest, Offers offers) {
    List<Edit> edits = new ArrayList<>();
    boolean alike = host.prefix().equals(guest.prefix());
    if (!alike && !bracketsOf(host).isEmpty()) {
      // The host's brackets must move behind its names, or the guest would get them too.
      int typeEnd = host.node().start() + elementType(host).length();
      edits.add(Edit.delete(typeEnd, typeEnd + bracketsOf(host).length()));
      host.group().forEach(each -> edits.add(Edit.insert(each.name().end(), bracketsOf(host))));
    }
    String brackets = alike ? "" : bracketsOf(guest);
    boolean next = host.node().next().orElse(null) == guest.node();
    boolean whole = next || guest.isField();
    StringBuilder declared = new StringBuilder();
    List<String> assignments = new ArrayList<>();
    for (Variable each : guest.group()) {
      String name = each.name().text();
      String rest = each.declarator().substring(name.length());
      String value = each.initializer().map(Node::text).orElse("");
      boolean once =
          guest.node().ancestors().noneMatch(a -> a.isLoop() && a != guest.node().parent());
      if (whole
          || value.isEmpty()
          || (once && each.initializer().orElseThrow().tree() instanceof LiteralTree)) {
        declared.append(',').append(name).append(brackets).append(rest);
      } else if (value.startsWith("{") || isCaptured(each)) {
        return;
      } else {
        declared.append(',').append(name).append(brackets).append(rest, 0, rest.indexOf('='));
        assignments.add(name + "=" + value);
      }
    }
    Variable last = guest.lastOfGroup();
    Edit remainder =
        guest.isInForHeader()
            ? new Edit(guest.node().start(), last.end(), String.join(",", assignments))
            : new Edit(
                guest.node().start(),
                last.node().end(),
                assignments.stream().map(each -> each + ";").collect(Collectors.joining()));
    edits.addAll(List.of(Edit.insert(host.end(), declared.toString()), remainder));
    offers.offer(Odds.SAFE, edits);
  }

  private static boolean isCaptured(Variable variable) {
    return variable.uses().stream()
        .flatMap(Node::ancestors)
        .anyMatch(above -> above.is(Kind.LAMBDA_EXPRESSION) && !above.contains(variable.node()));
  }

  /** Turns {@code int a,b;a=1;} into {@code int b,a=1;}. */
  private static void takeAssignment(Variable variable, Offers offers) {
    Variable last = variable.lastOfGroup();
    Node next = last.node().next().orElse(null);
    if (next == null
        || variable.isInForHeader()
        || !next.is(Kind.EXPRESSION_STATEMENT)
        || !next.child(0).is(Kind.ASSIGNMENT)
        || !variable.uses().contains(next.child(0).child(0))) {
      return;
    }
    String value = "=" + next.child(0).child(1).text();
    if (variable.isLast()) {
      offers.safe(Edit.insert(last.end(), value), next.becomes(""));
    } else {
      Edit moved = Edit.insert(last.end(), "," + variable.declarator() + value);
      offers.safe(variable.removal(), moved, next.becomes(""));
    }
  }
}
