package dev.birdie.worker.guard;

import dev.birdie.worker.shim.FileCalls;
import dev.birdie.worker.shim.FilesCalls;
import dev.birdie.worker.shim.SystemCalls;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds the shim that takes the place of a JDK member or type in the warm lane. */
final class StandIns {
  static final String SHIM = "dev/birdie/worker/shim/";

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
    Class<?> shim =
        switch (declaration.owner()) {
          case "java/lang/System", "java/lang/Runtime", "java/lang/Throwable", "java/lang/IO" ->
              SystemCalls.class;
          case "java/io/File", "java/lang/Class", "java/lang/ClassLoader" -> FileCalls.class;
          case "java/nio/file/Files" -> FilesCalls.class;
          default -> null;
        };
    if (shim == null || declaration.opcode() == Opcodes.PUTSTATIC) {
      return null;
    }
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
