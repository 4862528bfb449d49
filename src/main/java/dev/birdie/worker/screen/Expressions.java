package dev.birdie.worker.screen;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.birdie.worker.screen.Computation.Evaluation;
import dev.birdie.worker.screen.Scope.Local;
import java.lang.reflect.Array;
import java.util.List;
import java.util.function.BiFunction;

/** Makes expressions ready to run, but for those of {@link Calls}. */
record Expressions(
    Script.Eavesdropper watcher,
    BiFunction<String, List<Computation>, Computation> ownCalls,
    Scope scope,
    Machine machine) {
  private static final Object[] NO_FRAME = {};

  Computation of(ExpressionTree tree) {
    return watcher.watch(tree, plain(tree), scope);
  }

  /** The value of a variable or an element, which may be written as bare braces. */
  Evaluation initial(ExpressionTree tree, Class<?> type) {
    return tree instanceof NewArrayTree array && array.getType() == null
        ? filled(array, type).code()
        : of(tree).as(type);
  }

  Computation read(Local local) {
    int slot = local.slot;
    return new Computation(
        local.type,
        local.isField
            ? frame -> Library.known(machine.fields[slot])
            : frame -> assigned(frame[slot]));
  }

  private Computation plain(ExpressionTree tree) {
    if (tree instanceof IdentifierTree name) {
      return read(scope.use(name.getName(), false));
    } else if (tree instanceof LiteralTree literal) {
      Object value = literal.getValue() == null ? Library.Absent.NULL : literal.getValue();
      return Computation.constant(value instanceof String text ? text.intern() : value);
    } else if (tree instanceof ParenthesizedTree group) {
      return of(group.getExpression());
    } else if (tree instanceof BinaryTree binary) {
      return binary(tree.getKind(), of(binary.getLeftOperand()), of(binary.getRightOperand()));
    } else if (tree instanceof UnaryTree unary) {
      return unary(unary);
    } else if (tree instanceof AssignmentTree assignment) {
      return assignment(assignment);
    } else if (tree instanceof CompoundAssignmentTree compound) {
      Kind operator = Kind.valueOf(tree.getKind().name().replace("_ASSIGNMENT", ""));
      return update(compound.getVariable(), operator, of(compound.getExpression()), false);
    } else if (tree instanceof ConditionalExpressionTree choice) {
      return choice(choice);
    } else if (tree instanceof TypeCastTree cast) {
      Class<?> type = scope.type(cast.getType());
      Computation value = of(cast.getExpression());
      return new Computation(
          type, value.isConstant(), frame -> BoxedMath.cast(value.on(frame), type));
    } else if (tree instanceof ArrayAccessTree access) {
      Computation array = of(access.getExpression());
      Computation index = of(access.getIndex());
      return new Computation(elementOf(array), frame -> element(array.on(frame), index.on(frame)));
    } else if (tree instanceof NewArrayTree array) {
      return array(array);
    }
    return new Calls(this, scope, machine).of(tree);
  }

  private static Object assigned(Object value) {
    if (value == null) {
      throw Halt.WRONG;
    }
    return value;
  }

  static Class<?> elementOf(Computation array) {
    return array.type().isArray() ? array.type().getComponentType() : Object.class;
  }

  private static Object element(Object array, Object index) {
    int at = BoxedMath.index(index);
    if (at < 0 || at >= Array.getLength(array)) {
      throw Halt.WRONG;
    }
    return array instanceof int[] ints ? ints[at] : Library.known(Array.get(array, at));
  }

  private Computation binary(Kind operator, Computation left, Computation right) {
    boolean constant = left.isConstant() && right.isConstant();
    if (operator == Kind.CONDITIONAL_AND) {
      return new Computation(
          boolean.class, constant, frame -> left.holds(frame) && right.holds(frame));
    }
    if (operator == Kind.CONDITIONAL_OR) {
      return new Computation(
          boolean.class, constant, frame -> left.holds(frame) || right.holds(frame));
    }
    Class<?> type =
        BoxedMath.promoted(left.type(), BoxedMath.isShift(operator) ? int.class : right.type());
    if (operator == Kind.PLUS && (left.type() == String.class || right.type() == String.class)) {
      return new Computation(
          String.class, frame -> machine.made("" + left.on(frame) + right.on(frame)));
    }
    return new Computation(
        BoxedMath.compares(operator) || left.type() == boolean.class ? boolean.class : type,
        constant,
        frame -> machine.made(BoxedMath.apply(operator, left.on(frame), right.on(frame))));
  }

  private Computation unary(UnaryTree tree) {
    ExpressionTree operand = tree.getExpression();
    Computation one = Computation.constant(1);
    return switch (tree.getKind()) {
      case PREFIX_INCREMENT -> update(operand, Kind.MINUS, Computation.constant(-1), false);
      case POSTFIX_INCREMENT -> update(operand, Kind.MINUS, Computation.constant(-1), true);
      case PREFIX_DECREMENT -> update(operand, Kind.MINUS, one, false);
      case POSTFIX_DECREMENT -> update(operand, Kind.MINUS, one, true);
      case UNARY_MINUS -> binary(Kind.MULTIPLY, of(operand), Computation.constant(-1));
      case UNARY_PLUS -> binary(Kind.MULTIPLY, of(operand), one);
      case BITWISE_COMPLEMENT -> binary(Kind.XOR, of(operand), Computation.constant(-1));
      default -> binary(Kind.XOR, of(operand), Computation.constant(true));
    };
  }

  private Computation assignment(AssignmentTree tree) {
    Computation value = of(tree.getExpression());
    if (tree.getVariable() instanceof ArrayAccessTree access) {
      Computation array = of(access.getExpression());
      Computation index = of(access.getIndex());
      return new Computation(
          elementOf(array),
          frame -> {
            Object target = array.on(frame);
            int at = BoxedMath.index(index.on(frame));
            Class<?> type = target.getClass().getComponentType();
            Object stored = BoxedMath.assign(value.on(frame), type, value.isConstant());
            Array.set(target, at, stored);
            return stored;
          });
    }
    Local local = variable(tree.getVariable());
    return new Computation(local.type, store(local, value.as(local.type)));
  }

  Evaluation store(Local local, Evaluation value) {
    int slot = local.slot;
    return local.isField
        ? frame -> machine.fields[slot] = value.on(frame)
        : frame -> frame[slot] = value.on(frame);
  }

  private Local variable(ExpressionTree place) {
    if (place instanceof IdentifierTree name) {
      return scope.use(name.getName(), true);
    }
    throw place.getKind() == Kind.MEMBER_SELECT || place.getKind() == Kind.PARENTHESIZED
        ? Halt.UNKNOWN
        : Halt.WRONG;
  }

  private Computation update(
      ExpressionTree place, Kind operator, Computation operand, boolean givesOld) {
    BiFunction<Object, Object[], Object> next =
        (old, frame) ->
            BoxedMath.cast(
                machine.made(BoxedMath.apply(operator, old, operand.on(frame))),
                BoxedMath.unboxed(old.getClass()));
    if (place instanceof ArrayAccessTree access) {
      Computation array = of(access.getExpression());
      Computation index = of(access.getIndex());
      return new Computation(
          elementOf(array),
          frame -> {
            Object target = array.on(frame);
            Object at = index.on(frame);
            Object old = element(target, at);
            Object stored = next.apply(old, frame);
            Array.set(target, BoxedMath.index(at), stored);
            return givesOld ? old : stored;
          });
    }
    Local local = variable(place);
    return new Computation(
        local.type,
        frame -> {
          Object[] home = local.isField ? machine.fields : frame;
          Object old = assigned(home[local.slot]);
          home[local.slot] = next.apply(old, frame);
          return givesOld ? old : home[local.slot];
        });
  }

  private Computation choice(ConditionalExpressionTree tree) {
    Computation test = of(tree.getCondition());
    Computation yes = of(tree.getTrueExpression());
    Computation no = of(tree.getFalseExpression());
    Class<?> type =
        yes.type() == no.type() || narrows(no, yes.type())
            ? yes.type()
            : narrows(yes, no.type()) ? no.type() : BoxedMath.promoted(yes.type(), no.type());
    return new Computation(
        type, frame -> BoxedMath.cast((test.holds(frame) ? yes : no).on(frame), type));
  }

  private static boolean narrows(Computation branch, Class<?> other) {
    return branch.isConstant()
        && branch.type() == int.class
        && BoxedMath.fits(branch.on(NO_FRAME), other);
  }

  private Computation array(NewArrayTree tree) {
    Class<?> element = scope.type(tree.getType());
    if (tree.getInitializers() != null) {
      return filled(tree, element.arrayType());
    }
    List<Computation> sizes = tree.getDimensions().stream().map(this::of).toList();
    Class<?> type = element;
    for (int i = 0; i < sizes.size(); i++) {
      type = type.arrayType();
    }
    return new Computation(
        type,
        frame -> {
          int[] lengths = new int[sizes.size()];
          double cells = 1;
          for (int i = 0; i < lengths.length; i++) {
            lengths[i] = BoxedMath.index(sizes.get(i).on(frame));
            cells *= Math.max(1, lengths[i]);
          }
          machine.spend((long) (cells / Long.SIZE));
          return Array.newInstance(element, lengths);
        });
  }

  private Computation filled(NewArrayTree tree, Class<?> type) {
    Class<?> element = type.getComponentType();
    List<Evaluation> items =
        tree.getInitializers().stream().map(item -> initial(item, element)).toList();
    return new Computation(
        type,
        frame -> {
          Object array = Array.newInstance(element, items.size());
          for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i).on(frame));
          }
          return array;
        });
  }
}
