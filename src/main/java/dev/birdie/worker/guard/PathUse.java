package dev.birdie.worker.guard;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Type;

/** What a JDK member does with the file that one of its operands names; every lane uses this. */
enum PathUse {
  NONE,
  READ,
  WRITE,
  UPDATE,
  /** The next operand, a mode or options, decides. */
  BY_MODE;

  static final Type FILE = Type.getObjectType("java/io/File");
  static final Type PATH = Type.getObjectType("java/nio/file/Path");
  private static final Type STRING = Type.getObjectType("java/lang/String");

  /** Returns the use of each operand, or an empty list if the member opens no file. */
  static List<PathUse> of(Reference declaration) {
    List<PathUse> leading = leading(declaration);
    if (leading.isEmpty()) {
      return leading;
    }
    List<PathUse> uses = new ArrayList<>();
    boolean opens = false;
    for (Type operand : declaration.operands()) {
      int index = uses.size();
      boolean isPath =
          index < leading.size()
              && (operand.equals(FILE)
                  || operand.equals(PATH)
                  || (operand.equals(STRING) && !declaration.owner().equals("java/util/Scanner")));
      uses.add(isPath ? leading.get(index) : NONE);
      opens |= isPath;
    }
    return opens ? uses : List.of();
  }

  /** Returns the uses of the first operands, in those overloads where they are paths. */
  private static List<PathUse> leading(Reference member) {
    return switch (member.owner()) {
      case "java/io/FileInputStream",
          "java/io/FileReader",
          "java/util/Scanner",
          "java/util/zip/ZipFile" ->
          member.isConstructor() ? List.of(READ) : List.of();
      case "java/io/FileOutputStream",
          "java/io/FileWriter",
          "java/io/PrintStream",
          "java/io/PrintWriter",
          "java/util/Formatter" ->
          member.isConstructor() ? List.of(WRITE) : List.of();
      case "java/io/RandomAccessFile" -> member.isConstructor() ? List.of(BY_MODE) : List.of();
      case "java/nio/channels/FileChannel", "java/nio/channels/AsynchronousFileChannel" ->
          member.name().equals("open") ? List.of(BY_MODE) : List.of();
      case "java/nio/file/Path" -> member.name().equals("toRealPath") ? List.of(READ) : List.of();
      case "java/io/File" -> ofFileMethod(member.name());
      case "java/nio/file/Files" -> ofFilesMethod(member.name());
      default -> List.of();
    };
  }

  private static List<PathUse> ofFileMethod(String name) {
    return switch (name) {
      case "exists", "canRead", "canWrite", "isFile", "isDirectory", "length", "lastModified" ->
          List.of(READ);
      case "createNewFile", "mkdir", "mkdirs" -> List.of(WRITE);
      case "delete" -> List.of(UPDATE);
      case "renameTo" -> List.of(UPDATE, WRITE);
      default -> List.of();
    };
  }

  private static List<PathUse> ofFilesMethod(String name) {
    return switch (name) {
      case "readAllBytes", "readAllLines", "readString", "lines", "newBufferedReader" ->
          List.of(READ);
      case "newInputStream", "size", "exists", "notExists", "isReadable", "isWritable" ->
          List.of(READ);
      case "isRegularFile", "isDirectory", "getLastModifiedTime", "readAttributes" -> List.of(READ);
      case "mismatch" -> List.of(READ, READ);
      case "write", "writeString", "newBufferedWriter", "newOutputStream" -> List.of(WRITE);
      case "createFile", "createDirectory", "createDirectories" -> List.of(WRITE);
      case "delete", "deleteIfExists" -> List.of(UPDATE);
      case "copy" -> List.of(READ, WRITE);
      case "move" -> List.of(UPDATE, WRITE);
      case "newByteChannel" -> List.of(BY_MODE);
      default -> List.of();
    };
  }
}
