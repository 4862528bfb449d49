package dev.birdie.worker.guard;

/** Which sources of input a JDK member may reach, erring towards yes. */
final class Effects {
  private Effects() {}

  /** Returns whether the member runs code that the bytecode does not name. */
  static boolean areUnknowable(Reference member) {
    String owner = member.owner();
    return switch (owner) {
      case "java/lang/reflect/Array", "java/lang/invoke/SerializedLambda" -> false;
      case "java/lang/Class" -> member.name().equals("newInstance");
      case "java/lang/ClassLoader" -> member.name().equals("defineClass");
      case "java/lang/Runtime" -> member.name().equals("exec");
      default ->
          owner.startsWith("java/lang/reflect/")
              || owner.startsWith("java/lang/invoke/")
              || owner.startsWith("java/lang/foreign/")
              || owner.startsWith("java/lang/Process")
              || owner.startsWith("java/beans/")
              || owner.startsWith("javax/tools/")
              || !owner.startsWith("java");
    };
  }

  static boolean readsStdin(Reference member) {
    return switch (member.owner() + '.' + member.name()) {
      case "java/lang/System.in", "java/lang/System.console", "java/lang/System.inheritedChannel" ->
          true;
      case "java/io/FileDescriptor.in", "java/lang/IO.readln", "java/io/IO.readln" -> true;
      default -> false;
    };
  }

  static boolean opensFiles(Reference member) {
    return !PathUse.of(member).isEmpty()
        || member.name().startsWith("getResource")
        || member.name().startsWith("getSystemResource")
        || member.owner().equals("java/net/URL")
        || member.operands().contains(PathUse.FILE)
        || member.operands().contains(PathUse.PATH);
  }
}
