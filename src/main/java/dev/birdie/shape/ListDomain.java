package dev.birdie.shape;

import com.google.common.collect.Iterables;
import dev.birdie.shape.Field.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Lists of another domain's values, or strings of its characters. */
record ListDomain(Range count, Domain element, boolean isString, Set<Trait> traits)
    implements Domain {
  private static final Range SEEDS = new Range(0, Integer.MAX_VALUE);

  ListDomain withCount(long length) {
    return new ListDomain(new Range(length, length), element, isString, traits);
  }

  private boolean isOrdered() {
    return traits.contains(Trait.DISTINCT) || traits.contains(Trait.SORTED);
  }

  /** An element that is no scalar has a seed as its code, so lists of those have patterns too. */
  private Sequences codes() {
    return new Sequences(count, element instanceof ScalarDomain scalar ? scalar.codes() : SEEDS);
  }

  private long[] codesOf(Value list, ScalarDomain scalar) {
    return list.elements().stream().mapToLong(scalar::code).toArray();
  }

  Value pack(List<Value> items) {
    if (!isString) {
      return Value.of(items);
    }
    StringBuilder text = new StringBuilder();
    for (Value item : items) {
      text.append(item.text());
    }
    return Value.of(text.toString());
  }

  private Value spell(long[] codes, Dice dice) {
    List<Value> items = new ArrayList<>(codes.length);
    if (element instanceof ScalarDomain scalar) {
      for (long code : Orderings.impose(codes, scalar.codes(), traits)) {
        items.add(scalar.value(code));
      }
      return pack(items);
    }
    long salt = dice.random().nextLong();
    for (long code : codes) {
      int index = code == SEEDS.max() ? 1 : code == 0 ? 0 : Sequences.CORNERS;
      items.add(element.generate(new Dice(new SplittableRandom(code + salt)), index));
    }
    return pack(items);
  }

  @Override
  public Optional<String> problem(Value value) {
    if (isString ? !value.isText() : !value.isList()) {
      return Tokens.isNot(value, isString ? "a string" : "a list");
    }
    for (int i = 0; i < value.length(); i++) {
      if (isString && element instanceof ScalarDomain scalar) {
        if (!scalar.allows(value.text().charAt(i))) {
          String found = Tokens.quote(Character.toString(value.text().codePointAt(i)));
          return Optional.of(found + " at column " + (i + 1) + " is not " + scalar.expected());
        }
      } else {
        Optional<String> problem = element.problem(value.items().get(i));
        if (problem.isPresent()) {
          return Optional.of("in item " + (i + 1) + ", " + problem.get());
        }
      }
    }
    Optional<String> length =
        Tokens.countProblem(isString ? "characters" : "values", value.length(), count);
    return length.isEmpty() && isOrdered() && element instanceof ScalarDomain scalar
        ? Orderings.problem(codesOf(value, scalar), traits)
        : length;
  }

  @Override
  public Value generate(Dice dice, int index) {
    return spell(codes().generate(dice, index), dice);
  }

  @Override
  public Value ofSize(int size, Dice dice) {
    return element instanceof ScalarDomain
        ? spell(codes().ofSize(size, dice), dice)
        : pack(Stream.generate(() -> element.ofSize(size, dice)).limit(count.clamp(size)).toList());
  }

  @Override
  public Value fit(Value value, Dice dice) {
    if (problem(value).isEmpty()) {
      return value;
    }
    List<Value> old = value.elements();
    List<Value> items = new ArrayList<>();
    for (int i = 0; i < count.clamp(old.size()); i++) {
      items.add(i < old.size() ? old.get(i) : element.ofSize(2, dice));
    }
    if (isOrdered() && element instanceof ScalarDomain scalar) {
      // Clamping first would lose the order of the numbers that are now too high.
      return spell(
          items.stream().mapToLong(scalar.isWhole() ? Value::asLong : scalar::code).toArray(),
          dice);
    }
    items.replaceAll(item -> element.fit(item, dice));
    return pack(items);
  }

  @Override
  public Value mutate(Value value, Dice dice) {
    if (element instanceof ScalarDomain scalar) {
      return spell(codes().mutate(codesOf(value, scalar), dice), dice);
    }
    List<Value> items = new ArrayList<>(value.items());
    int at = dice.below(Math.max(1, items.size()));
    int change = items.isEmpty() ? 0 : dice.below(6);
    switch (change) {
      case 0 -> items.add(at, items.isEmpty() ? element.ofSize(2, dice) : items.get(at));
      case 1 -> items.remove(at);
      case 2 -> Collections.swap(items, at, dice.below(items.size()));
      default -> items.set(at, element.mutate(items.get(at), dice));
    }
    return fit(Value.of(items), dice);
  }

  @Override
  public Iterable<Value> shrink(Value value) {
    int length = value.length();
    Iterable<Value> simpler;
    if (element instanceof ScalarDomain scalar && scalar.isWhole()) {
      simpler =
          Iterables.transform(
              new NumberEdits(count, scalar.codes()).shrink(codesOf(value, scalar)),
              list -> Value.of(Arrays.stream(list).mapToObj(Value::of).toList()));
    } else {
      Value list = Value.of(value.elements());
      simpler =
          Iterables.concat(
              Iterables.transform(Steps.spans(length, length - count.min()), value::without),
              Steps.flatMap(
                  Steps.indexes(length),
                  i ->
                      Iterables.transform(
                          element.shrink(list.items().get(i)),
                          item -> pack(list.with(i, item).items()))));
    }
    return isOrdered() ? Iterables.filter(simpler, next -> problem(next).isEmpty()) : simpler;
  }

  /** Each length gets the whole budget: short lists have all values, and long ones a few. */
  @Override
  public Space space(Budget budget) {
    return Space.union(
        count,
        budget,
        length -> {
          if (isOrdered() && element instanceof ScalarDomain scalar) {
            return Orderings.space((int) length, scalar.codes().size(), traits, budget)
                .map(places -> spellPlaces(places, scalar));
          }
          Budget each = budget.split(length);
          return element.space(each).power(length, each).map(list -> pack(list.items()));
        });
  }

  private Value spellPlaces(Value places, ScalarDomain scalar) {
    long[] codes =
        places.items().stream().mapToLong(place -> scalar.codes().nth(place.asLong())).toArray();
    return spell(codes, new Dice(new SplittableRandom(0)));
  }

  @Override
  public Optional<String> covers(Budget budget) {
    if (isOrdered() || !(element instanceof ScalarDomain scalar && scalar.isWhole())) {
      return Optional.empty();
    }
    long longest = count.clamp((long) budget.now());
    long widest = count.clamp(1);
    while (widest < longest
        && scalar.space(budget.split(widest + 1)).size() >= Math.min(scalar.codes().size(), 10)) {
      widest++;
    }
    String wide = "every list of " + box(widest, scalar, budget);
    return scalar.space(budget.split(widest)).size() == 0
        ? Optional.empty()
        : Optional.of(widest >= longest ? wide : wide + " or " + box(longest, scalar, budget));
  }

  private static String box(long length, ScalarDomain scalar, Budget budget) {
    Range values = scalar.codes().simplest(Math.max(1, scalar.space(budget.split(length)).size()));
    return "up to " + length + (length == 1 ? " number from " : " numbers from ") + values;
  }
}
