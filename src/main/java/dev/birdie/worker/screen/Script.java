package dev.birdie.worker.screen;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.birdie.worker.javac.Javac.Parsed;
import dev.birdie.worker.javac.Unit;
import dev.birdie.worker.screen.Computation.Evaluation;
import dev.birdie.worker.screen.Scope.Local;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A squeezed entry of any form, ready to run. Making or running one may throw a {@link Halt}. */
final class Script {
  private static final Pattern START =
      Pattern.compile("((?:import[^;]*;)*+)((?:[\\w$]+|\\([^()]*\\))->|[\\w.]+::)?");

  /** Is shown each expression, inner ones first, and may put another in its place. */
  interface Eavesdropper {
    Eavesdropper NONE = (tree, term, scope) -> term;

    Computation watch(ExpressionTree tree, Computation term, Scope scope);
  }

  private record OwnMethod(List<Local> parameters, Evaluation body) {}

  private final Machine machine;
  private final Scope scope = new Scope();
  private final Expressions expressions;
  private final List<Evaluation> initializers = new ArrayList<>();
  private final Map<String, MethodTree> declared = new LinkedHashMap<>();
  private final Map<String, OwnMethod> methods = new HashMap<>();
  private final Function<Object[], Object> entry;

  /** The {@code types} are those of the arguments that it will be given. */
  Script(Parsed parsed, List<Class<?>> types, Machine machine, Eavesdropper watcher) {
    this.machine = machine;
    expressions = new Expressions(watcher, this::call, scope, machine);
    if (!parsed.errors().isEmpty()) {
      throw Halt.WRONG;
    }
    List<? extends Tree> members = parsed.tree().getTypeDecls();
    while (members.size() == 1 && members.get(0) instanceof ClassTree type) {
      members = type.getMembers();
    }
    entry =
        members.size() == 1 && members.get(0) instanceof VariableTree holder
            ? lambda(holder.getInitializer(), types)
            : method(members, types.size());
  }

  /** What to parse a text as. Asking javac for its form would take longer than running it. */
  static Unit unitOf(String text) {
    Matcher start = START.matcher(text);
    return start.lookingAt() && start.group(2) != null
        ? Unit.wrapped(text, start.end(1), "Object $f=", ";")
        : Unit.members(text, start.end(1));
  }

  /** What it returns on a new instance; {@link Flow#DONE} if that is nothing. */
  Object run(Object[] arguments) {
    machine.fields = new Object[scope.fieldCount()];
    initializers.forEach(each -> each.on(new Object[scope.frameSize()]));
    return entry.apply(arguments);
  }

  /** A call of one of its own methods. */
  private Computation call(String name, List<Computation> arguments) {
    MethodTree method = declared.get(name);
    if (method == null) {
      throw name.length() > 1 ? Halt.UNKNOWN : Halt.WRONG;
    }
    return new Computation(
        scope.type(method.getReturnType()), frame -> invoke(name, Calls.values(arguments, frame)));
  }

  private Object invoke(String name, Object[] arguments) {
    OwnMethod method = methods.get(name);
    if (method == null || method.parameters.size() != arguments.length) {
      throw Halt.WRONG;
    }
    Object[] frame = new Object[scope.frameSize()];
    for (int i = 0; i < arguments.length; i++) {
      Local parameter = method.parameters.get(i);
      frame[parameter.slot] = BoxedMath.assign(arguments[i], parameter.type, false);
    }
    return machine.call(method.body, frame);
  }

  private Function<Object[], Object> lambda(ExpressionTree tree, List<Class<?>> types) {
    Computation function =
        tree instanceof LambdaExpressionTree lambda
            ? new Calls(expressions, scope, machine).lambda(lambda, types)
            : expressions.of(tree);
    List<Integer> stages = new ArrayList<>();
    Tree stage = tree;
    for (; stage instanceof LambdaExpressionTree lambda; stage = lambda.getBody()) {
      stages.add(lambda.getParameters().size());
    }
    if (stage instanceof MemberReferenceTree && stages.isEmpty()) {
      stages.add(types.size());
    }
    if (stages.stream().mapToInt(count -> count).sum() != types.size()) {
      throw Halt.WRONG;
    }
    return arguments -> {
      Object value = function.on(new Object[scope.frameSize()]);
      int used = 0;
      for (int count : stages) {
        value = ((Closure) value).body().apply(Arrays.copyOfRange(arguments, used, used + count));
        used += count;
      }
      return value;
    };
  }

  private Function<Object[], Object> method(List<? extends Tree> members, int arity) {
    for (Tree member : members) {
      if (!(member instanceof VariableTree)
          && !(member instanceof MethodTree method
              && method.getReturnType() != null
              && declared.put(method.getName().toString(), method) == null)) {
        throw Halt.UNKNOWN;
      }
    }
    for (Tree member : members) {
      if (member instanceof VariableTree field) {
        initializers.add(new Statements(expressions, void.class).declaration(field, true));
      }
    }
    declared.forEach((name, method) -> methods.put(name, prepare(method)));
    MethodTree main = declared.get("main");
    if (main != null) {
      return arguments -> invoke("main", Arrays.copyOf(arguments, main.getParameters().size()));
    }
    String name =
        declared.values().stream()
            .filter(method -> method.getParameters().size() == arity)
            .map(method -> method.getName().toString())
            .findFirst()
            .orElseThrow(() -> Halt.WRONG);
    return arguments -> invoke(name, arguments);
  }

  private OwnMethod prepare(MethodTree method) {
    int opened = scope.open();
    List<Local> parameters = new ArrayList<>();
    for (VariableTree parameter : method.getParameters()) {
      parameters.add(scope.declare(parameter.getName(), scope.type(parameter.getType()), false));
    }
    Evaluation body =
        new Statements(expressions, scope.type(method.getReturnType())).body(method.getBody());
    scope.close(opened);
    return new OwnMethod(parameters, body);
  }
}
