package dev.birdie.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A Java type that a function may take, together with how text becomes a value of it.
 *
 * @param javaName the type as fully qualified source text
 */
public record ParameterType(String javaName, Decoding decoding) {
  public static final ParameterType STRING = new ParameterType("java.lang.String", Decoding.TEXT);
  public static final ParameterType INT_ARRAY = new ParameterType("int[]", Decoding.WORDS);

  /** What a text is taken for. */
  public enum Decoding {
    /** A string, or its characters or their codes. */
    TEXT,
    /** One word. */
    SCALAR,
    LINES,
    WORDS,
    /** A row for each line, of its words. */
    ROWS,
    /** A row for each line, of the values of its digits. */
    DIGITS,
    LITERAL,
    /** Nothing, for a parameter that is there only to save a byte; it gets null. */
    UNUSED
  }

  /** Types by their simple names, with spaces between. */
  static List<ParameterType> of(Decoding decoding, String names) {
    List<ParameterType> types = new ArrayList<>();
    for (String name : names.split(" ")) {
      types.add(new ParameterType(JavaType.of(name).toString(), decoding));
    }
    return types;
  }

  /** This, as the declared type, if that holds the same values. */
  Optional<ParameterType> as(String declared) {
    if (declared.equals(javaName)) {
      return Optional.of(this);
    }
    JavaType own = JavaType.of(javaName);
    JavaType other = JavaType.of(declared);
    if (other.raw().equals("Object")) {
      boolean fits =
          decoding == Decoding.UNUSED || decoding == Decoding.LITERAL || own.raw().equals("String");
      return fits ? Optional.of(this) : Optional.empty();
    }
    if (other.element() == null
        && (other.isList() && own.isList() || other.raw().equals(own.raw()))) {
      other = new JavaType(other.raw(), own.element());
    }
    // Codes come only in the types that are listed for them.
    boolean fits =
        other.erased().equals(own.erased())
            && (!isCodes() || other.toString().equals(javaName))
            && !(declared.contains("Stream") && declared.endsWith("]"));
    return fits ? Optional.of(new ParameterType(other.toString(), decoding)) : Optional.empty();
  }

  /** Whether it holds the numbers that stand for characters. */
  public boolean isCodes() {
    String erased = JavaType.of(javaName).erased();
    return (decoding == Decoding.TEXT || decoding == Decoding.LINES)
        && (erased.startsWith("int[") || erased.startsWith("byte["));
  }

  /** Whether a value would show the input's final newline as a character. */
  public boolean holdsText() {
    String erased = JavaType.of(javaName).erased();
    return decoding == Decoding.TEXT && (erased.equals("String") || erased.equals("char[]"));
  }

  /** Whether a function can leave its answer in it. */
  public boolean isMutable() {
    return javaName.endsWith("[]")
        || javaName.startsWith("java.lang.StringBu")
        || JavaType.of(javaName).isList();
  }

  /** Throws an {@link IllegalArgumentException} if the text does not fit. */
  @Nullable Object parse(String text) {
    if (decoding == Decoding.UNUSED) {
      return null;
    }
    // The likeliest types are made for every case of a cold check, so they skip the tree of values.
    if (equals(STRING)) {
      return text;
    }
    if (equals(INT_ARRAY)) {
      List<String> words = Tokens.words(text);
      int[] numbers = new int[words.size()];
      int done = 0;
      for (; done < numbers.length && Tokens.isInteger(words.get(done)); done++) {
        numbers[done] = Integer.parseInt(words.get(done));
      }
      if (done == numbers.length) {
        return numbers;
      }
    }
    JavaType type = JavaType.of(javaName);
    boolean isCharacter = text.length() == 2 && text.endsWith("\n") && type.erased().equals("char");
    return type.bind(decode(decoding, isCharacter ? text.substring(0, 1) : text));
  }

  private static Value decode(Decoding decoding, String text) {
    if (decoding == Decoding.TEXT || decoding == Decoding.SCALAR) {
      return decoding == Decoding.TEXT ? Value.of(text) : Tokens.scalar(text.strip());
    }
    if (decoding == Decoding.LITERAL) {
      return Value.tryParse(text, false)
          .orElseThrow(() -> new IllegalArgumentException(Tokens.quote(text) + " is no literal"));
    }
    List<Value> items = new ArrayList<>();
    for (String piece : decoding == Decoding.WORDS ? Tokens.words(text) : Tokens.lines(text)) {
      items.add(
          switch (decoding) {
            case WORDS -> Tokens.scalar(piece);
            case ROWS -> decode(Decoding.WORDS, piece);
            case DIGITS -> Value.of(Value.of(piece).elements()).map(c -> Tokens.scalar(c.text()));
            default -> Value.of(piece);
          });
    }
    return Value.of(items);
  }

  // A record's own are slow to link on a cold start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ParameterType type
        && javaName.equals(type.javaName)
        && decoding == type.decoding;
  }

  @Override
  public int hashCode() {
    return javaName.hashCode() + decoding.ordinal();
  }
}
