package dev.birdie.worker;

import static java.util.Objects.requireNonNull;

import dev.birdie.source.Form;
import dev.birdie.worker.guard.EntryLoader;
import dev.birdie.worker.javac.NewerJava;
import dev.birdie.worker.protocol.EntryPoint;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds where compiled classes can be started, loading them but running none of their code. */
final class EntryPoints {
  private final Map<String, byte[]> classes;
  private final List<Class<?>> types = new ArrayList<>();

  /** Looks in the classes named, which javac lists in the order of the source. */
  EntryPoints(Map<String, byte[]> classes, Collection<String> names) {
    this.classes = classes;
    EntryLoader loader = new EntryLoader(classes);
    for (String name : names) {
      types.add(loader.uninitialised(name));
    }
    types.sort(Comparator.comparing(type -> !isTopLevel(type)));
  }

  /** The main methods that the launcher of a Java version accepts. */
  List<EntryPoint> mains(int release) {
    List<EntryPoint> points = new ArrayList<>();
    for (Class<?> type : types) {
      mainOf(type)
          .filter(main -> release >= NewerJava.COMPACT_SOURCE || isTraditional(main))
          .filter(main -> Modifier.isStatic(main.getModifiers()) || isConstructible(type))
          .ifPresent(main -> points.add(program(type, "main")));
    }
    return points;
  }

  List<EntryPoint> initializers() {
    return types.stream()
        .filter(EntryPoints::isTopLevel)
        .filter(
            type ->
                inSourceOrder(type).methods.stream()
                    .anyMatch(method -> method.name.equals(EntryPoint.INITIALIZER)))
        .map(type -> program(type, EntryPoint.INITIALIZER))
        .toList();
  }

  /** The methods of top-level classes, and the fields that hold functions. */
  List<EntryPoint> functions(Form form) {
    List<EntryPoint> points = new ArrayList<>();
    for (Class<?> type : types) {
      if (!isTopLevel(type)) {
        continue;
      }
      ClassNode node = inSourceOrder(type);
      for (MethodNode method : node.methods) {
        boolean enumSupport = type.isEnum() && method.name.matches("values|valueOf");
        if (!method.name.startsWith("<") && !enumSupport && isReachable(type, method.access)) {
          points.add(new EntryFunction(type, method.name + method.desc).describe(form));
        }
      }
      for (FieldNode field : node.fields) {
        EntryFunction function = new EntryFunction(type, field.name);
        if (isReachable(type, field.access) && function.isCallable()) {
          points.add(function.describe(form));
        }
      }
    }
    return points;
  }

  /** A class's own or inherited main method; one with arguments wins, as in the launcher. */
  static Optional<Method> mainOf(Class<?> type) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> each = type; each != null && each != Object.class; each = each.getSuperclass()) {
      methods.addAll(Arrays.asList(each.getDeclaredMethods()));
    }
    if (type.getInterfaces().length > 0) {
      methods.addAll(Arrays.asList(type.getMethods()));
    }
    Method withoutArguments = null;
    for (Method method : methods) {
      if (method.getName().equals("main")
          && method.getReturnType() == void.class
          && !Modifier.isPrivate(method.getModifiers())) {
        if (method.getParameterCount() == 1 && method.getParameterTypes()[0] == String[].class) {
          return Optional.of(method);
        }
        if (method.getParameterCount() == 0 && withoutArguments == null) {
          withoutArguments = method;
        }
      }
    }
    return Optional.ofNullable(withoutArguments);
  }

  private static EntryPoint program(Class<?> type, String member) {
    return new EntryPoint(Form.PROGRAM, type.getName(), member, List.of(), false, "");
  }

  private static boolean isTraditional(Method main) {
    int modifiers = main.getModifiers();
    return Modifier.isPublic(modifiers)
        && Modifier.isStatic(modifiers)
        && main.getParameterCount() == 1;
  }

  private static boolean isTopLevel(Class<?> type) {
    return type.getEnclosingClass() == null;
  }

  private static boolean isReachable(Class<?> type, int access) {
    return (access & Opcodes.ACC_SYNTHETIC) == 0
        && (Modifier.isStatic(access) || isConstructible(type));
  }

  private static boolean isConstructible(Class<?> type) {
    return !Modifier.isAbstract(type.getModifiers())
        && Arrays.stream(type.getDeclaredConstructors())
            .anyMatch(constructor -> constructor.getParameterCount() == 0);
  }

  /** Reflection lists members in no fixed order. */
  private ClassNode inSourceOrder(Class<?> type) {
    ClassNode node = new ClassNode();
    new ClassReader(requireNonNull(classes.get(type.getName())))
        .accept(node, ClassReader.SKIP_CODE);
    return node;
  }
}
