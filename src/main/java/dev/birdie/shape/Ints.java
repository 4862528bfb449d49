package dev.birdie.shape;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import dev.birdie.shape.Signature.Split;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;

/** One line of whole numbers with a space between each two. */
public record Ints(Range count, Range range) implements Shape {
  private static final int MOST_SCALARS = 8;
  private static final int LONGEST_TRADED = 24;

  @Override
  public Optional<String> problem(String input) {
    String line = input.endsWith("\n") ? input.substring(0, input.length() - 1) : input;
    return Tokens.numbersProblem(line, count, range);
  }

  @Override
  public String generate(SplittableRandom random, int index) {
    return render(lists().generate(new Dice(random), index));
  }

  @Override
  public String mutate(String input, SplittableRandom random) {
    return render(lists().mutate(Tokens.longs(input), new Dice(random)));
  }

  @Override
  public Iterable<String> shrink(String input) {
    long[] list = Tokens.longs(input);
    long simplest = range.nth(0);
    Iterable<long[]> shorter =
        Iterables.transform(
            Steps.spans(list.length, list.length - count.min()),
            span -> Sequences.splice(list, span.from(), span.to()));
    // Moving neighbours together, and by two, keeps the differences and parities that a fault
    // needs.
    Iterable<long[]> lowerTogether =
        Steps.flatMap(
            Iterables.filter(Steps.spans(list.length, list.length), span -> span.size() > 1),
            span -> Lists.transform(List.of(Long.MAX_VALUE, 2L, 1L), by -> lower(list, span, by)));
    Iterable<long[]> lowerOne =
        Steps.flatMap(
            Steps.indexes(list.length),
            i ->
                Lists.transform(
                    Steps.towards(simplest, list[i]),
                    value -> Sequences.splice(list, i, i + 1, value)));
    return Iterables.transform(
        Iterables.filter(
            Iterables.concat(shorter, lowerTogether, lowerOne, shorterButHigher(list)),
            next -> !Arrays.equals(next, list)),
        Ints::render);
  }

  /** The last resort trades length for size: it drops a few numbers and raises a run of others. */
  private Iterable<long[]> shorterButHigher(long[] list) {
    long droppable = list.length > LONGEST_TRADED ? 0 : Math.min(2, list.length - count.min());
    return Steps.flatMap(
        Steps.spans(list.length, droppable),
        dropped -> {
          long[] rest = Sequences.splice(list, dropped.from(), dropped.to());
          return Iterables.transform(
              Steps.spans(rest.length, rest.length), run -> raise(rest, run));
        });
  }

  private long[] raise(long[] list, Steps.Span span) {
    long[] higher = list.clone();
    for (int i = span.from(); i < span.to(); i++) {
      higher[i] = range.add(list[i], 1);
    }
    return higher;
  }

  private long[] lower(long[] list, Steps.Span span, long by) {
    long simplest = range.nth(0);
    long[] lower = list.clone();
    for (int i = span.from(); i < span.to(); i++) {
      lower[i] -= Math.max(-by, Math.min(by, list[i] - simplest));
    }
    return lower;
  }

  /** Each tier spends a budget on every length: short lists get all values, long ones a few. */
  @Override
  public List<Tier> tiers() {
    List<Tier> tiers = new ArrayList<>();
    int shortest = (int) Math.max(1, count.min());
    for (long spent = 0, budget = 16; budget <= TierBuilder.MOST; spent = budget, budget *= 4) {
      TierBuilder tier = new TierBuilder();
      if (tiers.isEmpty() && count.min() == 0) {
        tier.add("");
      }
      int longest = 0;
      for (int length = shortest; width(length, budget) > 0; longest = length++) {
        tier.addShell(length, width(length, spent), width(length, budget), this::renderPlaces);
      }
      if (tier.isSearchable()) {
        tiers.add(tier.build(covers(shortest, longest, budget)));
      }
    }
    return tiers;
  }

  /** How many values a list of the length can choose from within the budget; 0 if too few. */
  private long width(int length, long budget) {
    long width = (long) (StrictMath.pow((double) budget, 1.0 / length) + 1e-4);
    return width < 2 || length > count.max() ? 0 : Math.min(width, range.size());
  }

  private String covers(int shortest, int longest, long budget) {
    int widest = (int) count.clamp(shortest);
    while (widest < longest && width(widest + 1, budget) >= Math.min(range.size(), 10)) {
      widest++;
    }
    String wide = "every list of " + box(widest, budget);
    return widest >= longest ? wide : wide + " or " + box(longest, budget);
  }

  private String box(int length, long budget) {
    Range values = range.simplest(Math.max(1, width(length, budget)));
    return "up to " + length + (length == 1 ? " number from " : " numbers from ") + values;
  }

  private String renderPlaces(long[] places) {
    return render(Arrays.stream(places).map(range::nth).toArray());
  }

  @Override
  public long inputCount() {
    return lists().size();
  }

  @Override
  public String input(long number) {
    return render(lists().nthOfAll(number));
  }

  @Override
  public OptionalInt largestSize() {
    return count.size() > 1 ? OptionalInt.of((int) count.max()) : OptionalInt.empty();
  }

  @Override
  public int smallestSize() {
    return (int) count.min();
  }

  @Override
  public String ofSize(int size, SplittableRandom random) {
    return render(lists().ofSize(size, new Dice(random)));
  }

  @Override
  public List<Signature> signatures() {
    List<Signature> signatures = Signatures.whole(ParameterType.forNumbers(range));
    if (isFixed() && count.max() <= MOST_SCALARS) {
      List<Signature> scalars = new ArrayList<>();
      for (ParameterType type : ParameterType.forNumber(range)) {
        scalars.add(new Signature(Collections.nCopies((int) count.max(), type), Split.WORD_EACH));
      }
      signatures.addAll(count.max() == 1 ? 0 : 1, scalars);
    }
    return signatures;
  }

  @Override
  public List<Signature> signaturesFor(List<String> javaTypes) {
    List<Signature> signatures =
        Signatures.fitting(javaTypes, List.of(ParameterType.forNumbers(range)), Split.WHOLE);
    if (isFixed() && count.max() == javaTypes.size()) {
      var scalars = Collections.nCopies(javaTypes.size(), ParameterType.forNumber(range));
      signatures.addAll(Signatures.fitting(javaTypes, scalars, Split.WORD_EACH));
    }
    return signatures;
  }

  private boolean isFixed() {
    return count.size() == 1 && count.min() > 0;
  }

  private Sequences lists() {
    return new Sequences(count, range);
  }

  private static String render(long[] list) {
    return list.length == 0 ? "" : Longs.join(" ", list) + "\n";
  }
}
