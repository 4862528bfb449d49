package dev.birdie.report;

import com.google.common.collect.Streams;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.LinkedList;
import java.util.List;
import java.util.Stack;
import java.util.stream.BaseStream;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a function's arguments as Java 8 source. */
final class JavaLiterals {
  private JavaLiterals() {}

  static String of(@Nullable Object value, String type) {
    if (value instanceof char[] characters) {
      return quote(new String(characters)) + ".toCharArray()";
    }
    if (value instanceof Stack<?> stack) {
      String items = join(stack.stream());
      return "new " + type + "() {{ addAll(java.util.Arrays.asList(" + items + ")); }}";
    }
    if (value instanceof List<?> list) {
      String raw = value instanceof LinkedList ? "LinkedList" : "ArrayList";
      // Given one array, asList would take it for the whole list.
      String maker = list.size() == 1 ? "Collections.singletonList(" : "Arrays.asList(";
      return "new java.util." + raw + "<>(java.util." + maker + join(list.stream()) + "))";
    }
    if (value instanceof BaseStream<?, ?> stream) {
      return type.split("<")[0] + ".of(" + join(Streams.stream(stream.iterator())) + ")";
    }
    if (value != null && value.getClass().isArray()) {
      Stream<Object> elements =
          IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i));
      boolean isDeclared = !type.isEmpty() && !type.contains("<") && type.endsWith("]");
      return (isDeclared ? "" : "new " + value.getClass().getTypeName())
          + "{"
          + join(elements)
          + "}";
    }
    if (value instanceof StringBuffer || value instanceof StringBuilder) {
      return "new " + value.getClass().getSimpleName() + "(" + quote(value.toString()) + ")";
    }
    if (value instanceof String text) {
      return quote(text);
    }
    if (value instanceof Character character) {
      return quote(character.toString()) + ".charAt(0)";
    }
    if (value instanceof BigInteger number) {
      return "new java.math.BigInteger(\"" + number + "\")";
    }
    return value + (value instanceof Long ? "L" : "");
  }

  private static String join(Stream<?> elements) {
    return elements.map(element -> of(element, "")).collect(Collectors.joining(", "));
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      quoted.append(
          switch (c) {
            case '"', '\\' -> "\\" + c;
            case '\n' -> "\\n";
            default -> c < ' ' ? String.format("\\%03o", (int) c) : String.valueOf(c);
          });
    }
    return quoted.append('"').toString();
  }
}
