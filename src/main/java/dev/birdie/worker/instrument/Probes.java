package dev.birdie.worker.instrument;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** A program with a counter at the start of each method and on each side of each branch. */
public final class Probes {
  /** The one class beyond the shims that instrumented code must be able to see. */
  public static final String COUNTERS = "dev.birdie.worker.instrument.Counters";

  private static final int PROBE_STACK = 4;

  private final Map<String, byte[]> classes = new LinkedHashMap<>();
  private int count;

  /** Takes class files keyed by binary name. */
  public Probes(Map<String, byte[]> plain) {
    plain.forEach((name, classFile) -> classes.put(name, instrument(classFile)));
  }

  public Map<String, byte[]> classes() {
    return classes;
  }

  /** The branches taken since the last call: a byte for each probe, zero if it was not reached. */
  public byte[] drain() {
    return Counters.drain(count);
  }

  private byte[] instrument(byte[] classFile) {
    ClassNode node = new ClassNode();
    new ClassReader(classFile).accept(node, 0);
    node.methods.forEach(this::instrument);
    try {
      ClassWriter writer = new ClassWriter(0);
      node.accept(writer);
      return writer.toByteArray();
    } catch (MethodTooLargeException | ClassTooLargeException e) {
      // It still runs, and only gives the hunt no hints.
      return classFile;
    }
  }

  private void instrument(MethodNode method) {
    Set<AbstractInsnNode> starts = new LinkedHashSet<>();
    for (AbstractInsnNode place : branches(method.instructions)) {
      AbstractInsnNode start = place;
      // A frame names an object under construction by the offset of its NEW, which must not move.
      while (start.getOpcode() < 0 || start.getOpcode() == Opcodes.NEW) {
        start = start.getNext();
      }
      starts.add(start);
    }
    starts.forEach(start -> method.instructions.insertBefore(start, probe()));
    method.maxStack += PROBE_STACK;
  }

  private static List<AbstractInsnNode> branches(InsnList code) {
    List<AbstractInsnNode> places = new ArrayList<>();
    for (AbstractInsnNode node : code) {
      if (places.isEmpty()) {
        places.add(node);
      }
      if (node instanceof JumpInsnNode jump && jump.getOpcode() != Opcodes.GOTO) {
        places.add(jump.getNext());
        places.add(jump.label);
      } else if (node instanceof TableSwitchInsnNode table) {
        places.addAll(table.labels);
        places.add(table.dflt);
      } else if (node instanceof LookupSwitchInsnNode lookup) {
        places.addAll(lookup.labels);
        places.add(lookup.dflt);
      }
    }
    return places;
  }

  /** Returns {@code HITS[n]++}, which needs neither a call nor a new frame. */
  private InsnList probe() {
    InsnList code = new InsnList();
    code.add(
        new FieldInsnNode(Opcodes.GETSTATIC, Type.getInternalName(Counters.class), "HITS", "[I"));
    code.add(new IntInsnNode(Opcodes.SIPUSH, count++ % Counters.SIZE));
    for (int opcode :
        new int[] {Opcodes.DUP2, Opcodes.IALOAD, Opcodes.ICONST_1, Opcodes.IADD, Opcodes.IASTORE}) {
      code.add(new InsnNode(opcode));
    }
    return code;
  }
}
