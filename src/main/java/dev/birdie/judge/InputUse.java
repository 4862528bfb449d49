package dev.birdie.judge;

import dev.birdie.worker.protocol.Program;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Recognises code that cannot see its input, and so runs alike under every convention. */
final class InputUse {
  private InputUse() {}

  static boolean isBlind(Program program) {
    if (program.inspection().readsStdin() || program.inspection().opensFiles()) {
      return false;
    }
    for (byte[] classFile : program.classes().values()) {
      ClassNode type = new ClassNode();
      new ClassReader(classFile).accept(type, ClassReader.SKIP_DEBUG);
      if (type.methods.stream().anyMatch(method -> mayUseAParameter(type, method))) {
        return false;
      }
    }
    return true;
  }

  private static boolean mayUseAParameter(ClassNode type, MethodNode method) {
    int first = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
    // ASM counts a receiver whether or not there is one.
    int end = first + (Type.getArgumentsAndReturnSizes(method.desc) >> 2) - 1;
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof VarInsnNode local && local.var >= first && local.var < end) {
        return true;
      }
      // A method reference hands its parameters to code that is not the entry's.
      if (instruction instanceof InvokeDynamicInsnNode dynamic) {
        for (Object argument : dynamic.bsmArgs) {
          if (argument instanceof Handle target && !target.getOwner().equals(type.name)) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
