package dev.birdie.worker.guard;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Points an entry's class files, keyed by binary name, at the shims of a lane. */
public final class Rewriter {
  /** Below this size, no class can outgrow the JVM's limits by being rewritten. */
  private static final int SMALL_CLASS = 6000;

  private final EntryClasses classes;
  private final Replacements replacements;

  private Rewriter(Map<String, byte[]> classFiles, Replacements replacements) {
    this.classes = new EntryClasses(classFiles);
    this.replacements = replacements;
  }

  /**
   * Sends streams, exit and files to the current world; the classes must have passed inspection.
   */
  public static Map<String, byte[]> forWarmLane(Map<String, byte[]> classes) {
    return substituteTypes(new Rewriter(classes, Replacements.WARM).rewrite(classes));
  }

  /** As {@link #forWarmLane}, and each method notes an overflow, which the JDK might swallow. */
  public static Map<String, byte[]> forPrivateLane(Map<String, byte[]> classes) {
    return new LinkedHashMap<>(
        Maps.transformValues(forWarmLane(classes), Handlers::watchingEveryMethod));
  }

  /** Redirects the paths that the classes open, and changes nothing else. */
  public static Map<String, byte[]> forFreshLane(Map<String, byte[]> classes) {
    try {
      return new Rewriter(classes, Replacements.FRESH).rewrite(classes);
    } catch (IllegalArgumentException | MethodTooLargeException | ClassTooLargeException e) {
      // Too new or too large for ASM: the entry still runs, as it would under plain java.
      return classes;
    }
  }

  /** Returns what would keep these classes from being rewritten for the warm lane. */
  static Optional<String> obstacle(Map<String, byte[]> classes) {
    boolean hasLargeClass = false;
    for (byte[] classFile : classes.values()) {
      try {
        new ClassReader(classFile);
      } catch (IllegalArgumentException e) {
        return Optional.of("a class file version newer than Birdie");
      }
      hasLargeClass |= classFile.length > SMALL_CLASS;
    }
    try {
      if (hasLargeClass) {
        forPrivateLane(classes);
      }
      return Optional.empty();
    } catch (MethodTooLargeException | ClassTooLargeException e) {
      return Optional.of("a method or class too large to rewrite");
    }
  }

  private Map<String, byte[]> rewrite(Map<String, byte[]> classFiles) {
    Map<String, byte[]> rewritten = new LinkedHashMap<>(classFiles);
    Optional<MethodInsnNode> loneStart =
        replacements == Replacements.WARM ? LoneThread.startIn(classes) : Optional.empty();
    List<ClassNode> touched = new ArrayList<>();
    for (ClassNode node : classes.all()) {
      boolean changed = false;
      for (MethodNode method : List.copyOf(node.methods)) {
        if (loneStart.isPresent()
            && method.name.equals("main")
            && Iterables.contains(method.instructions, loneStart.get())) {
          method.instructions.set(loneStart.get(), StandIns.startInTurn());
          changed = true;
        }
        changed |= rewriteUses(node, method);
        changed |= replacements == Replacements.WARM && Handlers.guard(method);
      }
      if (changed) {
        touched.add(node);
      }
    }
    // Only now, since members are looked up by the supertypes that the entry named.
    for (ClassNode node : touched) {
      node.superName = toConstruct(node.superName);
      ClassWriter writer = new ClassWriter(0);
      node.accept(writer);
      rewritten.put(node.name.replace('/', '.'), writer.toByteArray());
    }
    return rewritten;
  }

  private String toConstruct(String type) {
    return replacements == Replacements.WARM && type.equals(StandIns.THREAD)
        ? StandIns.ENTRY_THREAD
        : type;
  }

  private boolean rewriteUses(ClassNode node, MethodNode method) {
    Site site = new Site(node.name, method.maxLocals);
    boolean changed = false;
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof InvokeDynamicInsnNode dynamic) {
        changed |= rewriteMethodReference(node, dynamic);
        continue;
      }
      if (instruction instanceof TypeInsnNode creation && creation.getOpcode() == Opcodes.NEW) {
        creation.desc = toConstruct(creation.desc);
      }
      Reference reference = Reference.of(instruction);
      Reference member = reference == null ? null : classes.foreign(reference);
      InsnList replacement = member == null ? null : replacements.replace(member, site);
      if (member != null && replacement != null) {
        method.instructions.insert(instruction, replacement);
        method.instructions.remove(instruction);
        method.maxLocals = Math.max(method.maxLocals, site.slot(member.operands().size()));
        changed = true;
      }
    }
    if (changed) {
      method.maxStack++;
    }
    return changed;
  }

  private boolean rewriteMethodReference(ClassNode node, InvokeDynamicInsnNode site) {
    Handle target = MethodReferences.target(site);
    if (target == null || classes.foreign(Reference.of(target)) == null) {
      return false;
    }
    MethodNode lambda = MethodReferences.lambdaFor(site, target, "birdie-" + node.methods.size());
    boolean changed = rewriteUses(node, lambda);
    if (changed) {
      MethodReferences.retarget(site, node, lambda);
    }
    return changed;
  }

  private static Map<String, byte[]> substituteTypes(Map<String, byte[]> classes) {
    for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
      String text = new String(entry.getValue(), ISO_8859_1);
      if (text.contains("java/io/File") || text.contains("java/io/RandomAccessFile")) {
        entry.setValue(TypeSubstitution.apply(entry.getValue()));
      }
    }
    return classes;
  }

  /** Kept apart so that an entry with no files never loads ASM's remapper. */
  private static final class TypeSubstitution {
    static byte[] apply(byte[] classFile) {
      ClassWriter writer = new ClassWriter(0);
      new ClassReader(classFile)
          .accept(new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, StandIns.TYPES)), 0);
      return writer.toByteArray();
    }
  }
}
