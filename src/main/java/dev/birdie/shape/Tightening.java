package dev.birdie.shape;

import com.google.common.collect.Comparators;
import dev.birdie.shape.Field.FieldType;
import dev.birdie.shape.Field.Trait;
import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;

/** Fills in the bounds that a format leaves open from what its examples hold. */
record Tightening(Shape open) {
  /** So many neighbours are unlikely to be in order by chance. */
  private static final int CONVINCING = 6;

  /** Empty unless the format reads every example. */
  static Optional<Shape> of(String format, List<String> examples) {
    try {
      Shape open = FormatParser.parse(format);
      List<Part> parts =
          new Tightening(open).block(open.parts(), examples.stream().map(open::read).toList());
      Shape tight = Shape.parse(FormatPrinter.print(open.notation(), parts));
      examples.forEach(tight::read);
      return Optional.of(tight);
    } catch (Misfit | BadInputException misread) {
      return Optional.empty();
    }
  }

  private List<Part> block(List<Part> parts, List<Value> rounds) {
    List<Part> tight = new ArrayList<>();
    for (Part part : parts) {
      List<Value> seen = rounds.stream().map(round -> round.items().get(tight.size())).toList();
      tight.add(
          part instanceof Part.Repeat repeat
              ? new Part.Repeat(repeat.count(), block(repeat.body(), inner(seen)))
              : field((Field) part, seen));
    }
    return tight;
  }

  private static List<Value> inner(List<Value> lists) {
    return lists.stream().flatMap(list -> list.elements().stream()).toList();
  }

  private Field field(Field field, List<Value> values) {
    List<Interval> sizes = new ArrayList<>();
    List<Value> seen = values;
    for (Interval size : field.sizes()) {
      sizes.add(size.or(spanOf(seen, Value::length)));
      seen = inner(seen);
    }
    FieldType type = field.type();
    Interval bounds = field.bounds();
    Interval weights = field.weights();
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    traits.addAll(field.traits());
    if (field.isWhole()) {
      bounds = spanOf(seen, Value::asLong);
      Range range = bounds.range(Map.of(), Range.LONGS);
      type = range.fitsInt() ? FieldType.INT : type;
      if (open.sizes().contains(field) && range.size() == 1) {
        bounds = Interval.of(Math.min(2, range.min()), range.max());
      } else if (sizes.size() == 1 && seen.size() - values.size() >= CONVINCING) {
        if (sizes.get(0).isFixed() && values.stream().allMatch(Tightening::isPermutation)) {
          traits.add(Trait.DISTINCT);
          bounds = new Interval(Formula.of(1), sizes.get(0).most());
        } else if (values.stream()
            .allMatch(
                list ->
                    Comparators.isInOrder(list.items(), Comparator.comparingLong(Value::asLong)))) {
          traits.add(Trait.SORTED);
        }
      }
    } else if (type == FieldType.DOUBLE
        && seen.stream().allMatch(each -> Math.abs(Tokens.toDouble(each.text())) < 1e15)) {
      bounds =
          new Interval(
              spanOf(seen, each -> (long) Math.floor(Tokens.toDouble(each.text()))).least(),
              spanOf(seen, each -> (long) Math.ceil(Tokens.toDouble(each.text()))).most());
    } else if (field.isString()
        || type == FieldType.BIGINT
            && seen.stream().noneMatch(each -> each.text().startsWith("-"))) {
      bounds = spanOf(seen, Value::length);
    } else if (!weights.isOpen()) {
      weights = spanOf(inner(values), edge -> edge.items().get(2).asLong());
    }
    String chars = field.hasChars() ? alphabet(seen) : "";
    return new Field(
        field.name(), type, sizes, bounds, chars, traits, weights, null, field.endsLine());
  }

  private static boolean isPermutation(Value list) {
    return list.items().stream()
            .mapToLong(Value::asLong)
            .filter(n -> n >= 1 && n <= list.length())
            .distinct()
            .count()
        == list.length();
  }

  private static Interval spanOf(List<Value> values, ToLongFunction<Value> measure) {
    LongSummaryStatistics seen = values.stream().mapToLong(measure).summaryStatistics();
    return values.isEmpty() ? Interval.of(1, 1) : Interval.of(seen.getMin(), seen.getMax());
  }

  /** None, which allows all, if a format cannot list one of the characters. */
  private static String alphabet(List<Value> strings) {
    int[] codes =
        strings.stream().flatMapToInt(each -> each.text().chars()).distinct().sorted().toArray();
    return Arrays.stream(codes)
            .anyMatch(c -> Character.isISOControl(c) || Character.isSurrogate((char) c))
        ? ""
        : new String(codes, 0, codes.length);
  }
}
