package dev.birdie.shape;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.FluentIterable;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Shrinks and alters one valid input, and repairs what depends on each change. */
final class InputEdits extends Walk {
  /** A value in the input, by the indexes that lead to it; a repeat has no domain. */
  private record Slot(
      List<Integer> path,
      List<Part> block,
      Part part,
      Value value,
      @Nullable Domain domain,
      long least) {}

  private final Shape shape;
  private final Value input;
  private final List<Slot> slots = new ArrayList<>();
  private final List<Integer> path = new ArrayList<>();

  InputEdits(Shape shape, Value input) {
    this.shape = shape;
    this.input = input;
    all(shape.parts(), input);
  }

  @Override
  Value block(List<Part> parts, @Nullable Value old) {
    path.add(0);
    Value values = super.block(parts, old);
    path.remove(path.size() - 1);
    return values;
  }

  @Override
  Value field(Field field, List<Part> block, @Nullable Value old) {
    Domain domain = domain(field);
    long least = domain instanceof ScalarDomain scalar ? scalar.codes().min() : 0;
    slots.add(new Slot(List.copyOf(path), block, field, requireNonNull(old), domain, least));
    step();
    return old;
  }

  @Override
  Value rounds(Part.Repeat repeat, @Nullable Value old) {
    long least = repeat.count().range(values, Domains.LENGTHS).min();
    slots.add(new Slot(List.copyOf(path), List.of(), repeat, requireNonNull(old), null, least));
    path.add(0);
    for (Value round : old.items()) {
      block(repeat.body(), round);
      step();
    }
    path.remove(path.size() - 1);
    step();
    return old;
  }

  private void step() {
    path.set(path.size() - 1, path.get(path.size() - 1) + 1);
  }

  /** Each step makes one value simpler and leaves those before it alone, so no walk is endless. */
  Iterable<Value> shrink() {
    Iterable<Value> edited =
        Iterables.concat(Steps.flatMap(slots, this::cuts), Steps.flatMap(slots, this::simpler));
    return Steps.flatMap(
        edited,
        each -> InputMaker.fit(shape, each, new Dice(new SplittableRandom(0))).stream().toList());
  }

  /** Lowers a size together with all that it counts. */
  private Iterable<Value> cuts(Slot slot) {
    Value value = slot.value;
    if (!(slot.part instanceof Field field)) {
      return Iterables.transform(
          Steps.spans(value.length(), value.length() - slot.least),
          span -> edit(input, slot.path, old -> old.without(span)));
    }
    if (!shape.sizes().contains(field) || !Domains.LENGTHS.contains(value.asLong())) {
      return List.of();
    }
    int size = (int) value.asLong();
    int last = slot.path.size() - 1;
    return Iterables.transform(
        Steps.spans(size, size - Math.max(0, slot.least)),
        span ->
            edit(
                input,
                slot.path.subList(0, last),
                block ->
                    Part.cut(slot.block, block, field.name(), span)
                        .with(slot.path.get(last), Value.of(size - span.size()))));
  }

  private Iterable<Value> simpler(Slot slot) {
    if (slot.domain == null) {
      return List.of();
    }
    // A step that raised a total would be repaired, perhaps back to where it began.
    Quota quota = ((Field) slot.part).quota();
    return FluentIterable.from(slot.domain.shrink(slot.value))
        .filter(
            next ->
                quota == null
                    || quota.amount(next) - quota.amount(slot.value)
                        <= quota.most() - total((Field) slot.part))
        .transform(next -> edit(input, slot.path, old -> next));
  }

  Optional<Value> mutate(Dice dice) {
    Slot slot = slots.get(dice.below(slots.size()));
    Value value = slot.value;
    Value next;
    if (slot.domain == null) {
      List<Value> rounds = new ArrayList<>(value.items());
      if (!rounds.isEmpty()) {
        rounds.add(dice.below(rounds.size()), rounds.get(dice.below(rounds.size())));
      }
      next = Value.of(rounds).without(new Steps.Span(0, dice.below(3)));
    } else if (slot.domain instanceof ScalarDomain scalar && shape.sizes().contains(slot.part)) {
      next = Value.of(scalar.codes().add(value.asLong(), dice.oneIn(3) ? -1 : 1));
    } else {
      next = slot.domain.mutate(value, dice);
    }
    return InputMaker.fit(shape, edit(input, slot.path, old -> next), dice);
  }

  private static Value edit(Value tree, List<Integer> path, UnaryOperator<Value> change) {
    return path.isEmpty()
        ? change.apply(tree)
        : tree.with(
            path.get(0), edit(tree.items().get(path.get(0)), path.subList(1, path.size()), change));
  }
}
