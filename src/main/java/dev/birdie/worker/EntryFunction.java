package dev.birdie.worker;

import static java.util.Objects.requireNonNull;

import com.google.common.reflect.TypeToken;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.EntryPoint;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A method or a field, and the curried functions that it leads to, as one function. */
final class EntryFunction {
  /** A function type may return itself. */
  private static final int MAX_STAGES = 16;

  private final Class<?> owner;
  private final String memberName;
  private final Member member;
  private final List<Method> stages = new ArrayList<>();
  private final List<String> parameterTypes = new ArrayList<>();

  /** Takes a field's name, or a method's name and descriptor. */
  EntryFunction(Class<?> owner, String memberName) {
    this.owner = owner;
    this.memberName = memberName;
    member = find(owner, memberName);
    ((AccessibleObject) member).setAccessible(true);
    Type result =
        member instanceof Method method
            ? addStage(owner, method)
            : ((Field) member).getGenericType();
    for (Optional<Method> next = functionalMethod(result);
        next.isPresent() && stages.size() < MAX_STAGES;
        next = functionalMethod(result)) {
      next.get().setAccessible(true);
      result = addStage(result, next.get());
    }
  }

  boolean isCallable() {
    return !stages.isEmpty();
  }

  EntryPoint describe(Form form) {
    boolean returnsValue = stages.get(stages.size() - 1).getReturnType() != void.class;
    StringBuilder syntax =
        new StringBuilder(
            Modifier.isStatic(member.getModifiers())
                ? owner.getName()
                : "new " + owner.getName() + "()");
    syntax.append(member instanceof Field ? "." + memberName : "");
    for (Method stage : stages) {
      String holes = String.join(", ", Collections.nCopies(stage.getParameterCount(), "%s"));
      syntax.append('.').append(stage.getName()).append('(').append(holes).append(')');
    }
    return new EntryPoint(
        form, owner.getName(), memberName, parameterTypes, returnsValue, syntax.toString());
  }

  /** The object that the first stage is called on, which holds any state between calls. */
  @Nullable Object newReceiver() throws ReflectiveOperationException {
    Object instance = Modifier.isStatic(member.getModifiers()) ? null : Invoker.construct(owner);
    if (member instanceof Field field) {
      return field.get(instance);
    }
    return makesLambda() ? ((Method) member).invoke(instance) : instance;
  }

  /** The wrapper's method stands for a field: it is called once, and not for each input. */
  private boolean makesLambda() {
    return owner.getName().startsWith(EntryPoint.WRAPPER)
        && memberName.startsWith(EntryPoint.LAMBDA_FACTORY + "()")
        && stages.size() > 1;
  }

  @Nullable Object call(@Nullable Object receiver, @Nullable Object[] arguments)
      throws ReflectiveOperationException {
    Object value = receiver;
    int used = 0;
    for (Method stage : stages.subList(makesLambda() ? 1 : 0, stages.size())) {
      int end = used + stage.getParameterCount();
      value = stage.invoke(value, Arrays.copyOfRange(arguments, used, end));
      used = end;
    }
    return value;
  }

  private Type addStage(Type context, Method method) {
    stages.add(method);
    for (Type parameter : method.getGenericParameterTypes()) {
      parameterTypes.add(resolve(context, parameter).getTypeName());
    }
    if (method.isVarArgs()) {
      int last = parameterTypes.size() - 1;
      parameterTypes.set(last, parameterTypes.get(last).replaceFirst("\\[]$", "..."));
    }
    return resolve(context, method.getGenericReturnType());
  }

  private static Type resolve(Type context, Type type) {
    Type resolved =
        context instanceof Class ? type : TypeToken.of(context).resolveType(type).getType();
    return resolved instanceof TypeVariable<?> variable ? variable.getBounds()[0] : resolved;
  }

  private static Optional<Method> functionalMethod(Type type) {
    Class<?> raw = type instanceof Class<?> plain ? plain : TypeToken.of(type).getRawType();
    // Iterable and Comparable have one method too, but a value of those types is an answer.
    boolean isEntrys = raw.getClassLoader() != null;
    if (!raw.isInterface() || !(isEntrys || raw.isAnnotationPresent(FunctionalInterface.class))) {
      return Optional.empty();
    }
    List<Method> methods =
        Arrays.stream(raw.getMethods())
            .filter(method -> Modifier.isAbstract(method.getModifiers()))
            .toList();
    return methods.size() == 1 ? Optional.of(methods.get(0)) : Optional.empty();
  }

  private static Member find(Class<?> owner, String name) {
    Member found = null;
    for (Method method : owner.getDeclaredMethods()) {
      if (name.equals(method.getName() + org.objectweb.asm.Type.getMethodDescriptor(method))) {
        found = method;
      }
    }
    for (Field field : owner.getDeclaredFields()) {
      if (name.equals(field.getName())) {
        found = field;
      }
    }
    return requireNonNull(found, name);
  }
}
