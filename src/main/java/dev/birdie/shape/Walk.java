package dev.birdie.shape;

import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One pass through a format, which holds the earlier values and the totals. Reading, making and
 * editing an input differ only in where each value comes from.
 */
abstract class Walk {
  final Map<String, Long> values = new HashMap<>();
  final Map<Field, Long> totals = new IdentityHashMap<>();

  /** The value of a field in a block; {@code old} is what an earlier input had there. */
  abstract Value field(Field field, List<Part> block, @Nullable Value old);

  /** The value of a repeat, from a call of {@link #block} for each round. */
  abstract Value rounds(Part.Repeat repeat, @Nullable Value old);

  /** The values of a whole input; throws a misfit if there are none. */
  Value all(List<Part> parts, @Nullable Value old) {
    Value all = block(parts, old);
    for (Field field : Part.fields(parts)) {
      Quota quota = field.quota();
      if (quota != null && total(field) > quota.most()) {
        String what =
            quota.marks().isEmpty()
                ? "sum of "
                : "count of " + Tokens.quote(quota.marks()) + " in ";
        throw new Misfit(
            "the " + what + field.label() + " is " + total(field) + ", over " + quota.most());
      }
    }
    return all;
  }

  Value block(List<Part> parts, @Nullable Value old) {
    List<Value> made = new ArrayList<>(parts.size());
    for (Part part : parts) {
      Value before = old == null ? null : old.items().get(made.size());
      if (part instanceof Field field) {
        Value value = field(field, parts, before);
        if (field.isVariable()) {
          values.put(field.name(), value.asLong());
        }
        if (field.quota() != null) {
          totals.put(field, LongMath.saturatedAdd(total(field), field.quota().amount(value)));
        }
        made.add(value);
      } else {
        made.add(rounds((Part.Repeat) part, before));
      }
    }
    return Value.of(made);
  }

  long total(Field field) {
    return totals.getOrDefault(field, 0L);
  }

  Domain domain(Field field) {
    return new Domains(field, values, Long.MAX_VALUE).domain();
  }
}
