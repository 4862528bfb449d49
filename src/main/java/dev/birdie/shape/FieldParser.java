package dev.birdie.shape;

import static dev.birdie.shape.FormatParser.named;

import com.google.common.base.CharMatcher;
import dev.birdie.shape.Field.FieldType;
import dev.birdie.shape.Field.Trait;
import dev.birdie.source.Spelling;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads one field of a format, and adds it to the {@code known} names if bounds may use it. */
record FieldParser(Scan scan, List<String> known) {
  private static final List<String> KEYWORDS =
      List.of("distinct", "sorted", "ragged", "directed", "connected", "weights", "sum", "count");

  Field field() {
    String name = scan.peek() == '"' ? Value.of(scan.quoted()).toString() : scan.word();
    require(
        !name.isEmpty() && !Character.isDigit(name.charAt(0)) && scan.take(":"),
        "a field starts with its name and a colon. Write it as n: int 1..100.");
    require(!known.contains(name), name + " is defined twice. Rename one.");
    String word = scan.word();
    boolean isPermutation = word.equals("permutation");
    FieldType type = isPermutation ? FieldType.INT : named(FieldType.values(), word);
    if (type == null) {
      List<String> types =
          Stream.concat(
                  Stream.of(FieldType.values()).map(FormatParser::word), Stream.of("permutation"))
              .toList();
      throw scan.error(Tokens.quote(word) + " is not a type. " + Spelling.advice(word, types));
    }
    List<Interval> sizes = new ArrayList<>();
    while (!isPermutation && scan.take("[")) {
      sizes.add(scan.peek() == ']' ? Interval.OPEN : interval());
      scan.expect("]", "Close the size with ].");
      require(sizes.size() <= 16, "the lists are nested over 16 deep. Use any.");
    }
    Interval bounds = startsBounds() ? interval() : Interval.OPEN;
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    if (isPermutation) {
      sizes.add(lengthOf(bounds));
      traits.add(Trait.DISTINCT);
    }
    String chars = chars();
    Interval weights = Interval.OPEN;
    Quota quota = null;
    for (String option = scan.word(); !option.isEmpty(); option = scan.word()) {
      Trait trait = named(Trait.values(), option);
      if (trait != null) {
        traits.add(trait);
      } else if (option.equals("weights")) {
        weights = interval();
      } else if (option.equals("sum") || option.equals("count")) {
        require(quota == null, "a field has one sum or count. Remove one.");
        quota = quota(option);
      } else {
        throw scan.error(option + " has no meaning here. " + Spelling.advice(option, KEYWORDS));
      }
    }
    Field field =
        new Field(name, type, sizes, bounds, chars, traits, weights, quota, !scan.take(","));
    check(field);
    if (field.isVariable() && !name.startsWith("\"")) {
      require(!KEYWORDS.contains(name), name + " is a word of the format. Rename it.");
      known.add(name);
    }
    return field;
  }

  Interval interval() {
    Formula least = Formula.read(scan, known);
    Formula most = scan.take("..") ? Formula.read(scan, known) : least;
    require(
        !least.names().isEmpty()
            || !most.names().isEmpty()
            || least.value(Map.of()) <= most.value(Map.of()),
        "the bounds are the wrong way round. Put the smaller first.");
    return new Interval(least, most);
  }

  private boolean startsBounds() {
    char first = scan.peek();
    int start = scan.at;
    String word = scan.word();
    scan.at = start;
    return word.isEmpty() ? first == '-' || first == '(' : !KEYWORDS.contains(word);
  }

  private Interval lengthOf(Interval bounds) {
    String least = bounds.least().text();
    require(least.equals("0") || least.equals("1"), "write it as permutation 1..n or 0..n-1.");
    String length = bounds.most().text() + (least.equals("0") ? "+1" : "");
    Formula formula = Formula.read(new Scan(length), known);
    return new Interval(formula, formula);
  }

