package dev.birdie.shape;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A function's parameter types, and how an input is shared among them.
 *
 * @param picks for each parameter, the piece of the input that it gets; none for all, in order
 * @param format what cuts the input into {@link Split#FIELDS}; else empty
 * @param spreads whether the last parameter gets all the remaining pieces, as {@code int...} does
 */
public record Signature(
    List<ParameterType> types, Split split, List<Integer> picks, String format, boolean spreads) {
  /** Parsing a format for each call would cost more than most calls. */
  private static final Map<String, Shape> SHAPES = new ConcurrentHashMap<>();

  private static final int MOST_SHAPES = 64;

  /** What each parameter gets. */
  public enum Split {
    WHOLE,
    LINE_EACH,
    WORD_EACH,
    /** A field of the format, as a literal. */
    FIELDS
  }

  public Signature(List<ParameterType> types, Split split) {
    this(List.copyOf(types), split, List.of(), "", false);
  }

  /** The same values for a function whose parameter {@code order.get(i)} is this one's i. */
  public Signature reordered(List<Integer> order) {
    List<ParameterType> moved = new ArrayList<>(types);
    List<Integer> picked = new ArrayList<>(order);
    for (int i = 0; i < order.size(); i++) {
      moved.set(order.get(i), types.get(i));
      picked.set(order.get(i), picks.isEmpty() ? i : picks.get(i));
    }
    return new Signature(moved, split, picked, format, spreads);
  }

  /**
   * Fresh arguments for one call.
   *
   * @throws IllegalArgumentException if the input does not fit these types
   */
  public @Nullable Object[] arguments(String input) {
    List<String> parts = parts(input, true);
    @Nullable Object[] arguments = new Object[types.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = types.get(i).parse(parts.get(i));
    }
    return arguments;
  }

  /** The types as {@code Type.getTypeName()} names them. */
  public List<String> javaNames() {
    return types.stream().map(ParameterType::javaName).toList();
  }

  /** Whether the input parses as these types without loss. */
  public boolean accepts(String input) {
    try {
      parts(input, false);
      arguments(input);
      return !types.isEmpty() || input.isBlank();
    } catch (IllegalArgumentException doesNotParse) {
      return false;
    }
  }

  /** Whether it would give a list that is written with numbers as the codes of its characters. */
  public boolean garbles(String input) {
    for (int i = 0; i < types.size(); i++) {
      boolean mayBeNumbers = types.get(i).isCodes() && !types.get(i).javaName().startsWith("byte");
      String part = mayBeNumbers ? parts(input, true).get(i) : "";
      if (part.startsWith("[")
          && CharMatcher.inRange('0', '9').matchesAnyOf(part)
          && Value.tryParse(part, false).filter(Value::isList).isPresent()) {
        return true;
      }
    }
    return false;
  }

  private List<String> parts(String input, boolean mayLackNewline) {
    List<String> parts =
        switch (split) {
          case WHOLE -> Collections.nCopies(types.size(), input);
          case LINE_EACH -> Tokens.lines(input);
          case WORD_EACH -> Tokens.words(input);
          case FIELDS -> fields(input);
        };
    int last = types.size() - 1;
    if (spreads && parts.size() >= last) {
      List<String> rest = parts.subList(last, parts.size());
      boolean isLiteral = types.get(last).decoding() == ParameterType.Decoding.LITERAL;
      String joined = isLiteral ? "[" + String.join(",", rest) + "]" : String.join(" ", rest);
      rest.clear();
      parts.add(joined);
    } else if (mayLackNewline && split == Split.LINE_EACH && parts.size() == last) {
      // An empty last line vanishes when the final newline is left off.
      parts.add("");
    }
    if (parts.size() != types.size() && (split != Split.FIELDS || picks.isEmpty())) {
      throw new IllegalArgumentException(
          "The input has " + parts.size() + " values for the parameters " + this);
    }
    return picks.isEmpty() ? parts : picks.stream().map(parts::get).toList();
  }

  private List<String> fields(String input) {
    if (SHAPES.size() > MOST_SHAPES) {
      SHAPES.clear();
    }
    Shape shape = SHAPES.computeIfAbsent(format, FormatParser::parse);
    try {
      return new ArrayList<>(
          Lists.transform(Parameters.values(shape, shape.read(input)), Value::toString));
    } catch (Misfit misfit) {
      throw new IllegalArgumentException(
          "The input does not fit the format: " + misfit.getMessage(), misfit);
    }
  }

  /** The parameter list as a golfer would write it, such as {@code (char[][])}. */
  @Override
  public String toString() {
    StringJoiner list = new StringJoiner(", ", "(", ")");
    for (ParameterType type : types) {
      list.add(JavaType.simple(type.javaName()));
    }
    return list.toString();
  }
}
