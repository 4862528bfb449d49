package dev.birdie.worker.guard;

import dev.birdie.worker.shim.Unwinding;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Keeps catch and finally blocks from running after an exit, and has them note what they meet. */
final class Handlers {
  private static final String UNWINDING = StandIns.SHIM + "Unwinding";
  private static final String PENDING_TYPE = "L" + UNWINDING + ";";
  private static final String OVERFLOW = "java/lang/VirtualMachineError";
  private static final int[] UNLOCK_AND_RETHROW = {
    Opcodes.ASTORE, Opcodes.ALOAD, Opcodes.MONITOREXIT, Opcodes.ALOAD, Opcodes.ATHROW
  };

  private Handlers() {}

  /** Guards the method's handlers, and returns whether it had any to guard. */
  static boolean guard(MethodNode method) {
    Set<LabelNode> handlers = new HashSet<>();
    InsnList code = method.instructions;
    for (Iterator<TryCatchBlockNode> blocks = method.tryCatchBlocks.iterator();
        blocks.hasNext(); ) {
      TryCatchBlockNode block = blocks.next();
      if (onlyUnlocks(block.handler)) {
        continue;
      }
      handlers.add(block.handler);
      // javac lets a finally handler cover its own first instruction: a throw there would spin.
      int handler = code.indexOf(block.handler);
      if (block.start == block.handler) {
        blocks.remove();
      } else if (code.indexOf(block.start) < handler && handler < code.indexOf(block.end)) {
        block.end = block.handler;
      }
    }
    for (LabelNode handler : handlers) {
      AbstractInsnNode node = handler;
      while (!(node instanceof FrameNode)) {
        node = node.getNext();
      }
      code.insert(node, prologue(((FrameNode) node).stack.get(0)));
    }
    method.maxStack = Math.max(method.maxStack, 3);
    return !handlers.isEmpty();
  }

  /** Recognises the end of a synchronized block, which must still release its monitor. */
  private static boolean onlyUnlocks(LabelNode handler) {
    AbstractInsnNode node = handler;
    for (int opcode : UNLOCK_AND_RETHROW) {
      do {
        node = node.getNext();
      } while (node.getOpcode() < 0);
      if (node.getOpcode() != opcode) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns {@code if (--catchesLeft == 0) pending = INSTANCE; if (pending != null) throw pending;
   * if (isGrave(caught)) { isInDoubt = true; pending = onDoubt; }}, and that check of {@code
   * pending} again.
   */
  private static InsnList prologue(Object caughtType) {

    LabelNode counted = new LabelNode();
    InsnList code = new InsnList();
    code.add(new FieldInsnNode(Opcodes.GETSTATIC, UNWINDING, "catchesLeft", "I"));
    for (int opcode : new int[] {Opcodes.ICONST_1, Opcodes.ISUB, Opcodes.DUP}) {
      code.add(new InsnNode(opcode));
    }
    code.add(new FieldInsnNode(Opcodes.PUTSTATIC, UNWINDING, "catchesLeft", "I"));
    code.add(new JumpInsnNode(Opcodes.IFNE, counted));
    code.add(new FieldInsnNode(Opcodes.GETSTATIC, UNWINDING, "INSTANCE", PENDING_TYPE));
    code.add(new FieldInsnNode(Opcodes.PUTSTATIC, UNWINDING, "pending", PENDING_TYPE));
    code.add(throwIfEnded(counted, caughtType));
    LabelNode harmless = new LabelNode();
    code.add(new InsnNode(Opcodes.ICONST_0));
    for (Class<?> grave : Unwinding.GRAVE) {
      code.add(new InsnNode(Opcodes.SWAP));
      code.add(new InsnNode(Opcodes.DUP_X1));
      code.add(new TypeInsnNode(Opcodes.INSTANCEOF, Type.getInternalName(grave)));
      code.add(new InsnNode(Opcodes.IOR));
    }
    code.add(new JumpInsnNode(Opcodes.IFEQ, harmless));
    code.add(doubt());
    code.add(throwIfEnded(harmless, caughtType));
    // The handler's first instruction may have a frame of its own.
    code.add(new InsnNode(Opcodes.NOP));
    return code;
  }

  private static InsnList throwIfEnded(LabelNode start, Object caughtType) {
    LabelNode running = new LabelNode();
    InsnList code = new InsnList();
    code.add(start);
    code.add(new FrameNode(Opcodes.F_SAME1, 0, null, 1, new Object[] {caughtType}));
    code.add(new FieldInsnNode(Opcodes.GETSTATIC, UNWINDING, "pending", PENDING_TYPE));
    code.add(new JumpInsnNode(Opcodes.IFNULL, running));
    code.add(new FieldInsnNode(Opcodes.GETSTATIC, UNWINDING, "pending", PENDING_TYPE));
    code.add(new InsnNode(Opcodes.ATHROW));
    code.add(running);
    code.add(new FrameNode(Opcodes.F_SAME1, 0, null, 1, new Object[] {caughtType}));
    return code;
  }

  private static InsnList doubt() {
    InsnList code = new InsnList();
    code.add(new InsnNode(Opcodes.ICONST_1));
    code.add(new FieldInsnNode(Opcodes.PUTSTATIC, UNWINDING, "isInDoubt", "Z"));
    code.add(new FieldInsnNode(Opcodes.GETSTATIC, UNWINDING, "onDoubt", PENDING_TYPE));
    code.add(new FieldInsnNode(Opcodes.PUTSTATIC, UNWINDING, "pending", PENDING_TYPE));
    return code;
  }

  /** Has each method note an overflow that passes through it. */
  static byte[] watchingEveryMethod(byte[] classFile) {
    ClassNode node = new ClassNode();
    new ClassReader(classFile).accept(node, 0);
    for (MethodNode method : node.methods) {
      if (method.instructions.size() > 0) {
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        if (method.name.equals("<init>")) {
          method.instructions.insert(superCall(method), start);
        } else {
          method.instructions.insert(start);
        }
        method.instructions.add(handler);
        method.instructions.add(
            new FrameNode(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {OVERFLOW}));
        method.instructions.add(doubt());
        method.instructions.add(new InsnNode(Opcodes.ATHROW));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, OVERFLOW));
        method.maxStack = Math.max(method.maxStack, 2);
      }
    }
    ClassWriter writer = new ClassWriter(0);
    node.accept(writer);
    return writer.toByteArray();
  }

  /** Only after this call can a constructor have a handler that knows nothing of its locals. */
  private static AbstractInsnNode superCall(MethodNode constructor) {
    int unmade = 1;
    for (AbstractInsnNode node = constructor.instructions.getFirst(); ; node = node.getNext()) {
      unmade += node.getOpcode() == Opcodes.NEW ? 1 : 0;
      if (node instanceof MethodInsnNode call && call.name.equals("<init>") && --unmade == 0) {
        return node;
      }
    }
  }
}
