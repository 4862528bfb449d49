package dev.birdie.worker.guard;

import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Keeps catch and finally blocks from running after an exit, and has them note what they meet. */
final class Handlers {
  private static final String UNWINDING = StandIns.SHIM + "Unwinding";
  private static final String PENDING_TYPE = "L" + UNWINDING + ";";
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
   * sawError |= caught instanceof Error;}. The JDK turns an overflow in compiling a regex into a
   * syntax error, so that counts too.
   */
  private static InsnList prologue(Object caughtType) {
    LabelNode running = new LabelNode();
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
    code.add(counted);
    code.add(new FrameNode(Opcodes.F_SAME1, 0, null, 1, new Object[] {caughtType}));
    code.add(new FieldInsnNode(Opcodes.GETSTATIC, UNWINDING, "pending", PENDING_TYPE));
    code.add(new JumpInsnNode(Opcodes.IFNULL, running));
    code.add(new FieldInsnNode(Opcodes.GETSTATIC, UNWINDING, "pending", PENDING_TYPE));
    code.add(new InsnNode(Opcodes.ATHROW));
    code.add(running);
    code.add(new FrameNode(Opcodes.F_SAME1, 0, null, 1, new Object[] {caughtType}));
    code.add(new InsnNode(Opcodes.DUP));
    code.add(new TypeInsnNode(Opcodes.INSTANCEOF, "java/lang/Error"));
    code.add(new InsnNode(Opcodes.SWAP));
    code.add(new InsnNode(Opcodes.DUP_X1));
    code.add(new TypeInsnNode(Opcodes.INSTANCEOF, "java/util/regex/PatternSyntaxException"));
    code.add(new InsnNode(Opcodes.IOR));
    code.add(new FieldInsnNode(Opcodes.GETSTATIC, UNWINDING, "sawError", "Z"));
    code.add(new InsnNode(Opcodes.IOR));
    code.add(new FieldInsnNode(Opcodes.PUTSTATIC, UNWINDING, "sawError", "Z"));
    return code;
  }
}
