package dev.birdie.shape;

import com.google.common.primitives.Longs;
import java.util.Arrays;

/** The lists of numbers with a bounded length and bounded values. */
record Sequences(Range count, Range values) {
  static final int CORNERS = 12;
  private static final int PHASED_LENGTH = 48;

  long[] generate(Dice dice, int index) {
    if (index < CORNERS) {
      return corner(dice, index);
    }
    if (dice.oneIn(4)) {
      return phases(dice);
    }
    int length = dice.length(count, dice.scale());
    Range drawn = palette(dice);
    long[] list = new long[length];
    int style = dice.below(8);
    int period = 1 + dice.below(6);
    for (int i = 0; i < length; i++) {
      boolean first = i == 0;
      list[i] =
          switch (style) {
            case 0 -> first || dice.oneIn(period + 1) ? dice.in(drawn) : list[i - 1];
            case 1, 2 -> first ? dice.in(drawn) : drawn.add(list[i - 1], dice.below(3) - 1);
            case 3 -> dice.oneIn(5) ? dice.in(values) : drawn.nth(0);
            case 4 -> dice.anyMagnitude(values);
            default -> dice.in(drawn);
          };
    }
    arrange(list, dice);
    if (length > 0 && dice.oneIn(5)) {
      list[dice.below(length)] = dice.in(drawn);
    }
    return list;
  }

  /**
   * A long list in two or three phases, each a wave or a repeated motif. A running total grows
   * large only when one pattern lasts, and shows a fault only when another follows.
   */
  private long[] phases(Dice dice) {
    long longest = Math.min(count.max(), Math.max(count.min(), PHASED_LENGTH));
    long[] list = new long[(int) count.clamp(longest - dice.below(3))];
    int turn = dice.below(list.length / 3 + 1) + list.length / 3;
    int resume = Math.min(list.length, turn + dice.below(4));
    phase(list, 0, turn, dice);
    Arrays.fill(list, turn, resume, dice.anyMagnitude(values));
    phase(list, resume, list.length, dice);
    return list;
  }

  private void phase(long[] list, int from, int to, Dice dice) {
    long base = dice.in(values);
    long[] motif = new long[1 + dice.below(4)];
    for (int i = 0; i < motif.length; i++) {
      motif[i] = values.add(base, dice.below(3) - 1);
    }
    int step = dice.oneIn(2) ? 1 : -1;
    int swing = dice.oneIn(2) ? 0 : 2 + dice.below(Math.max(1, (to - from) / 2));
    for (int i = from; i < to; i++) {
      int place = i - from;
      list[i] = swing == 0 ? motif[place % motif.length] : base;
      if (swing > 0 && (place + 1) % swing == 0) {
        step = -step;
      } else {
        base = values.add(base, step);
      }
    }
  }

  private long[] corner(Dice dice, int index) {
    boolean shortest = index == 0 || index == 2;
    long length = shortest ? count.min() : index == 3 ? count.clamp(count.min() + 1) : count.max();
    long[] list = index < 3 ? new long[(int) length] : uniform((int) length, dice);
    switch (index) {
      case 0, 4 -> Arrays.fill(list, values.min());
      case 1, 2 -> Arrays.fill(list, values.max());
      case 5 -> Arrays.fill(list, values.nth(Math.min(1, values.size() - 1)));
      case 6, 7 -> {
        for (int i = 0; i < list.length; i++) {
          list[i] = (i + index) % 2 == 0 ? values.min() : values.max();
        }
      }
      case 8 -> Arrays.sort(list);
      case 9 -> Longs.sortDescending(list);
      case 10 -> Arrays.fill(list, values.nth(0));
      default -> {}
    }
    return list;
  }

  /** The values that one list draws on: few values make ties and patterns likely. */
  private Range palette(Dice dice) {
    return switch (dice.below(8)) {
      case 0, 1, 2 -> values.simplest(2 + dice.below(4));
      case 3 -> values.simplest(10 + dice.below(100));
      case 4 -> {
        long start = dice.oneIn(2) ? dice.in(values) : values.add(values.max(), -2);
        yield new Range(start, values.add(start, 2));
      }
      default -> values;
    };
  }

  private static void arrange(long[] list, Dice dice) {
    switch (dice.below(10)) {
      case 0 -> mirror(list, list.length);
      case 1, 2 -> repeat(list, 2 + dice.below(5));
      case 3 -> {
        int motif = Math.min(list.length, 3 + dice.below(5));
        mirror(list, motif);
        repeat(list, motif + dice.below(2));
      }
      case 4 -> {
        Arrays.sort(list);
        Longs.reverse(list, dice.below(3) * list.length / 2, list.length);
      }
      default -> {}
    }
  }

  private static void mirror(long[] list, int length) {
    for (int i = 0; i < length / 2; i++) {
      list[length - 1 - i] = list[i];
    }
  }

  private static void repeat(long[] list, int period) {
    for (int i = period; i < list.length; i++) {
      list[i] = list[i - period];
    }
  }

  long[] ofSize(int size, Dice dice) {
    return uniform((int) count.clamp(size), dice);
  }

  private long[] uniform(int length, Dice dice) {
    long[] list = new long[length];
    for (int i = 0; i < length; i++) {
      list[i] = dice.in(values);
    }
    return list;
  }

  long[] mutate(long[] original, Dice dice) {
    if (original.length == 0) {
      return ofSize(1, dice);
    }
    long[] list = original.clone();
    int from = dice.below(list.length);
    int to = from + 1 + dice.below(Math.min(list.length - from, 8));
    switch (dice.below(9)) {
      case 0 -> list[from] = dice.in(values);
      case 1 -> list[from] = list[dice.below(list.length)];
      case 2 -> Longs.reverse(list, from, to);
      case 3 -> list = splice(list, from, to);
      case 4 -> list = splice(list, to, to, Arrays.copyOfRange(list, from, to));
      case 5 -> list = splice(list, from, from, dice.anyMagnitude(values));
      case 6 -> {
        long[] reflection = Arrays.copyOf(list, list.length - dice.below(2));
        Longs.reverse(reflection);
        list = splice(list, list.length, list.length, reflection);
      }
      default -> {
        int step = dice.oneIn(2) ? 1 : -1;
        int end = dice.oneIn(2) ? from + 1 : to;
        for (int i = from; i < end; i++) {
          list[i] = values.add(list[i], step);
        }
      }
    }
    if (list.length < count.min()) {
      list = splice(list, from, from, uniform((int) count.min() - list.length, dice));
    }
    return Arrays.copyOf(list, (int) count.clamp(list.length));
  }

  static long[] splice(long[] list, int from, int to, long... replacement) {
    return Longs.concat(
        Arrays.copyOf(list, from), replacement, Arrays.copyOfRange(list, to, list.length));
  }
}
