package dev.birdie.worker.guard;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Lists the numbers and texts in some code, since an input that holds one may be special to it. */
final class Constants {
  private static final int MOST = 100;
  private static final int LONGEST = 100;

  private final Set<String> found = new LinkedHashSet<>();

  void note(AbstractInsnNode instruction) {
    if (instruction instanceof IntInsnNode push && push.getOpcode() != Opcodes.NEWARRAY) {
      add(push.operand);
    } else if (instruction instanceof LdcInsnNode load) {
      add(load.cst);
    } else if (instruction instanceof IincInsnNode step) {
      add(step.incr);
    } else if (instruction instanceof LookupSwitchInsnNode lookup) {
      lookup.keys.forEach(this::add);
    } else if (instruction instanceof TableSwitchInsnNode table) {
      IntStream.rangeClosed(table.min, table.max).forEach(this::add);
    }
  }

  /** The longest first, as chance is least likely to hit on those. */
  List<String> list() {
    List<String> constants = new ArrayList<>(found);
    constants.sort(Comparator.comparingInt(constant -> -constant.length()));
    return List.copyOf(constants.subList(0, Math.min(MOST, constants.size())));
  }

  private void add(Object constant) {
    String text =
        constant instanceof String || constant instanceof Number ? constant.toString() : "";
    if (constant instanceof Double number && number == number.longValue()) {
      text = Long.toString(number.longValue());
    }
    if (!text.isEmpty() && text.length() <= LONGEST) {
      found.add(text);
    }
  }
}
