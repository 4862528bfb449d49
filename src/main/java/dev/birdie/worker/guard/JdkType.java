package dev.birdie.worker.guard;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** A class of the running JDK, never initialised, with the members that an entry could name. */
final class JdkType {
  private static final Map<String, JdkType> KNOWN = new ConcurrentHashMap<>();

  private final Class<?> type;
  private final String name;
  private final Map<String, List<Member>> members = new HashMap<>();

  private JdkType(Class<?> type) {
    this.type = type;
    this.name = Type.getInternalName(type);
    index(type.getDeclaredMethods());
    index(type.getDeclaredConstructors());
    index(type.getDeclaredFields());
  }

  /** Returns the JDK's class of this internal name, if it has one. */
  static @Nullable Class<?> find(String name) {
    JdkType known = KNOWN.get(name);
    try {
      return known != null
          ? known.type
          : Class.forName(name.replace('/', '.'), false, ClassLoader.getPlatformClassLoader());
    } catch (ClassNotFoundException e) {
      return null;
    }
  }

  static JdkType of(Class<?> type) {
    JdkType known = KNOWN.get(Type.getInternalName(type));
    if (known == null) {
      known = new JdkType(type);
      KNOWN.put(known.name, known);
    }
    return known;
  }

  /** Returns the types and their supertypes in the order of a method search: classes first. */
  static List<Class<?>> lineage(List<Class<?>> types) {
    Set<Class<?>> classes = new LinkedHashSet<>();
    Set<Class<?>> interfaces = new LinkedHashSet<>();
    List<Class<?>> queue = new ArrayList<>(types);
    for (int i = 0; i < queue.size(); i++) {
      Class<?> type = queue.get(i);
      if ((type.isInterface() ? interfaces : classes).add(type)) {
        if (type.getSuperclass() != null) {
          queue.add(type.getSuperclass());
        }
        queue.addAll(List.of(type.getInterfaces()));
      }
    }
    classes.add(Object.class);
    classes.addAll(interfaces);
    return new ArrayList<>(classes);
  }

  /** Returns the members that this type itself declares under a bytecode name. */
  List<Member> named(String memberName) {
    return members.getOrDefault(memberName, List.of());
  }

  /** Returns this type's own declaration of the member, whatever a method's return type. */
  @Nullable Member declaration(Reference reference) {
    String wanted = reference.descriptor();
    String prefix = reference.isField() ? wanted : wanted.substring(0, wanted.indexOf(')') + 1);
    for (Member member : named(reference.name())) {
      if (descriptor(member).startsWith(prefix)) {
        return member;
      }
    }
    return null;
  }

  static String descriptor(Member member) {
    if (member instanceof Method method) {
      return Type.getMethodDescriptor(method);
    }
    return member instanceof Field field
        ? Type.getDescriptor(field.getType())
        : Type.getConstructorDescriptor((Constructor<?>) member);
  }

  private void index(Member[] declared) {
    for (Member member : declared) {
      if ((member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
          && !member.isSynthetic()) {
        String key = member instanceof Constructor ? "<init>" : member.getName();
        List<Member> overloads = members.get(key);
        if (overloads == null) {
          overloads = new ArrayList<>(2);
          members.put(key, overloads);
        }
        overloads.add(member);
      }
    }
  }
}
