package dev.birdie.worker.guard;

import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** An entry's parsed classes, and where their references lead once inheritance is followed. */
final class EntryClasses {
  private final Map<String, ClassNode> classes = new LinkedHashMap<>();
  private final Set<String> declared = new HashSet<>();
  private final Map<String, Set<String>> supertypes = new HashMap<>();

  EntryClasses(Map<String, byte[]> classFiles) {
    for (byte[] classFile : new TreeMap<>(classFiles).values()) {
      ClassNode node = new ClassNode();
      new ClassReader(classFile).accept(node, 0);
      classes.put(node.name, node);
      for (MethodNode method : node.methods) {
        declared.add(key(node.name, method.name, method.desc));
      }
      for (FieldNode field : node.fields) {
        declared.add(key(node.name, field.name, field.desc));
      }
    }
  }

  Collection<ClassNode> all() {
    return classes.values();
  }

  @Nullable ClassNode get(String name) {
    return classes.get(name);
  }

  /** Returns the type, the entry's own types above it, and the foreign types right above those. */
  Set<String> supertypes(String name) {
    Set<String> found = supertypes.get(name);
    if (found == null) {
      found = new LinkedHashSet<>();
      found.add(name);
      ClassNode node = classes.get(name);
      if (node != null) {
        found.addAll(supertypes(node.superName));
        for (String implemented : node.interfaces) {
          found.addAll(supertypes(implemented));
        }
      }
      supertypes.put(name, found);
    }
    return found;
  }

  /** Returns the entry's class that declares a field which is used through {@code owner}. */
  @Nullable ClassNode declarerOf(String owner, String name, String descriptor) {
    for (String supertype : supertypes(owner)) {
      if (declared.contains(key(supertype, name, descriptor))) {
        return classes.get(supertype);
      }
    }
    return null;
  }

  /** Returns the reference under the name of the type that declares it; null if it is our own. */
  @Nullable Reference foreign(Reference reference) {
    for (ClassNode node = classes.get(reference.owner());
        node != null;
        node = classes.get(node.superName)) {
      if (declares(node.name, reference)) {
        return null;
      }
    }
    for (Class<?> type : jdkSupertypes(reference)) {
      if (declares(type, reference)) {
        return reference.withOwner(Type.getInternalName(type));
      }
    }
    for (String supertype : supertypes(reference.owner())) {
      if (declares(supertype, reference)) {
        return null;
      }
    }
    return reference;
  }

  /** Returns whether the JDK member that the reference reaches, or one it overrides, is listed. */
  boolean isListed(Reference reference, Allowlist list) {
    for (Class<?> type : jdkSupertypes(reference)) {
      if (declares(type, reference)) {
        boolean listed = list.lists(reference.withOwner(Type.getInternalName(type)));
        if (listed || !reference.isInstanceMethod()) {
          return listed;
        }
      }
    }
    return false;
  }

  private List<Class<?>> jdkSupertypes(Reference reference) {
    String owner = reference.owner().startsWith("[") ? "java/lang/Object" : reference.owner();
    List<Class<?>> roots = new ArrayList<>();
    for (String supertype : supertypes(owner)) {
      Class<?> root = classes.containsKey(supertype) ? null : JdkType.find(supertype);
      if (root != null) {
        roots.add(root);
      }
    }
    return roots.isEmpty() ? roots : JdkType.lineage(roots);
  }

  private static boolean declares(Class<?> type, Reference reference) {
    Member member = JdkType.of(type).declaration(reference);
    if (member == null) {
      return false;
    }
    boolean isNeverInherited =
        reference.isConstructor()
            || (!reference.isField()
                && type.isInterface()
                && Modifier.isStatic(member.getModifiers()));
    return !isNeverInherited || Type.getInternalName(type).equals(reference.owner());
  }

  private boolean declares(String type, Reference reference) {
    return declared.contains(key(type, reference.name(), reference.descriptor()));
  }

  private static String key(String owner, String name, String descriptor) {
    return owner + '.' + name + '.' + descriptor;
  }
}
