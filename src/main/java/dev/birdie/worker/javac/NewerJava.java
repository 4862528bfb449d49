package dev.birdie.worker.javac;

import dev.birdie.source.CompileMessage;
import java.util.List;
import java.util.Map;

/** Recognises errors that a newer JDK would not give. */
public final class NewerJava {
  /** The version that brought compact source files, instance main methods and {@code IO}. */
  public static final int COMPACT_SOURCE = 25;

  private static final Map<Integer, List<String>> NAMES =
      Map.of(
          18,
          List.of("ceilDiv", "ceilMod", "divideExact", "unsignedMultiplyHigh"),
          21,
          List.of(
              "addFirst",
              "addLast",
              "clamp",
              "getFirst",
              "getLast",
              "removeFirst",
              "removeLast",
              "repeat",
              "reversed",
              "splitWithDelimiters"),
          24,
          List.of("gather", "Gatherers"),
          25,
          List.of("IO", "powExact", "readAllAsString"));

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
    String name = nameAt(text, error.offset());
    return NAMES.entrySet().stream()
        .filter(version -> version.getValue().contains(name))
        .mapToInt(Map.Entry::getKey)
        .findFirst()
        .orElse(0);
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
