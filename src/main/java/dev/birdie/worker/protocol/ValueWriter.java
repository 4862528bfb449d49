package dev.birdie.worker.protocol;

import dev.birdie.shape.Value;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a function's value as the text that a program would have printed. */
final class ValueWriter {
  private final StringBuilder text = new StringBuilder();
  private final Layout layout;

  private ValueWriter(Layout layout) {
    this.layout = layout;
  }

  static String write(@Nullable Object value, Layout layout) {
    if (layout == Layout.LITERAL || layout == Layout.LITERAL_STRINGS) {
      Value literal = literal(value, layout == Layout.LITERAL_STRINGS);
      return literal.isList() ? literal.toString() : literal.text();
    }
    ValueWriter writer = new ValueWriter(layout);
    writer.append(value, 0);
    return writer.text.toString();
  }

  private static Value literal(@Nullable Object wrapped, boolean joins) {
    Object value = unwrap(wrapped);
    Iterator<?> elements = elementsOf(value);
    if (elements == null) {
      Value.ValueKind kind =
          value instanceof Character
              ? Value.ValueKind.CHAR
              : value instanceof Number || value instanceof Boolean || value == null
                  ? Value.ValueKind.NUMBER
                  : Value.ValueKind.STRING;
      return new Value(kind, String.valueOf(value), List.of());
    }
    List<Value> items = new ArrayList<>();
    StringBuilder characters = new StringBuilder();
    while (elements.hasNext()) {
      Value item = literal(elements.next(), joins);
      items.add(item);
      characters.append(item.kind() == Value.ValueKind.CHAR ? item.text() : "");
    }
    boolean isString =
        characters.length() == items.size() && (!items.isEmpty() || value instanceof char[]);
    return joins && isString ? Value.of(characters.toString()) : Value.of(items);
  }

  private void append(@Nullable Object wrapped, int depth) {
    Object value = unwrap(wrapped);
    if (value instanceof char[] characters && layout == Layout.WORDS) {
      text.append(characters);
      return;
    }
    Iterator<?> elements = elementsOf(value);
    if (elements == null) {
      text.append(layout == Layout.NUMBERS ? asInteger(value) : value);
      return;
    }
    text.append(layout == Layout.BRACKETS ? "[" : "");
    for (boolean first = true; elements.hasNext(); first = false) {
      Object element = elements.next();
      text.append(first ? "" : separatorBefore(element, depth));
      append(element, depth + 1);
    }
    text.append(layout == Layout.BRACKETS ? "]" : "");
  }

  private String separatorBefore(@Nullable Object element, int depth) {
    return switch (layout) {
      case BRACKETS -> ", ";
      case LINES -> depth == 0 ? "\n" : " ";
      case JOINED -> isSequence(element) ? "\n" : "";
      default -> isSequence(element) ? "\n" : " ";
    };
  }

  private static boolean isSequence(@Nullable Object value) {
    return value instanceof Iterable
        || value instanceof BaseStream
        || (value != null && value.getClass().isArray());
  }

  private static @Nullable Iterator<?> elementsOf(@Nullable Object value) {
    if (value == null || !isSequence(value)) {
      return null;
    }
    if (value instanceof Iterable<?> iterable) {
      return iterable.iterator();
    }
    if (value instanceof BaseStream<?, ?> stream) {
      return stream.iterator();
    }
    return IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).iterator();
  }

  private static @Nullable Object unwrap(@Nullable Object value) {
    if (value instanceof Optional<?> optional && optional.isPresent()) {
      return optional.get();
    }
    if (value instanceof OptionalInt optional && optional.isPresent()) {
      return optional.getAsInt();
    }
    if (value instanceof OptionalLong optional && optional.isPresent()) {
      return optional.getAsLong();
    }
    if (value instanceof OptionalDouble optional && optional.isPresent()) {
      return optional.getAsDouble();
    }
    return value;
  }

  private static @Nullable Object asInteger(@Nullable Object value) {
    if (value instanceof Character character) {
      return (int) character;
    }
    if (value instanceof Boolean truth) {
      return truth ? 1 : 0;
    }
    if (value instanceof Double || value instanceof Float) {
      double number = ((Number) value).doubleValue();
      if (Double.isFinite(number) && number == Math.rint(number)) {
        return new BigDecimal(number).toBigInteger();
      }
    }
    return value;
  }
}
