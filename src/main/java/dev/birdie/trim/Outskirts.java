package dev.birdie.trim;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.binding.CaseRunner;
import dev.birdie.shape.Inference;
import dev.birdie.shape.Shape;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Ending;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Inputs beyond those that a puzzle generates, with the entry's own answers. Where the bounds are
 * guessed from examples or not stated, a text that is fitted to the generated range would be wrong.
 */
final class Outskirts {
  private static final int SEEDS = 100;
  private static final int DENSE = 2500;
  private static final int SCATTERED = 600;
  private static final int MOST_CONSTANTS = 40;
  private static final int LONGEST_INPUT = 600;
  private static final int MOST_TURNS = 1 << 14;
  private static final int MOST_SETBACKS = 2;

  /** For each kind of input, since every step has to pass them all. */
  private static final Duration EFFORT = Duration.ofMillis(100);

  private static final Pattern NUMBER = Pattern.compile("-?\\d+");
  private static final Pattern LETTER = Pattern.compile("\\p{Alpha}");
  private static final Pattern WORD = Pattern.compile("\\p{Alpha}+");
  private static final Pattern LIST = Pattern.compile("[-\\d][-\\d, ]*+");

  private final Trim trim;
  private final BoundEntry entry;
  private final Shape shape;
  private final SplittableRandom random = new SplittableRandom(0);
  private final List<String> seeds;
  private final Set<String> seen = new HashSet<>();

  private Outskirts(Trim trim, BoundEntry original) {
    this.trim = trim;
    entry = original.caseByCase().with(original.program().withLoopLimit(MOST_TURNS)).hurried(0);
    Puzzle puzzle = trim.judge().puzzle();
    shape =
        puzzle.isLoose()
            ? Inference.unbounded(puzzle.settings().shape())
            : puzzle.settings().shape();
    seeds = new ArrayList<>(trim.judge().generate(random, 0, SEEDS));
    for (int i = 0; i < SEEDS && shape.generates(); i++) {
      seeds.add(shape.generate(random, i));
    }
    seeds.removeIf(seed -> seed.length() > LONGEST_INPUT);
  }

  /** An input on which the entry fails or is slow is left out. */
  static List<TestCase> of(Trim trim, BoundEntry entry) {
    Outskirts outskirts = new Outskirts(trim, entry);
    return outskirts.seeds.isEmpty() || !trim.judge().puzzle().canVaryInputs()
        ? List.of()
        : outskirts.cases();
  }

  private List<TestCase> cases() {
    List<TestCase> cases = new ArrayList<>();
    List<String> texts = entry.program().inspection().constants();
    List<Long> special = new ArrayList<>();
    texts.stream()
        .filter(constant -> constant.matches("-?\\d{1,18}"))
        .limit(MOST_CONSTANTS)
        .map(Long::valueOf)
        .forEach(n -> special.addAll(List.of(n - 1, n, n + 1, 2 * n, 3 * n, 5 * n)));
    cases.addAll(answer(special.stream().map(n -> changed(NUMBER, n::toString))));
    cases.addAll(answer(seeds.stream()));
    cases.addAll(answer(IntStream.range(0, DENSE).mapToObj(n -> changed(NUMBER, () -> "" + n))));
    for (int bits : List.of(Integer.SIZE, Long.SIZE)) {
      cases.addAll(answer(scattered(NUMBER, () -> "" + ofAnySize(bits))));
      cases.addAll(answer(scattered(NUMBER, () -> "" + ~ofAnySize(bits))));
    }
    cases.addAll(answer(scattered(LETTER, () -> Character.toString(random.nextInt(' ', '~' + 1)))));
    cases.addAll(
        answer(
            texts.stream()
                .limit(SCATTERED)
                .flatMap(text -> Stream.of(text, text + "a", "a" + text))
                .map(text -> changed(WORD, () -> text))));
    cases.addAll(answer(lengths(special).flatMap(this::stretched)));
    return cases;
  }

  private static Stream<Integer> lengths(List<Long> special) {
    return Stream.concat(LongStream.range(0, SEEDS).boxed(), special.stream())
        .filter(length -> length >= 0 && length < LONGEST_INPUT)
        .map(Long::intValue);
  }

  /** Seeds with a text, or a list, of this length. */
  private Stream<String> stretched(int length) {
    String letters =
        random
            .ints(length, 'a', 'z' + 1)
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    String digits =
        random.ints(length, 0, 10).mapToObj(Integer::toString).collect(Collectors.joining(","));
    return Stream.of(
        changed(WORD, () -> letters),
        changed(LIST, () -> digits),
        changed(LIST, () -> digits.replace(',', ' ')));
  }

  private Stream<String> scattered(Pattern part, Supplier<String> replacement) {
    return Stream.generate(() -> changed(part, replacement)).limit(SCATTERED);
  }

  private long ofAnySize(int bits) {
    return random.nextLong() >>> Long.SIZE - random.nextInt(1, bits);
  }

  /** A seed with one of its parts replaced, or now and then with all. */
  private String changed(Pattern part, Supplier<String> replacement) {
    String seed = seeds.get(random.nextInt(seeds.size()));
    List<MatchResult> places = part.matcher(seed).results().toList();
    if (places.isEmpty() || random.nextInt(4) == 0) {
      return part.matcher(seed).replaceAll(place -> Matcher.quoteReplacement(replacement.get()));
    }
    MatchResult place = places.get(random.nextInt(places.size()));
    return seed.substring(0, place.start()) + replacement.get() + seed.substring(place.end());
  }

  /** The shortest go first, since the entry may take for ever on the others. */
  private List<TestCase> answer(Stream<String> made) {
    List<String> inputs =
        made.filter(input -> seen.add(input) && shape.problem(input).isEmpty())
            .filter(
                input ->
                    entry.convention().form() == Form.PROGRAM
                        || entry.convention().call().signature().accepts(input))
            .sorted(Comparator.comparingInt(String::length))
            .toList();
    Iterator<TestCase> questions =
        (trim.judge().puzzle().isLoose() ? inputs : trim.judge().keepValid(inputs))
            .stream()
                .map(
                    input ->
                        TestCase.generated(
                            "an input beyond the generated ones",
                            input.getBytes(UTF_8),
                            new byte[0]))
                .iterator();
    List<TestCase> cases = new ArrayList<>();
    AtomicLong spentNanos = new AtomicLong();
    AtomicLong setbacks = new AtomicLong();
    new CaseRunner(trim.engine(), entry)
        .run(
            questions,
            (question, outcome) -> {
              TestCase answered =
                  TestCase.generated(
                      question.label(),
                      question.input(),
                      Bytes.concat(entry.convention().answerIn(outcome), new byte[] {'\n'}));
              if (outcome.endsWell() && trim.judge().score(entry, answered, outcome).passes()) {
                cases.add(answered);
                spentNanos.addAndGet(outcome.cost().cpuNanos());
              } else if (outcome.cost().effortNanos() > EFFORT.toNanos()) {
                setbacks.incrementAndGet();
              }
              return outcome.ending() == Ending.EXITED
                  && spentNanos.get() < EFFORT.toNanos()
                  && setbacks.get() < MOST_SETBACKS;
            });
    return cases;
  }
}
