package dev.birdie.worker.guard;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Finds the thread that a contest program starts only for the sake of its stack. The main method
 * ends or waits as soon as it has started it, so it can run in turn, at a fraction of the cost.
 */
final class LoneThread {
  /** Any other member could tell a thread that was started from one that was not. */
  private static final Set<String> BLIND_MEMBERS =
      Set.of(
          "<init>",
          "start",
          "join",
          "sleep",
          "setName",
          "setPriority",
          "setUncaughtExceptionHandler");

  /** These could tell one thread from another, or call the main method. */
  private static final List<String> SEEING_TYPES =
      List.of(
          "java/lang/reflect/", "java/util/concurrent/locks/", "ThreadLocal", "StackTraceElement");

  private final EntryClasses classes;
  private final List<MethodInsnNode> starts = new ArrayList<>();
  private boolean fits = true;

  private LoneThread(EntryClasses classes) {
    this.classes = classes;
  }

  /** Returns the call that starts it, if there is such a thread. */
  static Optional<MethodInsnNode> startIn(EntryClasses classes) {
    LoneThread search = new LoneThread(classes);
    for (ClassNode node : classes.all()) {
      for (MethodNode method : node.methods) {
        search.look(method);
      }
    }
    return search.fits && search.starts.size() == 1
        ? Optional.of(search.starts.get(0))
        : Optional.empty();
  }

  private void look(MethodNode method) {
    fits &=
        (method.access & Opcodes.ACC_SYNCHRONIZED) == 0
            && !method.name.equals("start")
            && !method.name.equals("getUncaughtExceptionHandler");
    for (AbstractInsnNode instruction : method.instructions) {
      Handle target =
          instruction instanceof InvokeDynamicInsnNode site ? MethodReferences.target(site) : null;
      Reference use = target == null ? Reference.of(instruction) : Reference.of(target);
      fits &=
          instruction.getOpcode() != Opcodes.MONITORENTER
              && (use == null || !use.name().equals("main"));
      Reference member = use == null ? null : classes.foreign(use);
      if (member != null) {
        String named = member.owner() + member.descriptor();
        for (String type : SEEING_TYPES) {
          fits &= !named.contains(type);
        }
        if (member.owner().equals(StandIns.THREAD)) {
          lookAtThread(member, instruction, method);
        }
      }
    }
  }

  private void lookAtThread(Reference member, AbstractInsnNode instruction, MethodNode method) {
    fits &= BLIND_MEMBERS.contains(member.name()) && !member.descriptor().contains("Duration");
    if (member.name().equals("start")) {
      if (instruction instanceof MethodInsnNode call
          && method.name.equals("main")
          && isFollowedByAWait(call)) {
        starts.add(call);
      } else {
        fits = false;
      }
    }
  }

  private static boolean isFollowedByAWait(MethodInsnNode start) {
    AbstractInsnNode next = after(start);
    return next.getOpcode() == Opcodes.RETURN
        || (start.getPrevious() instanceof VarInsnNode thread
            && next instanceof VarInsnNode same
            && same.getOpcode() == Opcodes.ALOAD
            && same.var == thread.var
            && after(same) instanceof MethodInsnNode call
            && call.name.equals("join")
            && call.desc.equals("()V"));
  }

  private static AbstractInsnNode after(AbstractInsnNode instruction) {
    AbstractInsnNode next = instruction.getNext();
    while (next.getOpcode() < 0) {
      next = next.getNext();
    }
    return next;
  }
}
