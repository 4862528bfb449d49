package dev.birdie.hunt;

import dev.birdie.judge.Contender;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells from its bytecode whether an entry may answer one input in more than one way. */
final class Chance {
  private static final List<String> OWNERS =
      List.of("Random", "java/time/", "Date", "Calendar", "UUID", "Identity", "Weak");
  private static final Set<String> METHODS =
      Set.of(
          "random",
          "shuffle",
          "nanoTime",
          "currentTimeMillis",
          "hash",
          "hashCode",
          "identityHashCode",
          "toIdentityString");

  private Chance() {}

  /** An identity hash can also come by way of a string or a map, which only repeats reveal. */
  static boolean mayAffect(Contender contender) {
    return contender.job().needsFreshLane()
        || contender.canRemember()
        || contender.job().program().classes().values().stream().anyMatch(Chance::isIn);
  }

  private static boolean isIn(byte[] classFile) {
    ClassNode node = new ClassNode();
    new ClassReader(classFile).accept(node, ClassReader.SKIP_DEBUG);
    for (MethodNode method : node.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (isIn(instruction)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isIn(AbstractInsnNode instruction) {
    if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      return List.of(dynamic.bsmArgs).stream()
          .anyMatch(each -> each instanceof Handle to && isSource(to.getOwner(), to.getName()));
    }
    return instruction instanceof MethodInsnNode call && isSource(call.owner, call.name);
  }

  private static boolean isSource(String owner, String method) {
    return METHODS.contains(method) || OWNERS.stream().anyMatch(owner::contains);
  }
}
