package dev.birdie.shape;

import static dev.birdie.shape.ParameterType.Decoding.DIGITS;
import static dev.birdie.shape.ParameterType.Decoding.LINES;
import static dev.birdie.shape.ParameterType.Decoding.LITERAL;
import static dev.birdie.shape.ParameterType.Decoding.ROWS;
import static dev.birdie.shape.ParameterType.Decoding.SCALAR;
import static dev.birdie.shape.ParameterType.Decoding.TEXT;
import static dev.birdie.shape.ParameterType.Decoding.WORDS;
import static dev.birdie.shape.ParameterType.of;
import static java.util.Objects.requireNonNull;

import dev.birdie.shape.Field.FieldType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The types that a parameter may have for each part of a format, likeliest first. */
record Parameters(Shape shape, Extremes extremes) {
  private static final Range EXACT_DOUBLES = new Range(-(1L << 53), 1L << 53);
  private static final String STRINGS = "String[] List<String> Stream<String>";

  Parameters(Shape shape) {
    this(shape, new Extremes(shape.parts()));
  }

  @SafeVarargs
  static List<ParameterType> all(List<ParameterType>... groups) {
    List<ParameterType> all = new ArrayList<>();
    for (List<ParameterType> group : groups) {
      all.addAll(group);
    }
    return all;
  }

  static List<ParameterType> forGrid() {
    return all(
        of(TEXT, "String"),
        of(LINES, "char[][] String[]"),
        of(TEXT, "char[]"),
        of(LINES, "List<String> Stream<String>"),
        of(DIGITS, "int[][]"),
        of(LINES, "int[][]"),
        of(TEXT, "byte[] int[] IntStream StringBuffer List<Character>"));
  }

  /** Those that an untyped lambda is tried with on a text, and then those that may be declared. */
  static List<ParameterType> forText(boolean declared) {
    List<ParameterType> likely =
        all(
            of(TEXT, "String"),
            of(SCALAR, "int long"),
            of(WORDS, "int[]"),
            of(TEXT, "char[]"),
            of(LINES, "String[] char[][]"),
            of(SCALAR, "double BigInteger"),
            of(LINES, "List<String>"),
            of(WORDS, "List<Integer> long[]"),
            of(ROWS, "int[][]"),
            of(LINES, "Stream<String>"),
            of(WORDS, "IntStream double[]"),
            of(TEXT, "char"),
            of(SCALAR, "boolean"),
            of(TEXT, "StringBuffer List<Character>"),
            of(WORDS, "Stack<Integer>"));
    return !declared
        ? likely
        : all(
            likely,
            of(
                WORDS,
                "String[] List<String> Stream<String> List<Long> BigInteger[] List<BigInteger>"),
            of(LITERAL, "int[] List<Integer> long[] double[] BigInteger[] boolean[] String[]"),
            of(LITERAL, "int[][] long[][] double[][] int[][][]"),
            of(TEXT, "byte[] int[] IntStream"),
            of(LINES, "int[][]"),
            of(DIGITS, "int[][]"));
  }

  /** For a field on one line, from the text of that line. */
  List<ParameterType> forLine(Field field) {
    if (field.hasChars() && field.extent() == 0) {
      boolean isOne =
          field.isString() ? field.bounds().toString().equals("1") : field.sizes().isEmpty();
      List<ParameterType> string =
          of(TEXT, "String char[] int[] byte[] IntStream StringBuffer List<Character>");
      string.addAll(field.isString() ? string.size() : 0, isOne ? of(TEXT, "char") : List.of());
      return string;
    }
    List<String> scalars = scalars(field);
    if (field.extent() == 0) {
      return all(
          of(SCALAR, String.join(" ", scalars)),
          of(TEXT, field.type() == FieldType.BIGINT ? "String char[]" : "String"));
    }
    if (field.isString()) {
      return all(of(WORDS, STRINGS), of(TEXT, "String"));
    }
    if (!field.isWhole()) {
      return all(nested(WORDS, scalars, 1), of(TEXT, "String"));
    }
    boolean fitsInt = extremes.numbers(field).fitsInt();
    return all(
        of(WORDS, fitsInt ? "int[] List<Integer> long[]" : "long[] List<Long>"),
        of(TEXT, "String"),
        of(
            WORDS,
            fitsInt
                ? "IntStream Integer[] String[] Stream<Integer> List<Long> LongStream double[]"
                : "LongStream String[]"),
        of(WORDS, "BigInteger[] List<BigInteger> List<String>"),
        of(TEXT, "char[]"),
        of(WORDS, fitsInt ? "Stack<Integer>" : "Stack<Long>"));
  }

