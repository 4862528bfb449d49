package dev.birdie.shape;

import com.google.common.collect.Iterables;
import com.google.common.math.LongMath;
import dev.birdie.shape.Signature.Split;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;

/** A rectangle of characters from a small alphabet, one line to a row. */
public record Grid(String chars, Range rows, Range cols) implements Shape {
  private static final int LARGEST_ENUMERATED = 8;

  @Override
  public Optional<String> problem(String input) {
    List<String> lines = Tokens.lines(input);
    for (int i = 0; i < lines.size(); i++) {
      Optional<String> stray = Tokens.charsProblem(lines.get(i), chars);
      if (stray.isPresent()) {
        return Optional.of("in row " + (i + 1) + ", " + stray.get());
      }
      int width = lines.get(i).length();
      if (width != lines.get(0).length()) {
        String hint = chars.contains(" ") ? "; an editor may have trimmed trailing spaces" : "";
        String row = "row " + (i + 1) + " is " + width + " wide";
        return Optional.of(row + ", but row 1 is " + lines.get(0).length() + hint);
      }
    }
    Optional<String> height = Tokens.countProblem("rows", lines.size(), rows);
    return height.isPresent()
        ? height
        : Tokens.countProblem("columns", lines.get(0).length(), cols);
  }

  @Override
  public String generate(SplittableRandom random, int index) {
    return new GridPainter(this, new Dice(random)).generate(index).toString();
  }

  @Override
  public String mutate(String input, SplittableRandom random) {
    return new GridPainter(this, new Dice(random)).mutate(Cells.parse(input)).toString();
  }

  /** Drops rows and columns, then paints with the commonest character, which only adds to it. */
  @Override
  public Iterable<String> shrink(String input) {
    Cells cells = Cells.parse(input);
    Iterable<Cells> fewerRows =
        Iterables.transform(
            Steps.spans(cells.rows(), cells.rows() - rows.min()), cells::withoutRows);
    Iterable<Cells> fewerCols =
        Iterables.transform(
            Steps.spans(cells.cols(), cells.cols() - cols.min()),
            span -> cells.transposed().withoutRows(span).transposed());
    char background = cells.commonest();
    int[] marks = cells.placesOtherThan(background);
    Iterable<Cells> fewerMarks =
        Iterables.transform(
            Steps.spans(marks.length, marks.length),
            span -> cells.with(Arrays.copyOfRange(marks, span.from(), span.to()), background));
    return Iterables.transform(Iterables.concat(fewerRows, fewerCols, fewerMarks), Cells::toString);
  }

  @Override
  public List<Tier> tiers() {
    List<Tier> tiers = new ArrayList<>();
    long doneRows = 0;
    long doneCols = 0;
    for (int side = 1; side <= LARGEST_ENUMERATED; side++) {
      TierBuilder tier = new TierBuilder();
      for (int r = (int) rows.min(); r <= rows.clamp(side); r++) {
        for (int c = (int) cols.min(); c <= cols.clamp(side); c++) {
          int width = c;
          if (r > doneRows || c > doneCols) {
            tier.addShell(r * c, 0, chars.length(), digits -> render(digits, width));
          }
        }
      }
      doneRows = rows.clamp(side);
      doneCols = cols.clamp(side);
      if (tier.isSearchable()) {
        tiers.add(tier.build("every grid up to " + doneRows + "×" + doneCols));
      }
      if (LongMath.saturatedPow(chars.length(), (int) (doneRows * doneCols))
          > TierBuilder.MOST / 4) {
        break;
      }
    }
    return tiers;
  }

  private String render(long[] digits, int width) {
    Cells cells = new Cells(digits.length / width, width);
    for (int i = 0; i < digits.length; i++) {
      cells.set(i / width, i % width, chars.charAt((int) digits[i]));
    }
    return cells.toString();
  }

  @Override
  public long inputCount() {
    long total = 0;
    for (long r = rows.min(); r <= rows.max() && total < Long.MAX_VALUE; r++) {
      for (long c = cols.min(); c <= cols.max() && total < Long.MAX_VALUE; c++) {
        total =
            LongMath.saturatedAdd(
                total, LongMath.saturatedPow(chars.length(), Math.toIntExact(r * c)));
      }
    }
    return total;
  }

  @Override
  public String input(long number) {
    long rest = number;
    for (long r = rows.min(); r <= rows.max(); r++) {
      for (long c = cols.min(); c <= cols.max(); c++) {
        Sequences grids = new Sequences(new Range(r * c, r * c), new Range(0, chars.length() - 1));
        if (rest < grids.size()) {
          return render(grids.nthOfAll(rest), (int) c);
        }
        rest -= grids.size();
      }
    }
    throw new IndexOutOfBoundsException(number);
  }

  @Override
  public OptionalInt largestSize() {
    boolean grows = rows.size() > 1 || cols.size() > 1;
    return grows ? OptionalInt.of((int) Math.max(rows.max(), cols.max())) : OptionalInt.empty();
  }

  @Override
  public int smallestSize() {
    return Range.smallestGrowing(List.of(rows, cols));
  }

  @Override
  public String ofSize(int size, SplittableRandom random) {
    return new GridPainter(this, new Dice(random)).typical(size).toString();
  }

  @Override
  public List<Signature> signatures() {
    return Signatures.whole(ParameterType.FOR_GRID);
  }

  @Override
  public List<Signature> signaturesFor(List<String> javaTypes) {
    return Signatures.fitting(javaTypes, List.of(ParameterType.FOR_GRID), Split.WHOLE);
  }
}
