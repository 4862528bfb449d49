package dev.birdie.worker.instrument;

import com.google.common.collect.Maps;
import dev.birdie.worker.protocol.Program;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.LocalVariablesSorter;

/**
 * Makes each call of a method throw after so many turns of its loops. Deleting code often leaves an
 * endless loop, and this ends it in microseconds, where a time limit would cost the worker its
 * life. The count is a local variable, so the program gains no state.
 */
public final class LoopLimit {
  private LoopLimit() {}

  /** The program's classes, limited if it asks for that. */
  public static Map<String, byte[]> classesOf(Program program) {
    int turns = program.loopLimit();
    return turns == 0
        ? program.classes()
        : new LinkedHashMap<>(Maps.transformValues(program.classes(), file -> limit(file, turns)));
  }

  private static byte[] limit(byte[] classFile, int turns) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    ClassVisitor limiter =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String type, String signature, String[] thrown) {
            MethodVisitor next = super.visitMethod(access, name, type, signature, thrown);
            return new Countdown(access, type, next, turns);
          }
        };
    new ClassReader(classFile).accept(limiter, ClassReader.EXPAND_FRAMES);
    try {
      return writer.toByteArray();
    } catch (MethodTooLargeException | ClassTooLargeException e) {
      // The time limit still ends it.
      return classFile;
    }
  }

  /** Counts down to the least int at every backward jump; one step further overflows. */
  private static final class Countdown extends LocalVariablesSorter {
    private final Set<Label> behind = new HashSet<>();
    private final int turns;
    private int counter;

    Countdown(int access, String type, MethodVisitor next, int turns) {
      super(Opcodes.ASM9, access, type, next);
      this.turns = turns;
    }

    @Override
    public void visitCode() {
      super.visitCode();
      counter = newLocal(Type.INT_TYPE);
      mv.visitLdcInsn(Integer.MIN_VALUE + turns);
      mv.visitVarInsn(Opcodes.ISTORE, counter);
    }

    @Override
    public void visitLabel(Label label) {
      behind.add(label);
      super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      if (behind.contains(target)) {
        mv.visitVarInsn(Opcodes.ILOAD, counter);
        mv.visitMethodInsn(
            Opcodes.INVOKESTATIC, "java/lang/Math", Program.LOOP_COUNTER, "(I)I", false);
        mv.visitVarInsn(Opcodes.ISTORE, counter);
      }
      super.visitJumpInsn(opcode, target);
    }
  }
}
