package dev.birdie.worker.guard;

import dev.birdie.worker.shim.FileCalls;
import dev.birdie.worker.shim.FilesCalls;
import dev.birdie.worker.shim.PrivateCalls;
import dev.birdie.worker.shim.SystemCalls;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds the shim that takes the place of a JDK member or type in the warm lane. */
final class StandIns {
  static final String SHIM = "dev/birdie/worker/shim/";

  static final String THREAD = "java/lang/Thread";
  static final String ENTRY_THREAD = SHIM + "EntryThread";
  private static final String PRIVATE_CALLS = SHIM + "PrivateCalls";

  /** Types that cannot be built without opening a real file. */
  static final Map<String, String> TYPES =
      Map.of(
          "java/io/FileInputStream", SHIM + "MemoryStreams$Input",
          "java/io/FileOutputStream", SHIM + "MemoryStreams$Output",
          "java/io/FileReader", SHIM + "MemoryStreams$Reader",
          "java/io/FileWriter", SHIM + "MemoryStreams$Writer",
          "java/io/RandomAccessFile", SHIM + "MemoryRandomAccessFile");

  private StandIns() {}

  /** Returns a call of the static shim that has this member's name and operands, if one has. */
  static @Nullable MethodInsnNode callFor(Reference declaration) {
    List<Class<?>> shims =
        switch (declaration.owner()) {
          case "java/lang/System" -> List.of(SystemCalls.class, PrivateCalls.class);
          case "java/lang/Runtime", "java/lang/Throwable", "java/lang/IO", "java/lang/Boolean" ->
              List.of(SystemCalls.class);
          case "java/lang/Class" -> List.of(FileCalls.class, PrivateCalls.class);
          case "java/io/File", "java/lang/ClassLoader" -> List.of(FileCalls.class);
          case "java/nio/file/Files" -> List.of(FilesCalls.class);
          case THREAD, "java/util/Locale" -> List.of(PrivateCalls.class);
          default -> List.of();
        };
    for (Class<?> shim : shims) {
      MethodInsnNode call =
          declaration.opcode() == Opcodes.PUTSTATIC ? null : callIn(shim, declaration);
      if (call != null) {
        return call;
      }
    }
    return null;
  }

  static boolean needsPrivateLane(MethodInsnNode standIn) {
    return standIn.owner.equals(PRIVATE_CALLS);
  }

  /** Returns whether this runs, reads or writes the member that its receiver names. */
  static boolean isReflectiveUse(Reference declaration) {
    return switch (declaration.owner()) {
      case "java/lang/reflect/Method" -> declaration.name().equals("invoke");
      case "java/lang/reflect/Constructor", "java/lang/Class" ->
          declaration.name().equals("newInstance");
      case "java/lang/reflect/Field" ->
          declaration.descriptor().startsWith("(Ljava/lang/Object;")
              && !declaration.name().equals("equals");
      default -> false;
    };
  }

  static MethodInsnNode startInTurn() {
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC, PRIVATE_CALLS, "startInTurn", "(L" + THREAD + ";)V");
  }

  /** Returns the call that checks the receiver of a reflective use, and hands it back. */
  static MethodInsnNode admissionFor(Reference use) {
    Type receiver = Type.getObjectType(use.owner());
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC, PRIVATE_CALLS, "admit", Type.getMethodDescriptor(receiver, receiver));
  }

  private static @Nullable MethodInsnNode callIn(Class<?> shim, Reference declaration) {
    String descriptor =
        Type.getMethodDescriptor(declaration.result(), declaration.operands().toArray(new Type[0]));
    for (Method method : shim.getDeclaredMethods()) {
      if (method.getName().equals(declaration.name())
          && Modifier.isPublic(method.getModifiers())
          && Type.getMethodDescriptor(method).equals(descriptor)) {
        return new MethodInsnNode(
            Opcodes.INVOKESTATIC, Type.getInternalName(shim), method.getName(), descriptor);
      }
    }
    return null;
  }
}
