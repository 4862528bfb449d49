package dev.birdie.shape;

import com.google.common.collect.Iterables;
import dev.birdie.shape.Field.FieldType;
import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a puzzle's input looks like, as its format says: a validator, a generator, an enumerator, a
 * shrinker, and the Java types that a function may take. Inputs are normalised text: LF, with a
 * final newline unless empty.
 */
public final class Shape {
  public static final Shape TEXT = new Shape(Notation.ANYTHING, List.of());
  public static final Shape NONE = new Shape(Notation.NOTHING, List.of());

  private final Notation notation;
  private final List<Part> parts;
  private final Set<Part> sizes = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Part> testCounts = Collections.newSetFromMap(new IdentityHashMap<>());
  private volatile @Nullable Shape generated;
  private volatile @Nullable Enumeration enumeration;

  Shape(Notation notation, List<Part> parts) {
    this.notation = notation;
    this.parts = parts;
    findSizes(parts);
  }

  /** Reads a format, or throws a {@link BadInputException} that starts with the line. */
  public static Shape parse(String format) {
    Shape shape = FormatParser.parse(format);
    if (shape.leastInput().isEmpty()) {
      Map.Entry<Field, String> stuck = InputMaker.whyStuck(shape.asGenerated());
      Pattern named = Pattern.compile("(?<!\\w)" + Pattern.quote(stuck.getKey().name()) + "\\s*:");
      int line = Iterables.indexOf(Tokens.lines(format), each -> named.matcher(each).find());
      throw new BadInputException(
          "line %d, no input fits at %s: %s. Leave room in the earlier bounds; an absent one counts as 0..100 here."
              .formatted(Math.max(0, line) + 1, stuck.getKey().label(), stuck.getValue()));
    }
    return shape;
  }

  /** Reads a format that is known to have inputs, which spares a cold start the making of one. */
  public static Shape ofShorthand(String format) {
    return FormatParser.parse(format);
  }

  private void findSizes(List<Part> block) {
    for (Part part : block) {
      if (part instanceof Part.Repeat repeat) {
        findSizes(repeat.body());
      }
    }
    for (Part part : block) {
      for (Part other : block) {
        if (part instanceof Field field && field.isVariable() && other.isSizedBy(field.name())) {
          sizes.add(field);
          if (other instanceof Part.Repeat repeat
              && repeat.count().uses(field.name())
              && repeat.body().stream().anyMatch(this::canBeLarge)) {
            testCounts.add(field);
          }
        }
      }
    }
  }

  private boolean canBeLarge(Part part) {
    return part instanceof Field field
        && (field.quota() != null && (sizes.contains(field) || field.isString())
            || sizes.contains(field) && field.bounds().most().names().isEmpty());
  }

  Notation notation() {
    return notation;
  }

  List<Part> parts() {
    return parts;
  }

  /** The fields that say how large others are. */
  Set<Part> sizes() {
    return sizes;
  }

  /** Whether the field counts rounds that have sizes of their own. */
  boolean countsTests(Field field) {
    return testCounts.contains(field);
  }

  /** The field, if it is all of a plain input. */
  Optional<Field> only() {
    return notation == Notation.LINES && parts.size() == 1 && parts.get(0) instanceof Field field
        ? Optional.of(field)
        : Optional.empty();
  }

  public boolean isNone() {
    return notation == Notation.NOTHING;
  }

  public boolean isText() {
    return notation == Notation.ANYTHING;
  }

  /** The alphabet, if the input is one rectangle of characters. */
  public Optional<String> gridChars() {
    Field field = only().orElse(null);
    return field != null
            && field.sizes().size() == 2
            && field.type() == FieldType.CHAR
            && !field.chars().isEmpty()
            && !field.has(Field.Trait.RAGGED)
        ? Optional.of(field.chars())
        : Optional.empty();
  }

  /** The bounds of the numbers, if the input is one line of whole ones. */
  public Optional<Range> listRange() {
    Field field = only().orElse(null);
    return field != null && field.isWhole() && field.sizes().size() == 1
        ? Optional.of(new Extremes(parts).numbers(field))
        : Optional.empty();
  }

  /** Why the input is not valid, and where, if it is not. */
  public Optional<String> problem(String input) {
    if (parts.isEmpty()) {
      return isText() || input.isBlank()
          ? Optional.empty()
          : Optional.of("this puzzle has no input");
    }
    try {
      read(input);
      return Optional.empty();
    } catch (Misfit misfit) {
      return Optional.ofNullable(misfit.getMessage());
    }
  }

  Value read(String input) {
    return InputReader.read(notation, parts, input);
  }

