package dev.birdie.worker.guard;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Turns a method reference into a lambda, so that its call can be rewritten like any other. */
final class MethodReferences {
  private static final int TARGET = 1;

  private MethodReferences() {}

  /** Returns the method behind a lambda or method reference; null for any other call site. */
  static @Nullable Handle target(InvokeDynamicInsnNode site) {
    return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
        ? (Handle) site.bsmArgs[TARGET]
        : null;
  }

  /** Returns a static method that only calls the site's target. */
  static MethodNode lambdaFor(InvokeDynamicInsnNode site, Handle target, String name) {
    Reference call = Reference.of(target);
    List<Type> parameters = call.operands();
    // A static method must take captured values at exactly their captured types.
    Type[] captured = Type.getArgumentTypes(site.desc);
    for (int i = 0; i < captured.length; i++) {
      parameters.set(i, captured[i]);
    }
    Type result = call.isConstructor() ? Type.getObjectType(call.owner()) : call.result();
    MethodNode lambda =
        new MethodNode(
            Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
            name,
            Type.getMethodDescriptor(result, parameters.toArray(new Type[0])),
            null,
            null);
    if (call.isConstructor()) {
      lambda.visitTypeInsn(Opcodes.NEW, call.owner());
      lambda.visitInsn(Opcodes.DUP);
    }
    int slot = 0;
    for (Type parameter : parameters) {
      lambda.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
      slot += parameter.getSize();
    }
    lambda.visitMethodInsn(
        call.opcode(), call.owner(), call.name(), call.descriptor(), target.isInterface());
    lambda.visitInsn(result.getOpcode(Opcodes.IRETURN));
    lambda.visitMaxs(slot + 2, slot);
    return lambda;
  }

  /** Adds the lambda to the class and makes it the site's target. */
  static void retarget(InvokeDynamicInsnNode site, ClassNode owner, MethodNode lambda) {
    owner.methods.add(lambda);
    boolean inInterface = (owner.access & Opcodes.ACC_INTERFACE) != 0;
    site.bsmArgs = site.bsmArgs.clone();
    site.bsmArgs[TARGET] =
        new Handle(Opcodes.H_INVOKESTATIC, owner.name, lambda.name, lambda.desc, inInterface);
  }
}
