package dev.birdie.worker.guard;

import dev.birdie.worker.protocol.EntryPoint;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Takes the initialising of classes over from the JVM, so that it can be done again. Each
 * initializer becomes a method, which is called where the JVM would first have called it. The class
 * that a run starts in comes first of all, so its own uses need no such check.
 */
final class ResetRewriter {
  /** The method that runs a class's initializer, unless that has begun. */
  static final String ENSURE = "birdie-ensure";

  private static final String INITIALIZER = "birdie-initializer";
  private static final String HAS_BEGUN = "birdie-begun";
  private static final int ADDED = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

  private final EntryClasses classes;
  private final String first;
  private final Set<String> initialised = new HashSet<>();

  /** Takes the internal name of the class that a run starts in. */
  ResetRewriter(EntryClasses classes, String first) {
    this.classes = classes;
    this.first = first;
    for (ClassNode node : classes.all()) {
      if (Resettability.isReset(node) && Resettability.hasInitializer(node)) {
        initialised.add(node.name);
      }
    }
  }

  boolean checksAnyUse() {
    return initialised.size() > (initialised.contains(first) ? 1 : 0);
  }

  /** Returns the classes, which are changed in place, and any that now hold their fields. */
  List<ClassNode> rewrite() {
    List<ClassNode> all = new ArrayList<>(classes.all());
    for (ClassNode node : classes.all()) {
      for (MethodNode method : node.methods) {
        rewriteUses(node, method);
      }
    }
    for (ClassNode node : classes.all()) {
      if (initialised.contains(node.name)) {
        ClassNode home = node;
        if (Resettability.isInterface(node)) {
          home = new ClassNode();
          home.visit(
              node.version, Opcodes.ACC_PUBLIC, homeOf(node), null, "java/lang/Object", null);
          all.add(home);
        }
        free(node, home);
      }
    }
    return all;
  }

  /** An interface can have only final fields. */
  private static String homeOf(ClassNode node) {
    return Resettability.isInterface(node) ? node.name + "-fields" : node.name;
  }

  private static boolean isState(FieldNode field) {
    return (field.access & Opcodes.ACC_STATIC) != 0 && field.value == null;
  }

  private void rewriteUses(ClassNode node, MethodNode method) {
    InsnList code = method.instructions;
    for (AbstractInsnNode instruction : code.toArray()) {
      int opcode = instruction.getOpcode();
      if (instruction instanceof TypeInsnNode creation && opcode == Opcodes.NEW) {
        code.insert(creation, check(classes.get(creation.desc)));
      } else if (instruction instanceof FieldInsnNode use
          && (opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC)) {
        ClassNode declarer = classes.declarerOf(use.owner, use.name, use.desc);
        if (declarer != null && initialised.contains(declarer.name)) {
          code.insertBefore(use, check(declarer == node ? null : declarer));
          use.owner = homeOf(declarer);
        }
      }
    }
    // Checked here and not by its callers, since one of those may be the JDK.
    if (method.name.equals("<init>")
        || ((method.access & Opcodes.ACC_STATIC) != 0
            && !method.name.equals(EntryPoint.INITIALIZER))) {
      code.insert(check(node));
    }
  }

  private InsnList check(@Nullable ClassNode node) {
    InsnList code = new InsnList();
    if (node != null && initialised.contains(node.name) && !node.name.equals(first)) {
      code.add(
          new MethodInsnNode(
              Opcodes.INVOKESTATIC, node.name, ENSURE, "()V", Resettability.isInterface(node)));
    }
    return code;
  }

  private static void free(ClassNode node, ClassNode home) {
    for (FieldNode field : List.copyOf(node.fields)) {
      if (isState(field)) {
        field.access &= ~Opcodes.ACC_FINAL;
        node.fields.remove(field);
        home.fields.add(field);
      }
    }
    home.fields.add(new FieldNode(ADDED, HAS_BEGUN, "Z", null, null));
    for (MethodNode method : node.methods) {
      if (method.name.equals(EntryPoint.INITIALIZER)) {
        method.name = INITIALIZER;
        method.access = ADDED;
      }
    }
    node.methods.add(ensure(node, home.name));
  }

  /**
   * {@code if (!begun) try { begun = true; initializer(); } catch (Throwable t) { throw fail(); }}
   */
  private static MethodNode ensure(ClassNode node, String home) {
    MethodNode ensure = new MethodNode(ADDED, ENSURE, "()V", null, null);
    Label start = new Label();
    Label end = new Label();
    Label handler = new Label();
    ensure.visitTryCatchBlock(start, end, handler, null);
    ensure.visitFieldInsn(Opcodes.GETSTATIC, home, HAS_BEGUN, "Z");
    ensure.visitJumpInsn(Opcodes.IFNE, end);
    ensure.visitLabel(start);
    ensure.visitInsn(Opcodes.ICONST_1);
    ensure.visitFieldInsn(Opcodes.PUTSTATIC, home, HAS_BEGUN, "Z");
    ensure.visitMethodInsn(
        Opcodes.INVOKESTATIC, node.name, INITIALIZER, "()V", Resettability.isInterface(node));
    ensure.visitLabel(end);
    ensure.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
    ensure.visitInsn(Opcodes.RETURN);
    ensure.visitLabel(handler);
    ensure.visitFrame(Opcodes.F_SAME1, 0, null, 1, new Object[] {"java/lang/Throwable"});
    ensure.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        StandIns.SHIM + "World",
        "failInitializer",
        "()Ljava/lang/Error;",
        false);
    ensure.visitInsn(Opcodes.ATHROW);
    ensure.visitMaxs(2, 0);
    return ensure;
  }
}
