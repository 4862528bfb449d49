package dev.birdie.worker.screen;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The names that can be seen at a point of a text, while it is being made ready to run. */
final class Scope {
  /** A variable, and its place in the frame or among the fields. */
  static final class Local {
    final String name;
    final Class<?> type;
    final int slot;
    final boolean isField;
    private final int lambdas;
    private boolean isCaptured;
    private boolean isAssigned;

    private Local(String name, Class<?> type, int slot, boolean isField, int lambdas) {
      this.name = name;
      this.type = type;
      this.slot = slot;
      this.isField = isField;
      this.lambdas = lambdas;
    }
  }

  private final List<Local> visible = new ArrayList<>();
  private int slots;
  private int fields;

  /** How many lambdas lie around this point. */
  int lambdas;

  /** Enough for any method, once all of them have been read. */
  int frameSize() {
    return slots;
  }

  int fieldCount() {
    return fields;
  }

  List<Local> visible() {
    return List.copyOf(visible);
  }

  Local declare(CharSequence name, Class<?> type, boolean isField) {
    if (find(name).filter(other -> other.isField == isField).isPresent()) {
      throw Halt.WRONG;
    }
    visible.add(new Local(name.toString(), type, isField ? fields++ : slots++, isField, lambdas));
    return visible.get(visible.size() - 1);
  }

  Optional<Local> find(CharSequence name) {
    String wanted = name.toString();
    for (int i = visible.size() - 1; i >= 0; i--) {
      if (visible.get(i).name.equals(wanted)) {
        return Optional.of(visible.get(i));
      }
    }
    return Optional.empty();
  }

  /** Holds the rule that a lambda may use only those locals that never change. */
  Local use(CharSequence name, boolean assigns) {
    Local local = find(name).orElseThrow(() -> name.length() > 1 ? Halt.UNKNOWN : Halt.WRONG);
    local.isAssigned |= assigns;
    local.isCaptured |= local.lambdas < lambdas && !local.isField;
    if (local.isAssigned && local.isCaptured) {
      throw Halt.WRONG;
    }
    return local;
  }

  /** Whether a local can be read here without being captured anew. */
  boolean isUsable(Local local) {
    return !local.isField && (local.lambdas == lambdas || !local.isAssigned);
  }

  int open() {
    return visible.size();
  }

  void close(int opened) {
    visible.subList(opened, visible.size()).clear();
  }

  /** The class of the library that a name such as {@code java.util.Arrays} stands for. */
  Optional<Class<?>> classNamed(Tree tree) {
    if (tree instanceof IdentifierTree name && find(name.getName()).isEmpty()) {
      return Library.named(name.getName().toString());
    }
    return tree instanceof MemberSelectTree select
        ? Library.named(select.getIdentifier().toString())
        : Optional.empty();
  }

  Class<?> type(Tree tree) {
    if (tree instanceof PrimitiveTypeTree primitive) {
      return switch (primitive.getPrimitiveTypeKind()) {
        case INT -> int.class;
        case LONG -> long.class;
        case CHAR -> char.class;
        case BOOLEAN -> boolean.class;
        case DOUBLE -> double.class;
        case FLOAT -> float.class;
        case SHORT -> short.class;
        case BYTE -> byte.class;
        default -> void.class;
      };
    }
    if (tree instanceof ArrayTypeTree array) {
      return type(array.getType()).arrayType();
    }
    if (tree instanceof ParameterizedTypeTree generic) {
      return type(generic.getType());
    }
    return tree instanceof IdentifierTree name && name.getName().contentEquals("Object")
        ? Object.class
        : classNamed(tree).orElseThrow(() -> Halt.UNKNOWN);
  }
}
