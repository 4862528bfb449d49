package dev.birdie.shape;

import com.google.common.math.LongMath;
import dev.birdie.shape.Field.FieldType;
import dev.birdie.shape.Field.Trait;
import java.util.Map;
import java.util.Set;

/** Works out a field's domain from the earlier values; no length has over {@code cap} choices. */
record Domains(Field field, Map<String, Long> values, long cap) {
  static final Range LENGTHS = new Range(0, Integer.MAX_VALUE - 1);
  private static final Range POSITIVE = new Range(1, LENGTHS.max());
  private static final Range NONE = new Range(0, 0);

  /** Throws a misfit if the field can have no value. */
  Domain domain() {
    if (!field.isEdges()) {
      return level(0);
    }
    Range nodes = field.bounds().range(values, Range.INTS);
    boolean isTree = field.type() == FieldType.TREE;
    long n = nodes.size();
    long pairs = LongMath.saturatedMultiply(n, n - 1) / (field.has(Trait.DIRECTED) ? 1 : 2);
    boolean connected = isTree || field.has(Trait.CONNECTED);
    Range count =
        (isTree ? LENGTHS : field.sizes().get(0).range(values, LENGTHS))
            .within(connected ? n - 1 : 0, isTree ? n - 1 : pairs);
    Range weights = field.weights().isOpen() ? null : field.weights().range(values, Range.LONGS);
    return new EdgeDomain(
        nodes, count.simplest(cap), weights, field.has(Trait.DIRECTED), connected);
  }

  /** How many scalars a value holds at the most, or at the least. */
  long cells(boolean most) {
    long cells = field.isEdges() ? 4 : 1;
    for (Interval length : field.lengths()) {
      Range range = length.range(values, LENGTHS).simplest(cap);
      cells = LongMath.saturatedMultiply(cells, Math.max(1, most ? range.max() : range.min()));
    }
    boolean hasEveryNode = field.type() == FieldType.TREE || field.has(Trait.CONNECTED);
    return hasEveryNode
        ? Math.max(
            cells, LongMath.saturatedMultiply(4, field.bounds().range(values, Range.INTS).size()))
        : cells;
  }

  private Domain level(int level) {
    int below = field.sizes().size() - level - 1;
    if (below < 0) {
      return scalar();
    }
    boolean isString = field.type() == FieldType.CHAR && below == 0;
    // Between two other values, an empty string could not be seen.
    Range count =
        field.sizes().get(level).range(values, isString && !field.endsLine() ? POSITIVE : LENGTHS);
    Domain element;
    try {
      element = level(level + 1);
    } catch (Misfit noElement) {
      if (count.min() > 0) {
        throw noElement;
      }
      return new ListDomain(NONE, new ScalarDomain(FieldType.INT, NONE, ""), isString, Set.of());
    }
    if (field.has(Trait.DISTINCT) && element instanceof ScalarDomain scalar) {
      count = count.within(0, scalar.codes().size());
    }
    count = count.simplest(cap);
    return below == 1 && !field.has(Trait.RAGGED) && element instanceof ListDomain row
        ? new TableDomain(count, row)
        : new ListDomain(count, element, isString, field.traits());
  }

  private Domain scalar() {
    FieldType type = field.type();
    Interval bounds = field.bounds();
    return switch (type) {
      case INT -> new ScalarDomain(type, bounds.range(values, Range.INTS), "");
      case LONG, DOUBLE -> new ScalarDomain(type, bounds.range(values, Range.LONGS), "");
      case BOOLEAN -> new ScalarDomain(type, new Range(0, 1), "");
      case CHAR -> characters(type);
      case WORD, TEXT -> {
        Range length = bounds.range(values, type == FieldType.WORD ? POSITIVE : LENGTHS);
        yield new ListDomain(length.simplest(cap), characters(type), true, Set.of());
      }
      case BIGINT -> new BigDomain(bounds.range(values, POSITIVE).simplest(cap), bounds.isOpen());
      default -> new AnyDomain();
    };
  }

  private ScalarDomain characters(FieldType type) {
    String chars = field.chars();
    int last = chars.isEmpty() ? Character.MAX_VALUE : chars.length() - 1;
    return new ScalarDomain(type, new Range(0, last), chars);
  }
}
