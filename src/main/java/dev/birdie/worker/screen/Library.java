package dev.birdie.worker.screen;

import com.google.common.primitives.Primitives;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of the JDK that interpreted code may call: values, collections and streams. */
final class Library {
  static final String NEW = "new";

  /** A value is seen as the first of these that it is an instance of. */
  private static final Map<String, Class<?>> CLASSES =
      load(
          "lang: String StringBuilder StringBuffer Integer Long Double Float Short Byte Character",
          "lang: Boolean Math",
          "math: BigInteger BigDecimal",
          "util.stream: IntStream LongStream DoubleStream Stream Collectors",
          "util: Stack ArrayList LinkedList ArrayDeque TreeSet HashSet TreeMap HashMap List Set Map",
          "util: Collection Arrays Collections Scanner IntSummaryStatistics",
          "util: Optional OptionalInt OptionalLong OptionalDouble");

  /** Only for the objects of a {@link Machine}; naming them would open files. */
  private static final List<Class<?>> STREAMS =
      List.of(java.io.PrintStream.class, java.io.ByteArrayInputStream.class);

  private static final Set<String> BARRED =
      Set.of("getClass wait close random shuffle intern getInteger getLong getBoolean".split(" "));

  /** Their work grows with a number that they are given. */
  private static final Set<String> GROWING =
      Set.of(
          "repeat indent setLength range rangeClosed copyOf copyOfRange nCopies shiftLeft setBit"
              .split(" "));

  private static final int BOXING = 10;
  private static final int SPREADING = 1000;
  private static final int NEVER = 1 << 20;
  private static final Map<Lookup, Optional<Executable>> FOUND = new ConcurrentHashMap<>();
  private static final Map<Class<?>, Class<?>> VIEWS = new ConcurrentHashMap<>();

  /** Stands for {@code null}, which is of use only as an argument. */
  enum Absent {
    NULL
  }

  private record Lookup(Class<?> owner, String name, List<Class<?>> arguments) {}

  private Library() {}

  static Optional<Class<?>> named(String simpleName) {
    return Optional.ofNullable(CLASSES.get(simpleName));
  }

  /** What a call gives, as far as these static types tell. */
  static Class<?> resultOf(Class<?> owner, String name, List<Class<?>> arguments) {
    return find(owner, name, arguments.stream().<Class<?>>map(BoxedMath::unboxed).toList())
        .filter(found -> !arguments.contains(Object.class))
        .<Class<?>>map(found -> found instanceof Method method ? method.getReturnType() : owner)
        .orElse(Object.class);
  }

  static boolean hasStatic(Class<?> owner, String name, Object[] arguments) {
    return find(owner, name, typesOf(arguments))
        .filter(found -> Modifier.isStatic(found.getModifiers()))
        .isPresent();
  }

  /** The {@code receiver} of a static method or a constructor is its class. */
  static Object call(Machine machine, Object receiver, String name, Object[] arguments) {
    if (receiver.getClass().isArray() && name.equals("clone")) {
      return copy(receiver);
    }
    Class<?> owner =
        receiver instanceof Class<?> type
            ? type
            : VIEWS.computeIfAbsent(receiver.getClass(), Library::viewOf);
    if (owner == Object.class || BARRED.contains(name) || name.startsWith("parallel")) {
      throw Halt.UNKNOWN;
    }
    Executable target = find(owner, name, typesOf(arguments)).orElseThrow(() -> Halt.WRONG);
    machine.spend(1);
    if (GROWING.contains(name) || (name.equals("pow") && owner != Math.class)) {
      for (Object argument : arguments) {
        machine.spend(argument instanceof Number size ? Math.abs(size.longValue() / 4) : 0);
      }
    }
    try {
      @Nullable Object[] given = adapt(target, arguments);
      if (target instanceof Method method) {
        Object result = method.invoke(receiver, given);
        return method.getReturnType() == void.class ? Flow.DONE : machine.made(known(result));
      }
      return ((Constructor<?>) target).newInstance(given);
    } catch (ReflectiveOperationException e) {
      throw e.getCause() instanceof Halt halt ? halt : Halt.WRONG;
    }
  }

  static Object constant(Class<?> owner, String name) {
    try {
      return known(owner.getField(name).get(null));
    } catch (ReflectiveOperationException e) {
      throw Halt.WRONG;
    }
  }

