package dev.birdie.worker.guard;

import static dev.birdie.worker.guard.StandIns.SHIM;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A place where a call's operands can be changed on their way to it.
 *
 * <p>They pass through spare locals in code that has no branch, so the method's frames stay true.
 */
record Site(String className, int firstSpareLocal) {
  private static final Type ACCESS = Type.getObjectType(SHIM + "Access");

  /** Returns the call, with each path among its operands passed through a method of Redirect. */
  InsnList redirecting(Reference member, List<PathUse> uses, String redirect, MethodInsnNode call) {
    List<Type> operands = member.operands();
    InsnList code = store(operands);
    int lastPath = 0;
    for (int i = 0; i < operands.size(); i++) {
      code.add(load(operands, i));
      PathUse use = uses.get(i);
      if (use == PathUse.NONE) {
        continue;
      }
      if (use == PathUse.BY_MODE) {
        code.add(load(operands, i + 1));
        code.add(callStatic(ACCESS.getInternalName(), "of", ACCESS, operands.get(i + 1)));
      } else {
        code.add(
            new FieldInsnNode(
                Opcodes.GETSTATIC, ACCESS.getInternalName(), use.name(), ACCESS.getDescriptor()));
      }
      code.add(callStatic(SHIM + "Redirect", redirect, operands.get(i), operands.get(i), ACCESS));
      lastPath = i;
    }
    code.add(call);
    if (member.opcode() == Opcodes.INVOKESTATIC && member.result().equals(PathUse.PATH)) {
      // Files.write and its kin return their target, which must be the entry's own path.
      code.add(new InsnNode(Opcodes.POP));
      code.add(load(operands, lastPath));
    }
    return code;
  }

  /** Returns the call, with its first operand passed through a conversion. */
  InsnList convertingFirst(Reference member, MethodInsnNode conversion, MethodInsnNode call) {
    List<Type> operands = member.operands();
    List<Type> rest = operands.subList(1, operands.size());
    InsnList code = store(rest);
    code.add(conversion);
    for (int i = 0; i < rest.size(); i++) {
      code.add(load(rest, i));
    }
    code.add(call);
    return code;
  }

  private InsnList store(List<Type> operands) {
    InsnList code = new InsnList();
    for (int i = operands.size() - 1; i >= 0; i--) {
      code.add(new VarInsnNode(operands.get(i).getOpcode(Opcodes.ISTORE), slot(i)));
    }
    return code;
  }

  private VarInsnNode load(List<Type> operands, int index) {
    return new VarInsnNode(operands.get(index).getOpcode(Opcodes.ILOAD), slot(index));
  }

  /** Returns the local of an operand, leaving room for each to be a long. */
  int slot(int operand) {
    return firstSpareLocal + 2 * operand;
  }

  private static MethodInsnNode callStatic(
      String owner, String name, Type result, Type... parameters) {
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC, owner, name, Type.getMethodDescriptor(result, parameters));
  }
}
