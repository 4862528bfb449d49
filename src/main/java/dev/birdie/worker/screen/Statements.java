package dev.birdie.worker.screen;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import dev.birdie.worker.screen.Computation.Evaluation;
import dev.birdie.worker.screen.Scope.Local;
import java.lang.reflect.Array;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the statements of a method or a lambda ready to run; each gives a {@link Flow} or a value.
 */
record Statements(Expressions expressions, Class<?> returned) {
  private static final Evaluation NOTHING = frame -> Flow.ONWARDS;

  Evaluation body(StatementTree block) {
    Evaluation code = of(block);
    return frame -> {
      Object result = code.on(frame);
      return result == Flow.ONWARDS ? Flow.DONE : result;
    };
  }

  Evaluation declaration(VariableTree tree, boolean isField) {
    Scope scope = expressions.scope();
    ExpressionTree value = tree.getInitializer();
    if (tree.getType() == null) {
      Computation term = expressions.of(value);
      return effect(
          expressions.store(scope.declare(tree.getName(), term.type(), isField), term.code()));
    }
    Local local = scope.declare(tree.getName(), scope.type(tree.getType()), isField);
    if (value != null) {
      return effect(expressions.store(local, expressions.initial(value, local.type)));
    }
    return isField && local.type.isPrimitive()
        ? effect(expressions.store(local, frame -> Array.get(Array.newInstance(local.type, 1), 0)))
        : NOTHING;
  }

  private Evaluation of(StatementTree tree) {
    if (tree instanceof ExpressionStatementTree statement) {
      return effect(expressions.of(statement.getExpression()).code());
    } else if (tree instanceof VariableTree variable) {
      return declaration(variable, false);
    } else if (tree instanceof ReturnTree exit) {
      return exit.getExpression() == null
          ? frame -> Flow.DONE
          : expressions.of(exit.getExpression()).as(returned);
    } else if (tree instanceof IfTree choice) {
      Computation test = expressions.of(choice.getCondition());
      Evaluation yes = of(choice.getThenStatement());
      Evaluation no = choice.getElseStatement() == null ? NOTHING : of(choice.getElseStatement());
      return frame -> (test.holds(frame) ? yes : no).on(frame);
    } else if (tree instanceof BreakTree exit && exit.getLabel() == null) {
      return frame -> Flow.BREAK;
    } else if (tree instanceof ContinueTree exit && exit.getLabel() == null) {
      return frame -> Flow.CONTINUE;
    } else if (tree.getKind() == Kind.EMPTY_STATEMENT) {
      return NOTHING;
    }
    int opened = expressions.scope().open();
    Evaluation code = scoped(tree);
    expressions.scope().close(opened);
    return code;
  }

  private Evaluation scoped(StatementTree tree) {
    if (tree instanceof BlockTree block) {
      return sequence(block.getStatements());
    } else if (tree instanceof ForLoopTree loop) {
      Evaluation start = sequence(loop.getInitializer());
      return loop(start, loop.getCondition(), loop.getStatement(), loop.getUpdate(), false);
    } else if (tree instanceof WhileLoopTree loop) {
      return loop(NOTHING, loop.getCondition(), loop.getStatement(), List.of(), false);
    } else if (tree instanceof DoWhileLoopTree loop) {
      return loop(NOTHING, loop.getCondition(), loop.getStatement(), List.of(), true);
    } else if (tree instanceof EnhancedForLoopTree loop) {
      return each(loop);
    }
    throw Halt.UNKNOWN;
  }

  private static Evaluation effect(Evaluation expression) {
    return frame -> {
      expression.on(frame);
      return Flow.ONWARDS;
    };
  }

  private Evaluation sequence(List<? extends StatementTree> trees) {
    Evaluation[] steps = trees.stream().map(this::of).toArray(Evaluation[]::new);
    return frame -> {
      Object flow = Flow.ONWARDS;
      for (int i = 0; i < steps.length && flow == Flow.ONWARDS; i++) {
        flow = steps[i].on(frame);
      }
      return flow;
    };
  }

  private Evaluation loop(
      Evaluation start,
      @Nullable ExpressionTree condition,
      StatementTree statement,
      List<? extends StatementTree> updates,
      boolean entersAnyway) {
    Computation test = condition == null ? Computation.constant(true) : expressions.of(condition);
    Evaluation body = of(statement);
    Evaluation update = sequence(updates);
    Machine machine = expressions.machine();
    return frame -> {
      start.on(frame);
      for (boolean anyway = entersAnyway; anyway || test.holds(frame); anyway = false) {
        machine.spend(1);
        Object flow = body.on(frame);
        if (flow != Flow.ONWARDS && flow != Flow.CONTINUE) {
          return flow == Flow.BREAK ? Flow.ONWARDS : flow;
        }
        update.on(frame);
      }
      return Flow.ONWARDS;
    };
  }

  private Evaluation each(EnhancedForLoopTree tree) {
    Computation source = expressions.of(tree.getExpression());
    VariableTree variable = tree.getVariable();
    Class<?> type =
        variable.getType() == null
            ? Expressions.elementOf(source)
            : expressions.scope().type(variable.getType());
    int slot = expressions.scope().declare(variable.getName(), type, false).slot;
    Evaluation body = of(tree.getStatement());
    return frame -> {
      for (Iterator<?> items = itemsOf(source.on(frame)); items.hasNext(); ) {
        expressions.machine().spend(1);
        frame[slot] = BoxedMath.assign(Library.known(items.next()), type, false);
        Object flow = body.on(frame);
        if (flow != Flow.ONWARDS && flow != Flow.CONTINUE) {
          return flow == Flow.BREAK ? Flow.ONWARDS : flow;
        }
      }
      return Flow.ONWARDS;
    };
  }

  private static Iterator<?> itemsOf(Object source) {
    return source instanceof Iterable<?> items
        ? items.iterator()
        : IntStream.range(0, Array.getLength(source))
            .mapToObj(i -> Array.get(source, i))
            .iterator();
  }
}
