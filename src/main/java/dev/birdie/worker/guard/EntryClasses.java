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

  /** Returns the reference under the name of the type that declares it; null if it is our own. */
  @Nullable Reference foreign(Reference reference) {
    for (ClassNode node = classes.get(reference.owner());
        node != null;
        node = classes.get(node.superName)) {
      if (declares(node.name, reference)) {
        return null;
      }
    }
    List<Reference> declarations = jdkDeclarations(reference);
    if (!declarations.isEmpty()) {
      return declarations.get(0);
    }
    for (String supertype : supertypes(reference.owner())) {
      if (declares(supertype, reference)) {
        return null;
      }
    }
    return reference;
  }

  /** Returns the JDK's declaration that the reference reaches, then those that it overrides. */
  List<Reference> jdkDeclarations(Reference reference) {
    String owner = reference.owner().startsWith("[") ? "java/lang/Object" : reference.owner();
    List<Class<?>> roots = new ArrayList<>();
    for (String supertype : supertypes(owner)) {
      Class<?> root = classes.containsKey(supertype) ? null : JdkType.find(supertype);
      if (root != null) {
        roots.add(root);
      }
    }
    List<Reference> declarations = new ArrayList<>();
    for (Class<?> type : roots.isEmpty() ? roots : JdkType.lineage(roots)) {
      JdkType jdkType = JdkType.of(type);
      Member member = jdkType.declaration(reference);
      if (member != null && (jdkType.name().equals(owner) || isInherited(member, reference))) {
        declarations.add(reference.withOwner(jdkType.name()));
        if (!reference.isInstanceMethod()) {
          break;
        }
      }
    }
    return declarations;
  }

  /** Returns whether this is a primitive, one of our types, or an array of either. */
  boolean owns(Type type) {
    Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
    return element.getSort() != Type.OBJECT || classes.containsKey(element.getInternalName());
  }

  private static boolean isInherited(Member member, Reference reference) {
    boolean isStaticInInterface =
        member.getDeclaringClass().isInterface() && Modifier.isStatic(member.getModifiers());
    return reference.isField() || !(reference.isConstructor() || isStaticInInterface);
  }

  private boolean declares(String type, Reference reference) {
    return declared.contains(key(type, reference.name(), reference.descriptor()));
  }

  private static String key(String owner, String name, String descriptor) {
    return owner + '.' + name + '.' + descriptor;
  }
}