  /** Strings in quotes, and ranges such as {@code "a".."z"}. */
  private String chars() {
    StringBuilder chars = new StringBuilder();
    BitSet seen = new BitSet();
    while (scan.peek() == '"') {
      int start = chars.length();
      chars.append(scan.quoted());
      if (scan.take("..")) {
        String last = scan.peek() == '"' ? scan.quoted() : "";
        require(
            chars.length() == start + 1
                && last.length() == 1
                && chars.charAt(start) < last.charAt(0),
            "this is no range of characters. Write it as \"a\"..\"z\".");
        for (int c = chars.charAt(start) + 1; c <= last.charAt(0); c++) {
          chars.append((char) c);
        }
      }
      require(chars.length() > start, "the alphabet is empty. List its characters.");
      for (char c : chars.substring(start).toCharArray()) {
        require(
            !seen.get(c) && !Character.isISOControl(c) && !Character.isSurrogate(c),
            "list printable characters below U+10000, each once.");
        seen.set(c);
      }
    }
    return chars.toString();
  }

  private Quota quota(String option) {
    String marks = chars();
    String example = "Write it as sum <= 1000 or count \"#\" <= 500.";
    require(marks.isEmpty() == option.equals("sum"), "only a count has characters. " + example);
    scan.expect("<=", example);
    Formula most = Formula.read(scan, known);
    require(most.names().isEmpty(), "a total's bound is a constant. " + example);
    return new Quota(marks, most.value(Map.of()));
  }

  private void check(Field field) {
    FieldType type = field.type();
    int levels = field.sizes().size();
    boolean isBounded = !field.bounds().isOpen();
    boolean takesBounds =
        type != FieldType.BOOLEAN && type != FieldType.CHAR && type != FieldType.ANY;
    require(takesBounds || !isBounded, "this type has no bounds. Remove them.");
    require(field.hasChars() || field.chars().isEmpty(), "this type has no alphabet. Remove it.");
    require(
        type != FieldType.WORD || !field.chars().contains(" "), "a word has no space. Use text.");
    for (Formula end : List.of(field.bounds().least(), field.bounds().most())) {
      if (isBounded && field.isWhole() && end.names().isEmpty()) {
        int bits = end.exact().apply(Map.of()).bitLength();
        require(bits < Long.SIZE, "the bound is beyond a long. Use bigint, with its digits.");
        require(
            type == FieldType.LONG || bits < Integer.SIZE, "the bound is beyond an int. Use long.");
      }
    }
    require(
        field.isEdges()
            ? isBounded && levels == (type == FieldType.TREE ? 0 : 1)
            : field.weights().isOpen(),
        "edges are written as tree 1..n, or graph[m] 1..n weights 1..9.");
    require(
        type == FieldType.GRAPH || !field.has(Trait.DIRECTED) && !field.has(Trait.CONNECTED),
        "only a graph is directed or connected. Remove the word.");
    require(
        levels == 1 && (field.isWhole() || type == FieldType.CHAR)
            || !field.has(Trait.DISTINCT) && !field.has(Trait.SORTED),
        "only a flat list of int, long or char is distinct or sorted. Use a Validator.java.");
    require(
        levels > 1 || !field.has(Trait.RAGGED), "only a list of lists is ragged. Remove the word.");
    Quota quota = field.quota();
    if (quota != null && quota.marks().isEmpty()) {
      require(
          field.isWhole() && levels < 2 || field.isString() && levels < 2,
          "sum is for whole numbers or strings, or a flat list of them. Remove it.");
    } else if (quota != null) {
      require(
          CharMatcher.anyOf(field.chars()).matchesAllOf(quota.marks())
              && quota.marks().length() < field.chars().length(),
          "count takes some, but not all, of the field's characters. List both.");
    }
  }

  private void require(boolean holds, String problem) {
    FormatParser.require(scan, holds, problem);
  }
}