  /** For a part's value as a literal. */
  List<ParameterType> forLiteral(Part part) {
    if (part instanceof Field field) {
      List<ParameterType> types = nested(LITERAL, leaves(field), depth(field));
      return field.type() == FieldType.ANY || depth(field) == 0
          ? types
          : all(types, nested(LITERAL, List.of("Object"), 1));
    }
    List<Part> kept = kept(((Part.Repeat) part).body());
    List<String> leaves = null;
    int depth = -1;
    for (Part each : kept) {
      if (!(each instanceof Field field) || depth >= 0 && depth != depth(field)) {
        return nested(LITERAL, List.of("Object"), 1);
      }
      depth = depth(field);
      leaves =
          leaves == null ? leaves(field) : leaves.stream().filter(leaves(field)::contains).toList();
    }
    return all(
        nested(LITERAL, requireNonNull(leaves), depth + (kept.size() == 1 ? 1 : 2)),
        nested(LITERAL, List.of("Object"), 1));
  }

  private static int depth(Field field) {
    int levels = field.sizes().size();
    return field.isEdges() ? 2 : field.type() == FieldType.CHAR ? Math.max(0, levels - 1) : levels;
  }

  private List<String> leaves(Field field) {
    if (field.type() == FieldType.CHAR && field.sizes().isEmpty()) {
      return List.of("char", "String");
    }
    List<String> leaves = new ArrayList<>(scalars(field));
    if (field.hasChars()) {
      leaves.addAll(List.of("char[]", "StringBuffer"));
      leaves.addAll(field.bounds().toString().equals("1") ? List.of("char") : List.of());
      leaves.addAll(
          depth(field) == 0 ? List.of("List<Character>", "IntStream", "byte[]") : List.of());
    } else if (field.type() != FieldType.ANY) {
      leaves.add("String");
    }
    return leaves;
  }

  private List<String> scalars(Field field) {
    return switch (field.type()) {
      case INT, LONG -> numbers(extremes.numbers(field), field.type() == FieldType.LONG);
      case TREE, GRAPH -> {
        Interval weights = field.weights();
        yield numbers(
            weights.isOpen()
                ? Range.INTS
                : weights.isConstant() ? weights.range(Map.of(), Range.LONGS) : Range.LONGS,
            false);
      }
      case BIGINT -> List.of("BigInteger");
      case DOUBLE -> List.of("double");
      case BOOLEAN -> List.of("boolean");
      case ANY -> List.of("Object");
      default -> List.of("String");
    };
  }

  /** A type too narrow for the range is not offered. */
  static List<String> numbers(Range range, boolean longFirst) {
    List<String> types = new ArrayList<>(List.of("long", "BigInteger"));
    if (EXACT_DOUBLES.contains(range.min()) && EXACT_DOUBLES.contains(range.max())) {
      types.add(1, "double");
    }
    if (range.fitsInt()) {
      types.add(longFirst ? 1 : 0, "int");
    }
    return types;
  }

  /** Each leaf in arrays and in lists, and the first in a stream and a stack. */
  private static List<ParameterType> nested(
      ParameterType.Decoding decoding, List<String> leaves, int depth) {
    Set<ParameterType> types = new LinkedHashSet<>();
    for (String leaf : leaves) {
      String boxed =
          switch (leaf) {
            case "int" -> "Integer";
            case "char" -> "Character";
            case "long", "double", "boolean" ->
                Character.toUpperCase(leaf.charAt(0)) + leaf.substring(1);
            default -> leaf;
          };
      types.addAll(of(decoding, leaf + "[]".repeat(depth)));
      types.addAll(
          of(decoding, depth == 0 ? leaf : "List<".repeat(depth) + boxed + ">".repeat(depth)));
      if (depth == 1 && leaf.equals(leaves.get(0)) && !leaf.equals("Object")) {
        types.addAll(
            of(
                decoding,
                (leaf.equals("int") ? "IntStream" : "Stream<" + boxed + ">")
                    + " Stack<"
                    + boxed
                    + ">"));
      }
    }
    return new ArrayList<>(types);
  }

  /** The parts of a block, less the numbers that only say how long another is. */
  static List<Part> kept(List<Part> block) {
    List<Part> kept = new ArrayList<>();
    for (Part part : block) {
      String name = part instanceof Field field && field.isVariable() ? field.name() : "?";
      if (block.stream().noneMatch(other -> hasOuterLength(other, name))) {
        kept.add(part);
      }
    }
    return kept;
  }

  private static boolean hasOuterLength(Part part, String name) {
    return part instanceof Field field
        ? field.hasLength(name)
        : ((Part.Repeat) part).count().toString().equals(name);
  }

  /** A value for each part. A round of a repeat is its one kept value, or a list of them. */
  static List<Value> values(Shape shape, Value input) {
    return values(shape.parts(), shape.parts(), input);
  }

  private static List<Value> values(List<Part> block, List<Part> kept, Value round) {
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < block.size(); i++) {
      Value value = round.items().get(i);
      if (block.get(i) instanceof Part.Repeat repeat) {
        List<Part> inner = kept(repeat.body());
        value =
            value.map(
                each -> {
                  List<Value> own = values(repeat.body(), inner, each);
                  return own.size() == 1 ? own.get(0) : Value.of(own);
                });
      }
      if (values.size() < kept.size() && kept.get(values.size()) == block.get(i)) {
        values.add(value);
      }
    }
    return values;
  }
}
