package dev.birdie.shape;

import com.google.common.collect.Iterables;
import java.util.Optional;

/** Every literal. Nothing is known of which ones have an answer, so none is made up. */
record AnyDomain() implements Domain {
  @Override
  public Optional<String> problem(Value value) {
    return Optional.empty();
  }

  @Override
  public Value generate(Dice dice, int index) {
    return Value.of(0);
  }

  @Override
  public Value ofSize(int size, Dice dice) {
    return Value.of(0);
  }

  @Override
  public Value fit(Value value, Dice dice) {
    return value;
  }

  @Override
  public Value mutate(Value value, Dice dice) {
    return value;
  }

  @Override
  public Iterable<Value> shrink(Value value) {
    int length = value.items().size();
    return Iterables.transform(Steps.spans(length, length), value::without);
  }

  @Override
  public Space space(Budget budget) {
    return Space.HUGE;
  }
}
