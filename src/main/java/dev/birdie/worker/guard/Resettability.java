package dev.birdie.worker.guard;

import dev.birdie.worker.protocol.EntryPoint;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Tells whether classes that are {@link ResetRewriter reset} act just as newly loaded ones would.
 */
final class Resettability {
  private static final Set<String> SHOW_METHODS =
      Set.of("getStackTrace", "getMethods", "getDeclaredMethods");

  private Resettability() {}

  /** Reflection would show the rewriting, and the common pool would not wait for an initializer. */
  static boolean isDefeatedBy(Reference member) {
    return member.owner().equals("java/lang/reflect/Field")
        || member.descriptor().contains("java/lang/reflect/Field")
        || SHOW_METHODS.contains(member.name())
        || member.name().startsWith("parallel")
        || member.name().endsWith("Async");
  }

  static boolean holds(EntryClasses classes) {
    for (ClassNode node : classes.all()) {
      boolean fits =
          isEnum(node)
              ? isInertEnum(node, classes)
              : !hasInitializer(node) || !startsWithASubtype(node, classes);
      if (!fits) {
        return false;
      }
    }
    return true;
  }

  /** The JDK keeps an enum's constants, and javac's own classes hold only constant tables. */
  static boolean isReset(ClassNode node) {
    return !isEnum(node) && (node.access & Opcodes.ACC_SYNTHETIC) == 0;
  }

  static boolean hasInitializer(ClassNode node) {
    for (MethodNode method : node.methods) {
      if (method.name.equals(EntryPoint.INITIALIZER)) {
        return true;
      }
    }
    return false;
  }

  static boolean isInterface(ClassNode node) {
    return (node.access & Opcodes.ACC_INTERFACE) != 0;
  }

  private static boolean isEnum(ClassNode node) {
    return (node.access & Opcodes.ACC_ENUM) != 0;
  }

  /** Whether the JVM could initialise it for the sake of another class, a lambda's included. */
  private static boolean startsWithASubtype(ClassNode node, EntryClasses classes) {
    if (isInterface(node)) {
      return node.methods.stream()
          .anyMatch(method -> (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_ABSTRACT)) == 0);
    }
    for (ClassNode other : classes.all()) {
      if (node.name.equals(other.superName)) {
        return true;
      }
    }
    return false;
  }

  /** Its constants cannot change, and making them does nothing else. */
  private static boolean isInertEnum(ClassNode node, EntryClasses classes) {
    for (FieldNode field : node.fields) {
      boolean isValue = field.desc.length() == 1 || field.desc.equals("Ljava/lang/String;");
      boolean isOwn = (field.access & (Opcodes.ACC_ENUM | Opcodes.ACC_SYNTHETIC)) != 0;
      if (!isOwn && !(isValue && (field.access & Opcodes.ACC_FINAL) != 0)) {
        return false;
      }
    }
    for (MethodNode method : node.methods) {
      if (method.name.startsWith("<")) {
        for (AbstractInsnNode instruction : method.instructions) {
          if (!onlyMakesConstants(instruction, classes)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private static boolean onlyMakesConstants(AbstractInsnNode instruction, EntryClasses classes) {
    Reference use = Reference.of(instruction);
    if (use == null) {
      return !(instruction instanceof InvokeDynamicInsnNode);
    }
    ClassNode owner = classes.get(use.owner());
    return owner == null
        ? use.isConstructor() && use.owner().equals("java/lang/Enum")
        : isEnum(owner) && (use.isField() || use.isConstructor() || use.name().equals("$values"));
  }
}
