package dev.birdie.worker.guard;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A use of a field, method or constructor, as the instruction that makes it. */
record Reference(int opcode, String owner, String name, String descriptor) {
  static @Nullable Reference of(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return new Reference(call.getOpcode(), call.owner, call.name, call.desc);
    }
    if (instruction instanceof FieldInsnNode field) {
      return new Reference(field.getOpcode(), field.owner, field.name, field.desc);
    }
    return null;
  }

  static Reference of(Handle handle) {
    int opcode =
        switch (handle.getTag()) {
          case Opcodes.H_GETFIELD -> Opcodes.GETFIELD;
          case Opcodes.H_GETSTATIC -> Opcodes.GETSTATIC;
          case Opcodes.H_PUTFIELD -> Opcodes.PUTFIELD;
          case Opcodes.H_PUTSTATIC -> Opcodes.PUTSTATIC;
          case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
          case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
          case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
          default -> Opcodes.INVOKESPECIAL;
        };
    return new Reference(opcode, handle.getOwner(), handle.getName(), handle.getDesc());
  }

  static Reference of(Member member) {
    boolean isStatic = Modifier.isStatic(member.getModifiers());
    int call = isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
    int read = isStatic ? Opcodes.GETSTATIC : Opcodes.GETFIELD;
    return new Reference(
        member instanceof Field ? read : call,
        Type.getInternalName(member.getDeclaringClass()),
        member instanceof Constructor ? "<init>" : member.getName(),
        JdkType.descriptor(member));
  }

  Reference withOwner(String newOwner) {
    return new Reference(opcode, newOwner, name, descriptor);
  }

  boolean isField() {
    return descriptor.charAt(0) != '(';
  }

  boolean isConstructor() {
    return name.equals("<init>");
  }

  boolean isInstanceMethod() {
    return !isField() && !isConstructor() && opcode != Opcodes.INVOKESTATIC;
  }

  /** Returns the types that a call takes: its receiver, unless that is new, and its arguments. */
  List<Type> operands() {
    List<Type> operands = new ArrayList<>();
    if (isInstanceMethod()) {
      operands.add(Type.getObjectType(owner));
    }
    if (!isField()) {
      Collections.addAll(operands, Type.getArgumentTypes(descriptor));
    }
    return operands;
  }

  Type result() {
    return isField() ? Type.getType(descriptor) : Type.getReturnType(descriptor);
  }

  /** Returns the name that a person would write. */
  String readable() {
    String type = owner.replace('/', '.');
    if (!isConstructor()) {
      return type + "." + name;
    }
    return "new " + type + parameters();
  }

  /** Returns the parameters' simple names, as in {@code (String,int[])}. */
  String parameters() {
    StringBuilder text = new StringBuilder("(");
    for (Type parameter : Type.getArgumentTypes(descriptor)) {
      String type = parameter.getClassName();
      text.append(text.length() == 1 ? "" : ",").append(type.substring(type.lastIndexOf('.') + 1));
    }
    return text.append(')').toString();
  }
}
