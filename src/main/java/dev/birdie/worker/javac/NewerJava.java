package dev.birdie.worker.javac;

import dev.birdie.source.CompileMessage;
import java.util.List;

/** Recognises errors that a newer JDK would not give. */
public final class NewerJava {
  /** The version that brought compact source files, instance main methods and {@code IO}. */
  public static final int COMPACT_SOURCE = 25;

  private NewerJava() {}

  /** The Java version that the errors call for, or 0 if they call for none. */
  public static int neededBy(List<CompileMessage> errors, String text) {
    return errors.stream().mapToInt(error -> neededBy(error, text)).max().orElse(0);
  }

  private static int neededBy(CompileMessage error, String text) {
    String code = error.code().replace("compiler.err.", "");
    if (code.startsWith("preview.feature.disabled")) {
      return Javac.FEATURE < 21 ? 21 : COMPACT_SOURCE;
    }
    if (code.startsWith("underscore.as.identifier")) {
      return 22;
    }
    if (code.startsWith("expected") && text.startsWith("import module ")) {
      return COMPACT_SOURCE;
    }
    if (!code.startsWith("cant.resolve")) {
      return 0;
    }
    return switch (nameAt(text, error.offset())) {
      case "ceilDiv", "ceilMod", "divideExact", "unsignedMultiplyHigh" -> 18;
      case "addFirst", "addLast", "getFirst", "getLast", "removeFirst", "removeLast" -> 21;
      case "clamp", "repeat", "reversed", "splitWithDelimiters" -> 21;
      case "gather", "Gatherers" -> 24;
      case "IO", "powExact", "readAllAsString" -> 25;
      default -> 0;
    };
  }

  /** Javac points at the dot before a member's name. */
  private static String nameAt(String text, int offset) {
    int start = text.startsWith(".", offset) ? offset + 1 : offset;
    int end = start;
    while (end < text.length() && Character.isJavaIdentifierPart(text.charAt(end))) {
      end++;
    }
    return text.substring(start, end);
  }
}
