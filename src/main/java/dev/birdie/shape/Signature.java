package dev.birdie.shape;

import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A function's parameter types, and how an input is shared among them. */
public record Signature(List<ParameterType> types, Split split) {
  /** What each parameter gets. */
  public enum Split {
    WHOLE,
    LINE_EACH,
    WORD_EACH
  }

  public Signature {
    types = List.copyOf(types);
  }

  /**
   * Fresh arguments for one call.
   *
   * @throws IllegalArgumentException if the input does not fit these types
   */
  public @Nullable Object[] arguments(String input) {
    List<String> parts = parts(input);
    if (split == Split.LINE_EACH && parts.size() == types.size() - 1) {
      // An empty last line vanishes when the final newline is left off.
      parts.add("");
    }
    if (parts.size() != types.size()) {
      throw new IllegalArgumentException(
          "The input has " + parts.size() + " values for the parameters " + this);
    }
    @Nullable Object[] arguments = new Object[types.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] =
          types.get(i) == ParameterType.UNUSED ? null : Values.parse(types.get(i), parts.get(i));
    }
    return arguments;
  }

  /** The types as {@code Type.getTypeName()} names them. */
  public List<String> javaNames() {
    return types.stream().map(ParameterType::javaName).toList();
  }

  /** Whether the input parses as these types without loss. */
  public boolean accepts(String input) {
    List<String> parts = parts(input);
    boolean accepts = parts.size() == types.size() && (!types.isEmpty() || input.isBlank());
    for (int i = 0; accepts && i < parts.size(); i++) {
      accepts = types.get(i).accepts(parts.get(i));
    }
    return accepts;
  }

  private List<String> parts(String input) {
    return switch (split) {
      case WHOLE -> Collections.nCopies(types.size(), input);
      case LINE_EACH -> Tokens.lines(input);
      case WORD_EACH -> Tokens.words(input);
    };
  }

  /** The parameter list as a golfer would write it, such as {@code (char[][])}. */
  @Override
  public String toString() {
    StringJoiner list = new StringJoiner(", ", "(", ")");
    for (ParameterType type : types) {
      list.add(type.simpleName());
    }
    return list.toString();
  }
}
