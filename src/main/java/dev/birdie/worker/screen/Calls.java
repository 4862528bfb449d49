package dev.birdie.worker.screen;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.VariableTree;
import dev.birdie.worker.screen.Computation.Evaluation;
import java.io.ByteArrayInputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Makes calls, members and lambdas ready to run. */
record Calls(Expressions expressions, Scope scope, Machine machine) {
  Computation of(ExpressionTree tree) {
    if (tree instanceof MethodInvocationTree call) {
      List<Computation> arguments = call.getArguments().stream().map(expressions::of).toList();
      return call.getMethodSelect() instanceof MemberSelectTree select
          ? call(receiver(select.getExpression()), select.getIdentifier().toString(), arguments)
          : expressions.ownCalls().apply(call.getMethodSelect().toString(), arguments);
    } else if (tree instanceof NewClassTree made && made.getClassBody() == null) {
      Class<?> type = scope.type(made.getIdentifier());
      List<Computation> arguments = made.getArguments().stream().map(expressions::of).toList();
      return new Computation(
          type, call(new Computation(type, frame -> type), Library.NEW, arguments).code());
    } else if (tree instanceof MemberSelectTree select) {
      return member(select);
    } else if (tree instanceof LambdaExpressionTree lambda) {
      return lambda(lambda, List.of());
    } else if (tree instanceof MemberReferenceTree reference) {
      return reference(reference);
    }
    throw Halt.UNKNOWN;
  }

  /** The {@code types} are those of its parameters and of the lambdas that it gives, if known. */
  Computation lambda(LambdaExpressionTree tree, List<Class<?>> types) {
    int opened = scope.open();
    scope.lambdas++;
    List<Scope.Local> parameters = new ArrayList<>();
    for (VariableTree parameter : tree.getParameters()) {
      Class<?> type =
          parameters.size() < types.size() ? types.get(parameters.size()) : Object.class;
      parameters.add(scope.declare(parameter.getName(), type, false));
    }
    Evaluation body;
    if (tree.getBody() instanceof LambdaExpressionTree inner && parameters.size() < types.size()) {
      body = lambda(inner, types.subList(parameters.size(), types.size())).code();
    } else if (tree.getBody() instanceof StatementTree block) {
      body = new Statements(expressions, Object.class).body(block);
    } else {
      body = expressions.of((ExpressionTree) tree.getBody()).code();
    }
    scope.lambdas--;
    scope.close(opened);
    return new Computation(
        Closure.class,
        outer -> {
          Object[] frame = outer.clone();
          return new Closure(
              arguments -> {
                if (arguments.length != parameters.size()) {
                  throw Halt.WRONG;
                }
                for (int i = 0; i < arguments.length; i++) {
                  frame[parameters.get(i).slot] = arguments[i];
                }
                return machine.call(body, frame);
              });
        });
  }

  static Object[] values(List<Computation> expressions, Object[] frame) {
    Object[] values = new Object[expressions.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = expressions.get(i).on(frame);
    }
    return values;
  }

  private Computation receiver(ExpressionTree tree) {
    if (tree instanceof IdentifierTree name && name.getName().contentEquals("IO")) {
      return new Computation(PrintStream.class, frame -> machine.out);
    }
    Computation receiver =
        scope
            .classNamed(tree)
            .map(type -> new Computation(type, frame -> type))
            .orElseGet(() -> expressions.of(tree));
    if (receiver.type().isPrimitive()) {
      throw Halt.WRONG;
    }
    return receiver;
  }

  private Computation call(Computation receiver, String name, List<Computation> arguments) {
    if (name.equals("readln")) {
      throw Halt.UNKNOWN;
    }
    return new Computation(
        Library.resultOf(
            receiver.type(), name, arguments.stream().<Class<?>>map(Computation::type).toList()),
        frame -> Library.call(machine, receiver.on(frame), name, values(arguments, frame)));
  }

  private Computation member(MemberSelectTree tree) {
    String name = tree.getIdentifier().toString();
    if (tree.getExpression() instanceof IdentifierTree owner
        && owner.getName().contentEquals("System")) {
      return switch (name) {
        case "out" -> new Computation(PrintStream.class, frame -> machine.out);
        case "in" -> new Computation(ByteArrayInputStream.class, frame -> machine.in);
        default -> throw Halt.UNKNOWN;
      };
    }
    Optional<Class<?>> named = scope.classNamed(tree.getExpression());
    if (named.isPresent()) {
      return Computation.constant(Library.constant(named.get(), name));
    }
    Computation owner = receiver(tree.getExpression());
    return name.equals("length")
        ? new Computation(int.class, frame -> Array.getLength(owner.on(frame)))
        : Computation.constant(Library.constant(owner.type(), name));
  }

  private Computation reference(MemberReferenceTree tree) {
    Computation qualifier = receiver(tree.getQualifierExpression());
    String name = tree.getName().toString().replace("<init>", Library.NEW);
    return new Computation(
        Closure.class,
        frame -> {
          Object owner = qualifier.on(frame);
          return new Closure(
              arguments ->
                  owner instanceof Class<?> type
                          && !name.equals(Library.NEW)
                          && !Library.hasStatic(type, name, arguments)
                      ? Library.call(
                          machine,
                          type.cast(arguments[0]),
                          name,
                          Arrays.copyOfRange(arguments, 1, arguments.length))
                      : Library.call(machine, owner, name, arguments));
        });
  }
}
