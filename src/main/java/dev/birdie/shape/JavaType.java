package dev.birdie.shape;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.birdie.shape.Value.ValueKind;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.Stack;
import org.jspecify.annotations.Nullable;

/**
 * A parameter's type, which makes Java objects of values and refuses whatever would lose
 * information.
 *
 * @param raw the class's simple name, or {@code []} for an array
 * @param element what an array, collection or stream holds, if that is stated
 */
record JavaType(String raw, @Nullable JavaType element) {
  private static final String ARRAY = "[]";
  private static final List<String> LISTS =
      List.of(
          "List",
          "ArrayList",
          "Collection",
          "Iterable",
          "LinkedList",
          "Queue",
          "Deque",
          "Stack",
          "Vector");
  private static final List<String> PACKAGES =
      List.of("java.util.stream.", "java.util.", "java.math.", "java.lang.");

  static JavaType of(String declared) {
    String name =
        simple(declared).replace("...", ARRAY).replace("? extends ", "").replace("<?>", "");
    if (name.endsWith(ARRAY)) {
      return new JavaType(ARRAY, of(name.substring(0, name.length() - 2)));
    }
    int open = name.indexOf('<');
    if (open >= 0 && name.endsWith(">")) {
      return new JavaType(name.substring(0, open), of(name.substring(open + 1, name.length() - 1)));
    }
    return new JavaType(
        name,
        switch (name) {
          case "IntStream" -> of("int");
          case "LongStream" -> of("long");
          case "DoubleStream" -> of("double");
          default -> null;
        });
  }

  static String simple(String name) {
    String simple = name;
    for (String prefix : PACKAGES) {
      simple = simple.replace(prefix, "");
    }
    return simple;
  }

  boolean isList() {
    return LISTS.contains(raw);
  }

  /** The type with an array for each kind of list, and one name for each kind of scalar. */
  String erased() {
    if (element != null) {
      return raw.equals(ARRAY)
              || isList()
              || raw.endsWith("Stream") && raw.length() <= "DoubleStream".length()
          ? element.erased() + ARRAY
          : raw;
    }
    return switch (raw) {
      case "Integer" -> "int";
      case "Character" -> "char";
      case "Long", "Double", "Boolean", "Byte" -> raw.toLowerCase(Locale.ROOT);
      case "CharSequence", "StringBuffer", "StringBuilder" -> "String";
      default -> raw;
    };
  }

  /** Throws an {@link IllegalArgumentException} if the value does not fit. */
  @Nullable Object bind(Value value) {
    if (element != null) {
      require(value.isList() || value.isText(), value);
      return value.isText() && raw.equals(ARRAY)
          ? ofText(value, element)
          : ofList(value.elements(), element);
    }
    if (raw.equals("Object")) {
      return natural(value, false);
    }
    String text = value.text();
    require(!value.isList() && value.kind() != ValueKind.NULL, value);
    return switch (raw) {
      case "int", "Integer" ->
          Integer.valueOf(
              value.kind() == ValueKind.CHAR ? text.charAt(0) : Integer.parseInt(whole(value)));
      case "long", "Long" -> Long.valueOf(whole(value));
      case "BigInteger" -> new BigInteger(whole(value));
      case "double", "Double" -> {
        require(value.kind() == ValueKind.NUMBER && !Double.isNaN(Tokens.toDouble(text)), value);
        yield Double.valueOf(Tokens.toDouble(text));
      }
      case "boolean", "Boolean" -> {
        require(value.kind() == ValueKind.BOOLEAN, value);
        yield Boolean.valueOf(text);
      }
      case "char", "Character" -> {
        require(value.isText() && text.length() == 1, value);
        yield Character.valueOf(text.charAt(0));
      }
      case "StringBuffer" -> new StringBuffer(text);
      case "StringBuilder" -> new StringBuilder(text);
      default -> {
        require(erased().equals("String"), value);
        yield text;
      }
    };
  }

  private Object ofText(Value text, JavaType item) {
    return switch (item.raw) {
      case "char" -> text.text().toCharArray();
      case "byte" -> text.text().getBytes(UTF_8);
      case "int" -> text.text().chars().toArray();
      default -> ofList(text.elements(), item);
    };
  }

  private Object ofList(List<Value> values, JavaType item) {
    List<@Nullable Object> items = new ArrayList<>(values.size());
    for (Value value : values) {
      items.add(item.raw.equals("Object") ? natural(value, raw.equals(ARRAY)) : item.bind(value));
    }
    return switch (raw) {
      case ARRAY -> {
        Object array = Array.newInstance(item.toClass(), items.size());
        for (int i = 0; i < items.size(); i++) {
          Array.set(array, i, items.get(i));
        }
        yield array;
      }
      case "IntStream" -> items.stream().mapToInt(each -> (Integer) requireNonNull(each));
      case "LongStream" -> items.stream().mapToLong(each -> (Long) requireNonNull(each));
      case "DoubleStream" -> items.stream().mapToDouble(each -> (Double) requireNonNull(each));
      case "Stream" -> items.stream();
      case "LinkedList", "Queue", "Deque" -> new LinkedList<>(items);
      case "Stack", "Vector" -> {
        Stack<@Nullable Object> stack = new Stack<>();
        stack.addAll(items);
        yield stack;
      }
      default -> items;
    };
  }

  /** What an {@code Object} gets. Its inner lists are of the same kind as the outer one. */
  private static @Nullable Object natural(Value value, boolean asArray) {
    String type =
        switch (value.kind()) {
          case LIST -> asArray ? "Object[]" : "List<Object>";
          case NUMBER -> {
            OptionalLong number = Tokens.toLong(value.text());
            yield number.isPresent()
                ? Range.INTS.contains(number.getAsLong()) ? "int" : "long"
                : Tokens.isInteger(value.text()) ? "BigInteger" : "double";
          }
          case BOOLEAN -> "boolean";
          case CHAR -> "char";
          default -> "String";
        };
    return value.kind() == ValueKind.NULL ? null : of(type).bind(value);
  }

  private Class<?> toClass() {
    if (raw.equals(ARRAY)) {
      return requireNonNull(element).toClass().arrayType();
    }
    for (Class<?> primitive :
        List.of(int.class, long.class, double.class, boolean.class, char.class, byte.class)) {
      if (primitive.getName().equals(raw)) {
        return primitive;
      }
    }
    try {
      return Class.forName(qualified(raw));
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException("No value can be a " + raw, e);
    }
  }

  private static String qualified(String raw) {
    int home =
        raw.endsWith("Stream")
            ? 0
            : LISTS.contains(raw) && !raw.equals("Iterable") ? 1 : raw.equals("BigInteger") ? 2 : 3;
    return Character.isLowerCase(raw.charAt(0)) ? raw : PACKAGES.get(home) + raw;
  }

  private String whole(Value value) {
    String word = value.text();
    // A text puzzle's validator may allow 007, which Scanner would read too.
    require(
        value.kind() == ValueKind.NUMBER && (Tokens.isInteger(word) || word.matches("[+-]?\\d+")),
        value);
    return word;
  }

  private void require(boolean fits, Value value) {
    if (!fits) {
      throw new IllegalArgumentException(
          Tokens.isNot(value, "a " + simple(toString())).orElseThrow());
    }
  }

  /** The type as fully qualified source text. */
  @Override
  public String toString() {
    if (raw.equals(ARRAY)) {
      return element + ARRAY;
    }
    return qualified(raw)
        + (element != null && (isList() || raw.equals("Stream")) ? "<" + element + ">" : "");
  }
}
