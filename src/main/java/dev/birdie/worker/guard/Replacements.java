package dev.birdie.worker.guard;

import static dev.birdie.worker.guard.StandIns.SHIM;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What each lane puts in the place of a use of a JDK member. */
enum Replacements {
  /** Also the private lane's. */
  WARM {
    @Override
    @Nullable InsnList replace(Reference member, Site site) {
      if (StandIns.isReflectiveUse(member)) {
        return site.convertingFirst(member, StandIns.admissionFor(member), call(member));
      }
      if (member.isConstructor() && member.owner().equals(StandIns.THREAD)) {
        InsnList code = new InsnList();
        code.add(call(member.withOwner(StandIns.ENTRY_THREAD)));
        return code;
      }

      List<PathUse> uses = PathUse.of(member);
      MethodInsnNode standIn = StandIns.callFor(member);
      if (!uses.isEmpty() && member.operands().contains(PathUse.PATH)) {
        return site.redirecting(member, uses, "inMemory", standIn == null ? call(member) : standIn);
      }
      if (standIn != null) {
        InsnList code = new InsnList();
        code.add(standIn);
        return code;
      }
      boolean opensItself =
          !uses.isEmpty() && member.isConstructor() && !StandIns.TYPES.containsKey(member.owner());
      return opensItself ? onOpenStream(member, site) : null;
    }
  },

  FRESH {
    @Override
    @Nullable InsnList replace(Reference member, Site site) {
      if (member.owner().equals(CLASS_LOADER) && member.name().startsWith("getSystem")) {
        return onOwnLoader(member, site);
      }
      List<PathUse> uses = PathUse.of(member);
      boolean isSuperCall = member.isInstanceMethod() && member.opcode() == Opcodes.INVOKESPECIAL;
      return uses.isEmpty() || isSuperCall
          ? null
          : site.redirecting(member, uses, "real", call(member));
    }
  };

  private static final String CLASS_LOADER = "java/lang/ClassLoader";

  /** Returns the code to run in place of the member, or null to leave it. */
  abstract @Nullable InsnList replace(Reference member, Site site);

  private static MethodInsnNode call(Reference member) {
    return new MethodInsnNode(member.opcode(), member.owner(), member.name(), member.descriptor());
  }

  /** Swaps a constructor that opens a file for its overload that takes an open stream. */
  private static InsnList onOpenStream(Reference constructor, Site site) {
    boolean reads = constructor.owner().equals("java/util/Scanner");
    Type stream =
        Type.getObjectType(
            reads ? "java/nio/channels/ReadableByteChannel" : "java/io/OutputStream");
    Type[] parameters = Type.getArgumentTypes(constructor.descriptor());
    MethodInsnNode open =
        new MethodInsnNode(
            Opcodes.INVOKESTATIC,
            SHIM + "FileCalls",
            reads ? "source" : "sink",
            Type.getMethodDescriptor(stream, parameters[0]));
    parameters[0] = stream;
    MethodInsnNode overload = call(constructor);
    overload.desc = Type.getMethodDescriptor(Type.VOID_TYPE, parameters);
    return site.convertingFirst(constructor, open, overload);
  }

  /** Under plain {@code java} the system class loader is the entry's own, so ask that. */
  private static InsnList onOwnLoader(Reference member, Site site) {
    InsnList code = new InsnList();
    code.add(new LdcInsnNode(Type.getObjectType(site.className())));
    code.add(
        new MethodInsnNode(
            Opcodes.INVOKEVIRTUAL,
            "java/lang/Class",
            "getClassLoader",
            "()L" + CLASS_LOADER + ";"));
    if (member.name().startsWith("getSystemResource")) {
      String name = member.name().replace("System", "");
      code.add(new InsnNode(Opcodes.SWAP));
      code.add(new MethodInsnNode(Opcodes.INVOKEVIRTUAL, CLASS_LOADER, name, member.descriptor()));
    }
    return code;
  }
}