  static Object known(@Nullable Object value) {
    // A class stands for its static members, so none may be had as a value.
    if (value == null || value instanceof Class) {
      throw Halt.UNKNOWN;
    }
    return value;
  }

  static Object copy(Object array) {
    int length = Array.getLength(array);
    Object copy = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, length);
    return copy;
  }

  /** The type that a parameter with this value would be declared as. */
  static Class<?> typeOf(Object value) {
    Class<?> type = BoxedMath.unboxed(value.getClass());
    return type.isPrimitive() || type.isArray()
        ? type
        : VIEWS.computeIfAbsent(type, Library::viewOf);
  }

  private static List<Class<?>> typesOf(Object[] values) {
    List<Class<?>> types = new ArrayList<>(values.length);
    for (Object value : values) {
      types.add(BoxedMath.unboxed(value.getClass()));
    }
    return types;
  }

  private static Class<?> viewOf(Class<?> type) {
    return Stream.concat(CLASSES.values().stream(), STREAMS.stream())
        .filter(view -> view.isAssignableFrom(type))
        .findFirst()
        .orElse(Object.class);
  }

  private static Optional<Executable> find(Class<?> owner, String name, List<Class<?>> arguments) {
    return FOUND.computeIfAbsent(
        new Lookup(owner, name, arguments),
        key ->
            Stream.<Executable>of(name.equals(NEW) ? owner.getConstructors() : owner.getMethods())
                .filter(each -> name.equals(NEW) || each.getName().equals(name))
                .filter(each -> cost(each, arguments) < NEVER)
                .min(
                    Comparator.<Executable>comparingInt(each -> cost(each, arguments))
                        .thenComparing(Executable::isSynthetic)));
  }

  private static int cost(Executable target, List<Class<?>> arguments) {
    Class<?>[] parameters = target.getParameterTypes();
    int last = parameters.length - 1;
    boolean spreads = spreads(target, arguments);
    if (spreads ? arguments.size() < last : arguments.size() != parameters.length) {
      return NEVER;
    }
    int cost = spreads ? SPREADING : 0;
    for (int i = 0; i < arguments.size() && cost < NEVER; i++) {
      cost +=
          cost(
              arguments.get(i),
              spreads && i >= last ? parameters[last].getComponentType() : parameters[i]);
    }
    return cost;
  }

  private static int cost(Class<?> argument, Class<?> parameter) {
    if (argument == Absent.class) {
      return parameter.isPrimitive() ? NEVER : 0;
    }
    if (argument == Closure.class) {
      return parameter.isAnnotationPresent(FunctionalInterface.class) ? 0 : NEVER;
    }
    int steps = BoxedMath.widening(argument, parameter);
    if (steps >= 0) {
      return steps;
    }
    return !parameter.isAssignableFrom(Primitives.wrap(argument))
        ? NEVER
        : parameter == Object.class ? 2 * BOXING : BOXING;
  }

  private static boolean spreads(Executable target, List<Class<?>> arguments) {
    int count = target.getParameterCount();
    return target.isVarArgs()
        && (arguments.size() != count
            || !target.getParameterTypes()[count - 1].isAssignableFrom(arguments.get(count - 1)));
  }

  private static @Nullable Object[] adapt(Executable target, Object[] arguments) {
    Class<?>[] parameters = target.getParameterTypes();
    @Nullable Object[] given = Arrays.copyOf(arguments, parameters.length);
    if (target.isVarArgs() && spreads(target, typesOf(arguments))) {
      int last = parameters.length - 1;
      given[last] = Array.newInstance(parameters[last].getComponentType(), arguments.length - last);
      for (int i = last; i < arguments.length; i++) {
        Array.set(given[last], i - last, arguments[i]);
      }
    }
    for (int i = 0; i < given.length; i++) {
      given[i] =
          given[i] instanceof Closure closure
              ? closure.as(parameters[i])
              : given[i] == Absent.NULL ? null : given[i];
    }
    return given;
  }

  private static Map<String, Class<?>> load(String... lines) {
    Map<String, Class<?>> classes = new LinkedHashMap<>();
    for (String line : lines) {
      String[] words = line.split(":? ");
      for (int i = 1; i < words.length; i++) {
        classes.put(
            words[i], Class.forName(Object.class.getModule(), "java." + words[0] + "." + words[i]));
      }
    }
    return classes;
  }
}
