package dev.birdie.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A Java type that a function may take, together with how text becomes a value of it. */
public enum ParameterType {
  STRING("java.lang.String"),
  CHAR_ARRAY("char[]"),
  /** The text's UTF-8 bytes. */
  BYTE_ARRAY("byte[]"),
  /** The text's character codes. */
  CODE_ARRAY("int[]"),
  CODE_STREAM("java.util.stream.IntStream"),
  LINE_ARRAY("java.lang.String[]"),
  LINE_LIST("java.util.List<java.lang.String>"),
  LINE_STREAM("java.util.stream.Stream<java.lang.String>"),
  WORD_ARRAY("java.lang.String[]"),
  WORD_LIST("java.util.List<java.lang.String>"),
  WORD_STREAM("java.util.stream.Stream<java.lang.String>"),
  CHAR_GRID("char[][]"),
  /** A row for each line, of its character codes. */
  CODE_GRID("int[][]"),
  /** A row for each line, of the values of its digits. */
  DIGIT_GRID("int[][]"),
  /** A row for each line, of its numbers. */
  INT_GRID("int[][]"),
  INT_ARRAY("int[]"),
  LONG_ARRAY("long[]"),
  DOUBLE_ARRAY("double[]"),
  INTEGER_ARRAY("java.lang.Integer[]"),
  BIG_INTEGER_ARRAY("java.math.BigInteger[]"),
  INTEGER_LIST("java.util.List<java.lang.Integer>"),
  LONG_LIST("java.util.List<java.lang.Long>"),
  BIG_INTEGER_LIST("java.util.List<java.math.BigInteger>"),
  INT_STREAM("java.util.stream.IntStream"),
  LONG_STREAM("java.util.stream.LongStream"),
  INTEGER_STREAM("java.util.stream.Stream<java.lang.Integer>"),
  INT("int"),
  LONG("long"),
  DOUBLE("double"),
  BOOLEAN("boolean"),
  CHAR("char"),
  BIG_INTEGER("java.math.BigInteger"),
  /** A parameter that is there only to save a byte; it gets null. */
  UNUSED("java.lang.Void");

  static final List<ParameterType> FOR_GRID =
      List.of(
          STRING,
          CHAR_GRID,
          LINE_ARRAY,
          CHAR_ARRAY,
          LINE_LIST,
          LINE_STREAM,
          DIGIT_GRID,
          CODE_GRID,
          BYTE_ARRAY,
          CODE_ARRAY,
          CODE_STREAM);

  /** The last fits only a string of one character. */
  static final List<ParameterType> FOR_STRING =
      List.of(STRING, CHAR_ARRAY, CODE_ARRAY, BYTE_ARRAY, CODE_STREAM, CHAR);

  static final List<ParameterType> FOR_UNTYPED_TEXT =
      List.of(
          STRING,
          INT,
          LONG,
          INT_ARRAY,
          CHAR_ARRAY,
          LINE_ARRAY,
          CHAR_GRID,
          DOUBLE,
          BIG_INTEGER,
          LINE_LIST,
          INTEGER_LIST,
          LONG_ARRAY,
          INT_GRID,
          WORD_ARRAY,
          LINE_STREAM,
          INT_STREAM,
          DOUBLE_ARRAY,
          CHAR,
          BOOLEAN,
          WORD_LIST);

  private static final long EXACT_DOUBLE = 1L << 53;

  private final String javaName;

  ParameterType(String javaName) {
    this.javaName = javaName;
  }

  /** The type as fully qualified source text. */
  public String javaName() {
    return javaName;
  }

  String simpleName() {
    return javaName
        .replace("java.util.stream.", "")
        .replace("java.util.", "")
        .replace("java.lang.", "")
        .replace("java.math.", "");
  }

  static List<ParameterType> forText() {
    Set<ParameterType> types = new LinkedHashSet<>(FOR_UNTYPED_TEXT);
    types.addAll(Arrays.asList(values()));
    types.remove(UNUSED);
    return List.copyOf(types);
  }

  static List<ParameterType> forNumber(Range range) {
    List<ParameterType> types = new ArrayList<>(List.of(INT, LONG, DOUBLE, BIG_INTEGER, STRING));
    if (range.min() < -EXACT_DOUBLE || range.max() > EXACT_DOUBLE) {
      types.remove(DOUBLE);
    }
    return range.fitsInt() ? types : types.subList(1, types.size());
  }

  static List<ParameterType> forNumbers(Range range) {
    return range.fitsInt()
        ? List.of(
            INT_ARRAY,
            INTEGER_LIST,
            LONG_ARRAY,
            STRING,
            INT_STREAM,
            INTEGER_ARRAY,
            WORD_ARRAY,
            INTEGER_STREAM,
            LONG_LIST,
            LONG_STREAM,
            DOUBLE_ARRAY,
            BIG_INTEGER_ARRAY,
            BIG_INTEGER_LIST,
            WORD_LIST,
            CHAR_ARRAY)
        : List.of(
            LONG_ARRAY,
            LONG_LIST,
            STRING,
            LONG_STREAM,
            WORD_ARRAY,
            BIG_INTEGER_ARRAY,
            BIG_INTEGER_LIST,
            WORD_LIST,
            CHAR_ARRAY);
  }

  /** Whether a parameter of the declared type can take a value of this one. */
  boolean fits(String declared) {
    String name = declared.replace("...", "[]").replace("? extends ", "").replace("<?>", "");
    int declaredOpen = name.indexOf('<');
    int open = javaName.indexOf('<');
    if (declaredOpen >= 0
        && (open < 0 || !name.substring(declaredOpen).equals(javaName.substring(open)))) {
      return false;
    }
    String own = open < 0 ? javaName : javaName.substring(0, open);
    String raw = declaredOpen < 0 ? name : name.substring(0, declaredOpen);
    return own.equals(
        switch (raw) {
          case "java.util.ArrayList", "java.util.Collection", "java.lang.Iterable" ->
              "java.util.List";
          case "java.lang.CharSequence" -> STRING.javaName;
          case "java.lang.Object" -> open < 0 && this != UNUSED ? STRING.javaName : UNUSED.javaName;
          case "java.lang.Integer" -> "int";
          case "java.lang.Long" -> "long";
          case "java.lang.Double" -> "double";
          case "java.lang.Boolean" -> "boolean";
          case "java.lang.Character" -> "char";
          default -> raw;
        });
  }

  boolean accepts(String text) {
    try {
      Values.parse(this, text);
      return true;
    } catch (IllegalArgumentException doesNotParse) {
      return false;
    }
  }
}
