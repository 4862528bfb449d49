package dev.birdie.judge.helpers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.birdie.course.Group;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Engine;
import dev.birdie.files.TextFile;
import dev.birdie.shape.Planter;
import dev.birdie.shape.Shape;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Makes and validates a puzzle's inputs, by its shape and by its own programs. */
public final class Inputs {
  /** How many times over to draw from the shape when a validator rejects most of what it makes. */
  private static final int MAX_DRAWS = 20;

  private static final int LARGEST_SIZE_HINT = 100;
  private static final int CONVINCING_COUNT = 200;

  private static final int MOST_PLANTED = 500;
  private static final int BASES = 12;
  private static final int PAST_THE_CORNERS = 30;

  private final Puzzle puzzle;
  private final Supplier<List<String>> bases = Suppliers.memoize(this::findBases);
  private final Shape shape;
  private final Helper generator;
  private final List<Validator> validators;
  private final Supplier<List<String>> reserveInputs =
      Suppliers.memoize(() -> generate(new SplittableRandom(0), 0, CONVINCING_COUNT));

  public Inputs(Engine engine, Puzzle puzzle) {
    this.puzzle = puzzle;
    shape = puzzle.settings().shape();
    generator = new Helper(engine, puzzle, Role.GENERATOR);
    validators = new ArrayList<>();
    puzzle.validators().forEach(source -> validators.add(new Validator(engine, puzzle, source)));
  }

  /**
   * The inputs of so many generated cases. Where few draws are valid, those of a fixed seed make up
   * the number, or an entry could be reworded until its own seed gives none.
   */
  public List<String> sample(int count, long seed) {
    List<String> inputs = new ArrayList<>(generate(new SplittableRandom(seed), 0, count));
    if (inputs.size() < count && puzzle.makesInputs()) {
      List<String> reserve = reserveInputs.get();
      if (reserve.isEmpty()) {
        throw puzzle.fault(
            Role.VALIDATOR,
            "accepts next to none of the inputs that the shape makes, so there are no generated cases. If it is right, write Generator.java or set generated-cases = 0.");
      }
      inputs.addAll(reserve.subList(0, Math.min(reserve.size(), count - inputs.size())));
    }
    return inputs;
  }

  /** Up to {@code count} valid inputs; the first indexes are the smallest and the corner cases. */
  public List<String> generate(SplittableRandom random, int firstIndex, int count) {
    if (puzzle.has(Role.GENERATOR)) {
      return fromGenerator(random, firstIndex, count);
    }
    List<String> inputs = new ArrayList<>();
    for (int draw = 0; shape.generates() && draw < MAX_DRAWS && inputs.size() < count; draw++) {
      List<String> drawn = new ArrayList<>();
      for (int i = 0; i < count; i++) {
        drawn.add(shape.generate(random, firstIndex + draw * count + i));
      }
      inputs.addAll(keepValid(drawn));
    }
    return inputs.subList(0, Math.min(count, inputs.size()));
  }

  /** A few small valid inputs to make others from. Only an official case can change them. */
  public List<String> bases() {
    return bases.get();
  }

  /** Valid inputs that hold some of these constants, or numbers near them. */
  public List<String> holding(List<String> constants) {
    if (!puzzle.canVaryInputs()) {
      return List.of();
    }
    List<String> planted = new Planter(shape, constants).inputs(bases(), new SplittableRandom(0));
    return keepValid(planted.subList(0, Math.min(MOST_PLANTED, planted.size())));
  }

  /** The effort of the generator and the validator so far. */
  public long spentNanos() {
    return generator.spentNanos() + validators.stream().mapToLong(Validator::spentNanos).sum();
  }

  private List<String> findBases() {
    List<TestCase> official =
        puzzle.answered().stream().filter(each -> each.isIn(Group.OFFICIAL)).toList();
    List<String> found =
        puzzle.makesInputs()
            ? generate(new SplittableRandom(0), PAST_THE_CORNERS, 2 * BASES)
            : Corpus.seeds(shape, official);
    return found.stream().sorted(Comparator.comparingInt(String::length)).limit(BASES).toList();
  }

  /** Why an input is not valid, if it is not. */
  public Optional<String> problem(String input) {
    return shape.problem(input).or(() -> objections(List.of(input)).get(0));
  }

  /** The same of a stored case, under the arguments of its group. */
  public Optional<String> problem(TestCase stored) {
    return shape.problem(stored.inputText()).or(() -> objectionsTo(List.of(stored)).get(0));
  }

  /** Those that the puzzle's validators accept, of inputs that already fit the shape. */
  public List<String> keepValid(List<String> inputs) {
    List<Optional<String>> objections = objections(inputs);
    List<String> valid = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      if (objections.get(i).isEmpty()) {
        valid.add(inputs.get(i));
      }
    }
    return valid;
  }

  private List<Optional<String>> objections(List<String> inputs) {
    return objectionsTo(
        Lists.transform(
            inputs, input -> TestCase.generated("", input.getBytes(UTF_8), new byte[0])));
  }

  /** To each, that of the first validator which has one. */
  private List<Optional<String>> objectionsTo(List<TestCase> cases) {
    List<Optional<String>> first =
        new ArrayList<>(Collections.nCopies(cases.size(), Optional.empty()));
    for (Validator validator : cases.isEmpty() ? List.<Validator>of() : validators) {
      List<Optional<String>> own = validator.objections(cases);
      for (int i = 0; i < own.size(); i++) {
        first.set(i, first.get(i).isPresent() ? first.get(i) : own.get(i));
      }
    }
    return first;
  }

  private List<String> fromGenerator(SplittableRandom random, int firstIndex, int count) {
    List<Feed> feeds = new ArrayList<>();
    for (int index = firstIndex; index < firstIndex + count; index++) {
      int size =
          switch (index) {
            case 0 -> 1;
            case 1 -> LARGEST_SIZE_HINT;
            default -> 1 + random.nextInt(1 + random.nextInt(LARGEST_SIZE_HINT));
          };
      String seed = Integer.toString(random.nextInt(Integer.MAX_VALUE));
      feeds.add(Feed.ofArguments(List.of(seed, Integer.toString(size))));
    }
    List<String> inputs = new ArrayList<>();
    for (Outcome outcome : generator.run(feeds)) {
      if (outcome.status() != 0) {
        throw generator.fault(
            "fails on the arguments " + feeds.get(inputs.size()).arguments(), outcome);
      }
      inputs.add(new String(TextFile.normalise(outcome.stdout(), "The generator's output"), UTF_8));
    }
    List<Optional<String>> objections = objections(inputs);
    for (int i = 0; i < inputs.size(); i++) {
      Optional<String> objection = objections.get(i);
      Optional<String> problem = shape.problem(inputs.get(i)).or(() -> objection);
      if (problem.isPresent()) {
        String what = "makes an invalid input from the arguments " + feeds.get(i).arguments();
        throw puzzle.fault(Role.GENERATOR, what + ": " + problem.get());
      }
    }
    return inputs;
  }
}