  String print(Value values) {
    StringBuilder out = new StringBuilder();
    InputReader.print(notation, parts, values, out);
    return out.length() == 1 && listRange().isPresent() ? "" : out.toString();
  }

  /** Whether {@link #generate} and {@link #ofSize} may be called. */
  public boolean generates() {
    for (Field field : Part.fields(parts)) {
      if (field.type() == FieldType.ANY) {
        return false;
      }
    }
    return !parts.isEmpty();
  }

  /** A valid input, the same on every JDK; the first indexes are the corners of the space. */
  public String generate(SplittableRandom random, int index) {
    return printOrAny(InputMaker.generate(asGenerated(), new Dice(random), index));
  }

  /** A typical input whose sides or counts are as near to the size as the bounds allow. */
  public String ofSize(int size, SplittableRandom random) {
    return printOrAny(InputMaker.ofSize(asGenerated(), new Dice(random), size));
  }

  private String printOrAny(Optional<Value> made) {
    return print(made.isPresent() ? made.get() : leastInput().orElseThrow());
  }

  private Optional<Value> leastInput() {
    return InputMaker.generate(asGenerated(), new Dice(new SplittableRandom(0)), 0);
  }

  /** A valid input near the given valid one. */
  public String mutate(String input, SplittableRandom random) {
    Dice dice = new Dice(random);
    if (parts.isEmpty()) {
      return isText() ? new TextEdits(input).mutate(dice) : input;
    }
    return InputMaker.fit(asGenerated(), read(input), dice)
        .flatMap(values -> new InputEdits(asGenerated(), values).mutate(dice))
        .map(this::print)
        .orElse(input);
  }

  /** Valid inputs that are simpler in a well-founded order, lazily, with the big steps first. */
  public Iterable<String> shrink(String input) {
    if (parts.isEmpty() || problem(input).isPresent()) {
      return isText() ? new TextEdits(input).shrink() : List.of();
    }
    return Iterables.transform(new InputEdits(this, read(input)).shrink(), this::print);
  }

  /** The small inputs, exhaustively, smallest first. */
  public List<Tier> tiers() {
    return isNone()
        ? List.of(new Tier("the only input", 1, number -> ""))
        : generates() ? enumeration().tiers() : List.of();
  }

  /** How many valid inputs there are; the largest long if there are more, or it is not known. */
  public long inputCount() {
    return isNone() ? 1 : generates() ? enumeration().whole().count() : Long.MAX_VALUE;
  }

  /** Each valid input has one number below the {@link #inputCount}, if that is known. */
  public String input(long number) {
    return isNone() ? "" : enumeration().whole().input().apply(number);
  }

  private Enumeration enumeration() {
    Enumeration known = enumeration;
    if (known == null) {
      known = new Enumeration(this);
      enumeration = known;
    }
    return known;
  }

  /** This shape with the bounds that it generates within, where it states none. */
  Shape asGenerated() {
    Shape known = generated;
    if (known == null) {
      known = new Shape(notation, modest(parts));
      generated = known;
    }
    return known;
  }

  private static List<Part> modest(List<Part> block) {
    List<Part> modest = new ArrayList<>();
    for (Part part : block) {
      modest.add(
          part instanceof Part.Repeat repeat
              ? new Part.Repeat(repeat.count(), modest(repeat.body()))
              : ((Field) part).asGenerated());
    }
    return modest;
  }

  /** The largest side or count, for a shape whose inputs can grow. */
  public OptionalInt largestSize() {
    List<Range> lengths = generates() ? new Extremes(asGenerated().parts).growing() : List.of();
    return lengths.stream().mapToInt(length -> (int) length.max()).max();
  }

  /** The size below which {@link #ofSize} makes nothing smaller. */
  public int smallestSize() {
    List<Range> lengths = new Extremes(asGenerated().parts).growing();
    return (int) lengths.stream().mapToLong(Range::min).min().orElse(0);
  }

  /** What an untyped lambda may take, likeliest first. */
  public List<Signature> signatures() {
    return new Signatures(this).likeliest();
  }

  /** The ways to fill parameters whose types are named as {@code Type.getTypeName()} does. */
  public List<Signature> signaturesFor(List<String> javaTypes) {
    return new Signatures(this).fitting(javaTypes);
  }

  /** The {@link #signatures} as a golfer would write them. */
  public List<String> signatureNames() {
    return signatures().stream().map(Signature::toString).distinct().toList();
  }

  /** The format, as {@link #parse} reads it. */
  @Override
  public String toString() {
    return FormatPrinter.print(notation, parts);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }
}
