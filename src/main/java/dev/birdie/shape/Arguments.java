package dev.birdie.shape;

import com.google.common.collect.Iterables;
import com.google.common.math.LongMath;
import dev.birdie.shape.Signature.Split;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;

/** A fixed list of typed arguments, one to a line. */
public record Arguments(List<Argument> arguments) implements Shape {
  private static final int MOST_SIMPLE_VALUES = 1 << 16;

  public Arguments {
    arguments = List.copyOf(arguments);
  }

  @Override
  public Optional<String> problem(String input) {
    List<String> lines = Tokens.lines(input);
    int count = arguments.size();
    if (lines.size() != count) {
      return Tokens.countProblem("lines", lines.size(), new Range(count, count));
    }
    for (int i = 0; i < count; i++) {
      Optional<String> problem = arguments.get(i).problem(lines.get(i));
      if (problem.isPresent()) {
        return Optional.of(
            "in line " + (i + 1) + " (" + arguments.get(i).name() + "), " + problem.get());
      }
    }
    return Optional.empty();
  }

  /** Gives each mix of smallest and largest, then the other corners, then inputs at random. */
  @Override
  public String generate(SplittableRandom random, int index) {
    Dice dice = new Dice(random);
    int mixes = 1 << Math.min(arguments.size(), 4);
    boolean alike = dice.oneIn(10);
    long sharedSeed = random.nextLong();
    List<String> lines = new ArrayList<>();
    for (Argument argument : arguments) {
      int own = index < mixes ? index >> lines.size() % 4 & 1 : index - mixes + 2;
      if (own >= Sequences.CORNERS && !alike && dice.oneIn(8)) {
        own = dice.below(Sequences.CORNERS);
      }
      Dice ownDice = alike ? new Dice(new SplittableRandom(sharedSeed)) : dice;
      lines.add(argument.render(argument.codes().generate(ownDice, own)));
    }
    return Tokens.joinLines(lines);
  }

  @Override
  public String mutate(String input, SplittableRandom random) {
    Dice dice = new Dice(random);
    List<String> lines = Tokens.lines(input);
    int index = dice.below(arguments.size());
    return with(lines, index, arguments.get(index).mutate(lines.get(index), dice));
  }

  @Override
  public Iterable<String> shrink(String input) {
    List<String> lines = Tokens.lines(input);
    return Steps.flatMap(
        Steps.indexes(lines.size()),
        i ->
            Iterables.transform(
                arguments.get(i).shrink(lines.get(i)), line -> with(lines, i, line)));
  }

  private static String with(List<String> lines, int index, String line) {
    List<String> copy = new ArrayList<>(lines);
    copy.set(index, line);
    return Tokens.joinLines(copy);
  }

  @Override
  public List<Tier> tiers() {
    if (inputCount() <= MOST_SIMPLE_VALUES
        && arguments.stream().anyMatch(Arguments::hasRepeatingCodes)) {
      return List.of(new Tier("every valid input", inputCount(), this::input));
    }
    List<Tier> tiers = new ArrayList<>();
    long[] done = new long[arguments.size()];
    for (int values = 2; values <= MOST_SIMPLE_VALUES; values *= 2) {
      long[] next = done.clone();
      for (int i = 0; i < next.length; i++) {
        for (int step = values; step > 0; step /= 2) {
          boolean exists =
              next[i] + step <= values
                  && arguments.get(i).codes().nth(next[i] + step - 1).isPresent();
          next[i] += exists ? step : 0;
        }
      }
      TierBuilder tier = new TierBuilder();
      tier.addShell(done, next, this::renderPlaces);
      if (!tier.isSearchable()) {
        break;
      }
      tiers.add(tier.build("every mix of up to " + values + " simple values for each argument"));
      done = next;
    }
    return tiers;
  }

  /**
   * Several of its codes give one line, so counting codes would claim lines that were never made.
   */
  private static boolean hasRepeatingCodes(Argument argument) {
    return argument.type() == Argument.Type.STRINGS || argument.type() == Argument.Type.BIGINT;
  }

  private String renderPlaces(long[] places) {
    List<String> lines = new ArrayList<>();
    for (Argument argument : arguments) {
      lines.add(argument.render(argument.codes().nth(places[lines.size()]).orElseThrow()));
    }
    return Tokens.joinLines(lines);
  }

  @Override
  public long inputCount() {
    return arguments.stream().mapToLong(Argument::lineCount).reduce(1, LongMath::saturatedMultiply);
  }

  @Override
  public String input(long number) {
    List<String> lines = new ArrayList<>();
    long rest = number;
    for (Argument argument : arguments) {
      lines.add(argument.line(rest % argument.lineCount()));
      rest /= argument.lineCount();
    }
    return Tokens.joinLines(lines);
  }

  @Override
  public Shape asGenerated() {
    return new Arguments(arguments.stream().map(Argument::asGenerated).toList());
  }

  @Override
  public OptionalInt largestSize() {
    return arguments.stream()
        .map(argument -> argument.codes().count())
        .filter(count -> count.size() > 1)
        .mapToInt(count -> (int) count.max())
        .max();
  }

  @Override
  public int smallestSize() {
    return Range.smallestGrowing(arguments.stream().map(each -> each.codes().count()).toList());
  }

  @Override
  public String ofSize(int size, SplittableRandom random) {
    Dice dice = new Dice(random);
    return Tokens.joinLines(
        arguments.stream()
            .map(argument -> argument.render(argument.codes().ofSize(size, dice)))
            .toList());
  }

  @Override
  public List<Signature> signatures() {
    List<Signature> signatures = Signatures.likeliest(options(), Split.LINE_EACH);
    signatures.addAll(Signatures.whole(wholeTypes()));
    return signatures;
  }

  @Override
  public List<Signature> signaturesFor(List<String> javaTypes) {
    List<Signature> signatures = Signatures.fitting(javaTypes, options(), Split.LINE_EACH);
    signatures.addAll(Signatures.fitting(javaTypes, List.of(wholeTypes()), Split.WHOLE));
    return signatures;
  }

  private List<List<ParameterType>> options() {
    List<List<ParameterType>> options = new ArrayList<>();
    for (Argument argument : arguments) {
      options.add(argument.parameterTypes());
    }
    return options;
  }

  private List<ParameterType> wholeTypes() {
    return arguments.size() == 1
        ? List.of()
        : List.of(ParameterType.STRING, ParameterType.LINE_ARRAY);
  }
}
