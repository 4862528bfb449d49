package dev.birdie.shape;

import static java.util.Objects.requireNonNullElse;

import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Makes the values of an input: new ones, or the nearest that fit to those of an edited one. */
final class InputMaker extends Walk {
  /** In scalars. Hundreds of inputs are made for each entry, so one must stay small. */
  private static final long ROOM = 5_000_000;

  private static final int ATTEMPTS = 40;
  private static final int RETRIES = 30;
  private static final int SAME_SIZE_ATTEMPTS = 6;
  private static final int LONG_LIST = 1000;
  private static final int NO_SIZE = -1;

  private final Shape shape;
  private final Dice dice;
  private final int index;
  private final int size;
  private final long cap;
  private final long usualCap;

  /** After a value has left a later one no room, as {@code l = n} does for {@code l < r <= n}. */
  private boolean drawsEvenly;

  private int retriesLeft = RETRIES;
  private @Nullable Field latest;
  private int scale;
  private long alikeSeed;
  private int fields;
  private long cells;

  /** How many rounds of the enclosing repeats are still to come. */
  private long later;

  private InputMaker(Shape shape, Dice dice, int index, int size, long cap) {
    this.shape = shape;
    this.dice = dice;
    this.index = index;
    this.size = size;
    this.cap = cap;
    // Each of many fields would have its own chance to be long, so most inputs would be large.
    boolean isModest =
        index >= Sequences.CORNERS + mixes() && shape.only().isEmpty() && !dice.oneIn(25);
    usualCap = isModest ? LONG_LIST / 4 : Long.MAX_VALUE;
  }

  static Optional<Value> generate(Shape shape, Dice dice, int index) {
    return make(shape, dice, index, NO_SIZE);
  }

  static Optional<Value> ofSize(Shape shape, Dice dice, int size) {
    return make(shape, dice, Sequences.CORNERS, size);
  }

  /** Tries again with shorter lists if it runs out of room, and with other values if stuck. */
  private static Optional<Value> make(Shape shape, Dice dice, int first, int size) {
    long cap = Long.MAX_VALUE;
    long spent = 0;
    boolean hasStuck = false;
    for (int attempt = 0, index = first; attempt < ATTEMPTS && spent < 4 * ROOM; attempt++) {
      InputMaker maker =
          new InputMaker(shape, dice, index, attempt < ATTEMPTS / 2 ? size : NO_SIZE, cap);
      maker.drawsEvenly = hasStuck;
      try {
        return Optional.of(maker.all(shape.parts(), null));
      } catch (Misfit stuck) {
        boolean isFull = maker.cells > ROOM;
        spent += isFull ? ROOM / 8 : maker.cells;
        cap = isFull ? Math.max(1, Math.min(cap, ROOM) / 2) : cap;
        // Another index would most likely be a small input, in the place of a large one.
        index = isFull || attempt < SAME_SIZE_ATTEMPTS ? index : Integer.MAX_VALUE;
        hasStuck |= !isFull;
      }
    }
    return Optional.empty();
  }

  static Optional<Value> fit(Shape shape, Value edited, Dice dice) {
    try {
      return Optional.of(
          new InputMaker(shape, dice, 0, 2, Long.MAX_VALUE).all(shape.parts(), edited));
    } catch (Misfit stuck) {
      return Optional.empty();
    }
  }

  @Override
  Value field(Field field, List<Part> block, @Nullable Value old) {
    latest = field;
    Quota quota = field.quota();
    long left =
        quota == null ? Long.MAX_VALUE : LongMath.saturatedSubtract(quota.most(), total(field));
    boolean boundsLength = quota != null && quota.marks().isEmpty() && field.isString();
    long ownCap = old == null ? Math.min(cap, usualCap) : cap;
    if (boundsLength && old == null) {
      // The strings share what is left, rather than each being made that long and then cut.
      long share = (left - later) / new Domains(field, values, 1).cells(true);
      ownCap = Math.max(1, Math.min(ownCap, share));
    }
    Domains domains = new Domains(field, values, ownCap);
    Domain domain = domains.domain();
    boolean isBounded = old != null || boundsLength && field.sizes().isEmpty();
    spend(LongMath.saturatedAdd(domains.cells(!isBounded), 2));
    Value value = old == null ? draw(field, domain) : domain.fit(old, dice);
    if (quota == null) {
      return value;
    }
    Value lowest = domain.generate(dice, 0);
    // An edited input has paid for its later rounds already.
    long reserve =
        old != null || !quota.marks().isEmpty()
            ? 0
            : LongMath.saturatedMultiply(later, Math.max(0, quota.amount(lowest)));
    if (old != null && field.isWhole() && quota.amount(lowest) < 0) {
      return value;
    }
    Value lower =
        quota.lower(value, LongMath.saturatedSubtract(left, reserve), lowest, field, dice);
    // Swapping one character of the alphabet for another can break only an ordering.
    boolean stillFits = lower == value || !quota.marks().isEmpty() && field.traits().isEmpty();
    return stillFits ? lower : domain.fit(lower, dice);
  }

