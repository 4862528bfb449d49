package dev.birdie.worker.rewrite;

import com.sun.source.tree.Tree.Kind;
import dev.birdie.source.Edit;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Target;
import dev.birdie.worker.syntax.Node;
import dev.birdie.worker.syntax.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Relies on fields starting at zero, and makes fields of a compact program's locals to do so. */
final class Fields implements Rewrite {
  private static final Set<String> DEFAULTS = Set.of("0", "0L", "0.", "null", "false", "0>1");

  @Override
  public void visit(Node node, Offers offers) {
    Variable variable = Variable.of(node).filter(Variable::isFreestanding).orElse(null);
    if (variable == null) {
      return;
    }
    if (variable.isField()) {
      if (isDefault(variable) && !needsInitializer(variable, offers.target())) {
        Node zero = variable.initializer().orElseThrow();
        offers.safe(Edit.delete(zero.start() - 1, zero.end()));
      }
      return;
    }
    Node method = node.parent().parent();
    if (variable.isFirst() && Shell.isMain(method) && method.parent() == node.code().root()) {
      List<Variable> group = variable.group();
      boolean selfContained =
          group.stream()
              .flatMap(each -> each.initializer().stream())
              .flatMap(Node::subtree)
              .flatMap(name -> node.code().declaration(name).stream())
              .allMatch(other -> other.start() == node.start());
      if (selfContained
          && !variable.prefix().equals("var")
          && group.stream().anyMatch(Fields::isDefault)) {
        List<String> declarators = new ArrayList<>();
        group.stream()
            .filter(each -> !isDefault(each))
            .forEach(each -> declarators.add(each.declarator()));
        group.stream()
            .filter(Fields::isDefault)
            .forEach(each -> declarators.add(each.name().text()));
        boolean bareFirst = declarators.size() > 1 && !declarators.get(0).contains("=");
        declarators.set(0, declarators.get(0) + (bareFirst ? "=0" : ""));
        offers.safe(
            Edit.insert(
                method.start(), variable.prefix() + " " + String.join(",", declarators) + ";"),
            Edit.delete(node.start(), variable.lastOfGroup().node().end()));
      }
    }
  }

  private static boolean isDefault(Variable variable) {
    return variable.initializer().filter(value -> DEFAULTS.contains(value.text())).isPresent();
  }

  /** At the top of a compact file, javac rejects {@code int t,u;} but not {@code int t=0,u;}. */
  private static boolean needsInitializer(Variable field, Target target) {
    Node owner = field.node().parent();
    return owner.is(Kind.INTERFACE)
        || (owner == owner.code().root()
            && target.form() == Form.PROGRAM
            && field.isFirst()
            && !field.isLast());
  }
}
