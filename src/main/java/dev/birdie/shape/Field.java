package dev.birdie.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One named value of a format.
 *
 * @param sizes a length for each level of lists, outermost first
 * @param bounds on a number, a string's length, a big integer's digits, or a graph's nodes
 * @param chars the alphabet; empty if any character will do
 * @param weights on the edges, if they have any
 */
record Field(
    String name,
    FieldType type,
    List<Interval> sizes,
    Interval bounds,
    String chars,
    Set<Trait> traits,
    Interval weights,
    @Nullable Quota quota,
    boolean endsLine)
    implements Part {
  static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

  enum FieldType {
    INT,
    LONG,
    BIGINT,
    DOUBLE,
    BOOLEAN,
    CHAR,
    WORD,
    TEXT,
    TREE,
    GRAPH,
    ANY
  }

  enum Trait {
    DISTINCT,
    SORTED,
    RAGGED,
    DIRECTED,
    CONNECTED
  }

  boolean isWhole() {
    return type == FieldType.INT || type == FieldType.LONG;
  }

  /** Whether later bounds may use it. */
  boolean isVariable() {
    return isWhole() && sizes.isEmpty();
  }

  boolean isString() {
    return type == FieldType.WORD || type == FieldType.TEXT;
  }

  boolean isEdges() {
    return type == FieldType.TREE || type == FieldType.GRAPH;
  }

  boolean hasChars() {
    return isString() || type == FieldType.CHAR;
  }

  /** How many levels of spaces and newlines lay it out: 0 in a line, 1 along one, 2 over lines. */
  int extent() {
    int levels = sizes.size();
    return isEdges()
        ? 2
        : type == FieldType.TEXT && levels > 0
            ? levels + 1
            : type == FieldType.CHAR && levels == 1 ? 0 : levels;
  }

  boolean hasLength(String variable) {
    for (Interval size : lengths()) {
      if (size.toString().equals(variable)) {
        return true;
      }
    }
    return false;
  }

  /** The bounds that say how large it is. */
  List<Interval> lengths() {
    List<Interval> lengths = new ArrayList<>(sizes);
    if (isString() || type == FieldType.BIGINT || type == FieldType.TREE) {
      lengths.add(bounds);
    }
    return lengths;
  }

  @Override
  public boolean isSizedBy(String variable) {
    boolean sized = isEdges() && bounds.uses(variable);
    for (Interval length : lengths()) {
      sized |= length.uses(variable);
    }
    return sized;
  }

  @Override
  public boolean uses(String variable) {
    return isSizedBy(variable) || bounds.uses(variable) || weights.uses(variable);
  }

  @Override
  public Value cut(Value value, String variable, Steps.Span span) {
    if (isEdges() && bounds.uses(variable)) {
      long first = bounds.least().names().isEmpty() ? bounds.least().value(Map.of()) : 1;
      return EdgeDomain.contract(value, first + span.from(), span.size(), has(Trait.DIRECTED));
    }
    return cut(value, 0, variable, span);
  }

  private Value cut(Value value, int level, String variable, Steps.Span span) {
    List<Interval> lengths = isString() ? lengths() : sizes;
    if (level < lengths.size()) {
      Value rest = lengths.get(level).uses(variable) ? value.without(span) : value;
      return rest.isList() ? rest.map(item -> cut(item, level + 1, variable, span)) : rest;
    }
    // An index goes on pointing at the same item.
    boolean isIndex = isWhole() && !has(Trait.DISTINCT) && bounds.most().text().equals(variable);
    return isIndex && value.asLong() > span.from()
        ? Value.of(Math.max(span.from(), value.asLong() - span.size()))
        : value;
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** This field with modest bounds where it states none. */
  Field asGenerated() {
    List<Interval> modest = new ArrayList<>();
    for (Interval size : sizes) {
      modest.add(size.or(Interval.of(1, 12)));
    }
    Interval usual =
        isWhole() || type == FieldType.DOUBLE
            ? Interval.of(0, 100)
            : isString()
                ? Interval.of(1, 12)
                : type == FieldType.BIGINT ? Interval.of(1, 30) : bounds;
    String alphabet = hasChars() && chars.isEmpty() ? LETTERS : chars;
    return new Field(
        name, type, modest, bounds.or(usual), alphabet, traits, weights, quota, endsLine);
  }

  /** The name for a message. */
  String label() {
    return name.startsWith("\"") ? Value.parse(name).text() : name;
  }
}
