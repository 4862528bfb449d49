package dev.birdie.shape;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import dev.birdie.shape.Field.FieldType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Counts and numbers the inputs of a shape. */
final class Enumeration {
  /** No search gets through more inputs than 2 to this power. */
  private static final int MOST_BITS = 36;

  private static final int MOST_SIFTED = 1 << 15;

  private final Shape shape;
  private final Supplier<Tier> whole = Suppliers.memoize(this::findWhole);

  Enumeration(Shape shape) {
    this.shape = shape;
  }

  /** Every valid input; the count is the largest long unless it is exact. */
  Tier whole() {
    return whole.get();
  }

  private Tier findWhole() {
    // Edges come in one order only, and doubles in thousandths.
    boolean isComplete =
        shape.toString().equals(shape.asGenerated().toString())
            && Part.fields(shape.parts()).stream()
                .noneMatch(field -> field.isEdges() || field.type() == FieldType.DOUBLE);
    Tier unknown = new Tier("", Long.MAX_VALUE, number -> "");
    return isComplete ? tier(new Budget(-1, Double.POSITIVE_INFINITY)).orElse(unknown) : unknown;
  }

  List<Tier> tiers() {
    List<Tier> tiers = new ArrayList<>();
    long done = 0;
    int reached = -1;
    for (int bits = 2; bits <= MOST_BITS; reached = bits, bits += 2) {
      Budget budget = new Budget(reached, bits);
      Tier tier = tier(budget).filter(each -> each.count() <= 1L << MOST_BITS).orElse(null);
      if (tier == null) {
        break;
      }
      done += tier.count();
      if (tier.count() > 0) {
        String simplest = done == 1 ? "the simplest input" : "the " + done + " simplest inputs";
        tiers.add(new Tier(covers(budget).orElse(simplest), tier.count(), tier.input()));
      }
    }
    if (done < whole().count() && whole().count() <= 1L << MOST_BITS) {
      tier(new Budget(reached, Double.POSITIVE_INFINITY)).ifPresent(tiers::add);
    }
    return tiers;
  }

  private Optional<String> covers(Budget budget) {
    return shape.asGenerated().parts().size() == 1
            && shape.asGenerated().parts().get(0) instanceof Field only
            && !needsSifting(only)
        ? new Domains(only, Map.of(), Long.MAX_VALUE).domain().covers(budget)
        : Optional.empty();
  }

  /** The inputs that the budget adds to the one before it, unless there are too many. */
  private Optional<Tier> tier(Budget budget) {
    Space space = block(shape.asGenerated().parts(), 0, Map.of(), budget);
    long count = space.size() - space.old();
    LongFunction<String> input =
        number -> shape.print(space.nth().apply(space.old() + Objects.checkIndex(number, count)));
    boolean sifts = Part.fields(shape.parts()).stream().anyMatch(this::needsSifting);
    if (space.size() == Long.MAX_VALUE || sifts && count > MOST_SIFTED) {
      return Optional.empty();
    }
    if (!sifts) {
      return Optional.of(new Tier("every valid input", count, input));
    }
    long[] valid =
        LongStream.range(0, count).filter(n -> shape.problem(input.apply(n)).isEmpty()).toArray();
    return Optional.of(
        new Tier("every valid input", valid.length, number -> input.apply(valid[(int) number])));
  }

  /** Whether its space may hold values that are not valid. */
  private boolean needsSifting(Field field) {
    Quota quota = field.quota();
    // A grid of 64 cells has too many colourings to be counted.
    boolean isOutOfReach =
        quota != null && quota.most() >= Long.SIZE && shape.gridChars().isPresent();
    return quota != null && !isOutOfReach
        || field.type() == FieldType.TREE
        || field.has(Field.Trait.CONNECTED);
  }

  /** The lists of values for the parts from an index on. */
  private static Space block(List<Part> parts, int from, Map<String, Long> values, Budget budget) {
    if (from == parts.size()) {
      return Space.EMPTY.power(0, budget);
    }
    try {
      if (isUsed(parts.get(from), parts) && parts.get(from) instanceof Field field) {
        Range range = ((ScalarDomain) new Domains(field, values, Long.MAX_VALUE).domain()).codes();
        return Space.union(
            range,
            budget,
            value -> {
              Map<String, Long> more = new HashMap<>(values);
              more.put(field.name(), value);
              return block(parts, from + 1, more, budget)
                  .map(rest -> joined(Value.of(value), rest));
            });
      }
      Budget own = budget.shared(parts.stream().filter(part -> !isUsed(part, parts)).count());
      Space first =
          parts.get(from) instanceof Part.Repeat repeat
              ? rounds(repeat, values, own)
              : new Domains((Field) parts.get(from), values, Long.MAX_VALUE).domain().space(own);
      return first.size() == 0
          ? first
          : Space.product(List.of(first, block(parts, from + 1, values, budget)))
              .map(pair -> joined(pair.items().get(0), pair.items().get(1)));
    } catch (Misfit noValue) {
      return Space.EMPTY;
    }
  }

  private static Space rounds(Part.Repeat repeat, Map<String, Long> values, Budget budget) {
    return Space.union(
        repeat.count().range(values, Domains.LENGTHS),
        budget,
        count -> {
          Budget each = budget.split(count);
          return block(repeat.body(), 0, values, each).power(count, each);
        });
  }

  private static boolean isUsed(Part part, List<Part> block) {
    return part instanceof Field field
        && field.isVariable()
        && block.stream().anyMatch(other -> other.uses(field.name()));
  }

  private static Value joined(Value first, Value rest) {
    return Value.of(ImmutableList.<Value>builder().add(first).addAll(rest.items()).build());
  }
}