  private void spend(long more) {
    cells = LongMath.saturatedAdd(cells, more);
    if (cells > ROOM) {
      throw new Misfit("the input would have over five million values");
    }
  }

  private Value draw(Field field, Domain domain) {
    if (domain instanceof ScalarDomain scalar && shape.sizes().contains(field)) {
      return Value.of(length(scalar.codes(), shape.countsTests(field)));
    }
    if (size != NO_SIZE || (drawsEvenly && field.isVariable())) {
      return domain.ofSize(size, dice);
    }
    if (shape.parts().size() == 1 && shape.parts().get(0) == field) {
      return domain.generate(dice, index);
    }
    // After the corners of all fields at once come the mixes of smallest and largest.
    int mix = index - Sequences.CORNERS;
    int place = fields++ % 4;
    if (mix < mixes()) {
      return domain.generate(dice, mix < 0 ? index : mix >> place & 1);
    }
    if (alikeSeed == 0) {
      alikeSeed = dice.oneIn(10) ? dice.random().nextLong() | 2 : 1;
    }
    return alikeSeed != 1
        ? domain.generate(new Dice(new SplittableRandom(alikeSeed)), index)
        : domain.generate(dice, dice.oneIn(8) ? dice.below(Sequences.CORNERS) : index);
  }

  private int mixes() {
    return 1 << Math.min(shape.parts().size(), 4);
  }

  /** A size for what follows. Many tests would leave no room for a large one, so they are few. */
  private long length(Range bounds, boolean countsTests) {
    Range range = bounds.simplest(cap);
    if (size != NO_SIZE) {
      return range.clamp(countsTests ? 1 : size);
    }
    if (index < Sequences.CORNERS) {
      if (index == 0 || index == 2) {
        return range.min();
      }
      boolean isFull = index == 1 || index == 4 || index == 8 || index == 11;
      long most =
          countsTests
              ? (index == 4 ? range.max() : isFull ? 1 : 3)
              : isFull ? range.max() : LONG_LIST;
      return range.clamp(index == 3 ? range.min() + 1 : most);
    }
    scale = scale == 0 ? dice.scale() : scale;
    if (scale < Integer.MAX_VALUE || countsTests) {
      return dice.in(range.simplest(countsTests ? Math.min(scale, 8) : scale));
    }
    // The longer the longest list, the more seldom it comes.
    Range drawn =
        dice.in(range) < range.min() + LONG_LIST / 10 ? range : range.simplest(LONG_LIST / 10);
    return dice.oneIn(2) ? drawn.max() : dice.in(drawn);
  }

  @Override
  Value rounds(Part.Repeat repeat, @Nullable Value old) {
    Range range = repeat.count().range(values, Domains.LENGTHS);
    long count =
        old != null
            ? range.clamp(old.length())
            : range.size() == 1 ? range.min() : length(range, false);
    boolean hasQuota = false;
    for (Field field : Part.fields(repeat.body())) {
      hasQuota |= field.quota() != null;
    }
    spend(count);
    long outer = later;
    List<Value> rounds = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      long before = cells;
      later = outer + count - 1 - i;
      rounds.add(
          old != null && i < old.length()
              ? block(repeat.body(), old.items().get(i))
              : newRound(repeat.body()));
      // Giving up after the first round is far cheaper than after the last.
      if (i == 0 && old == null && !hasQuota && (cells - before) * count > ROOM) {
        spend(ROOM);
      }
    }
    later = outer;
    return Value.of(rounds);
  }

  /** Among many rounds one is sure to get stuck, which must not cost the whole input. */
  private Value newRound(List<Part> body) {
    Map<Field, Long> totalsBefore = totals.isEmpty() ? Map.of() : new IdentityHashMap<>(totals);
    long cellsBefore = cells;
    long laterBefore = later;
    boolean drewEvenly = drawsEvenly;
    while (true) {
      try {
        Value round = block(body, null);
        retriesLeft = RETRIES;
        drawsEvenly = drewEvenly;
        return round;
      } catch (Misfit stuck) {
        if (cells > ROOM || retriesLeft-- <= 0) {
          throw stuck;
        }
        totals.clear();
        totals.putAll(totalsBefore);
        // The failed try is charged a little, so that the tries have an end.
        cells = cellsBefore + (cells - cellsBefore) / 8 + 1;
        cellsBefore = cells;
        later = laterBefore;
        drawsEvenly = true;
      }
    }
  }

  /** The field at which the least input gets stuck, if it does, and why. */
  static Map.Entry<Field, String> whyStuck(Shape shape) {
    InputMaker maker = new InputMaker(shape, new Dice(new SplittableRandom(0)), 0, NO_SIZE, 1);
    String reason = "no value fits";
    try {
      maker.all(shape.parts(), null);
    } catch (Misfit stuck) {
      reason = String.valueOf(stuck.getMessage());
    }
    return Map.entry(requireNonNullElse(maker.latest, Part.fields(shape.parts()).get(0)), reason);
  }
}
