package dev.birdie.trim;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Policy;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.judge.binding.CaseRunner;
import dev.birdie.shape.Inference;
import dev.birdie.shape.Shape;
import dev.birdie.worker.protocol.Ending;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Inputs beyond those that a puzzle generates, with the entry's own answers. Where the bounds are
 * guessed from examples or not stated, a text that is fitted to the generated range would be wrong.
 */
final class Outskirts {
  private static final int INPUTS = 300;
  private static final int LONGEST_INPUT = 600;
  private static final int MOST_TURNS = 1 << 16;
  private static final int MOST_TIMEOUTS = 3;
  private static final java.util.regex.Pattern NUMBER =
      java.util.regex.Pattern.compile("\\d{1,9}+(?!\\d)");

  private Outskirts() {}

  /** An input on which the entry fails or is slow is left out. */
  static List<TestCase> of(Trim trim, BoundEntry entry) {
    List<TestCase> questions =
        inputs(trim.judge()).stream()
            .sorted(Comparator.comparingInt(String::length))
            .map(
                input ->
                    TestCase.generated(
                        "an input beyond the generated ones", input.getBytes(UTF_8), new byte[0]))
            .toList();
    BoundEntry limited =
        entry.caseByCase().with(entry.program().withLoopLimit(MOST_TURNS)).hurried(0);
    List<TestCase> cases = new ArrayList<>();
    Iterator<TestCase> rest = questions.iterator();
    for (int run = 0; run < MOST_TIMEOUTS && rest.hasNext(); run++) {
      new CaseRunner(trim.engine(), limited)
          .run(
              rest,
              (question, outcome) -> {
                if (outcome.endsWell() && limited.convention().hasReturned(outcome)) {
                  byte[] answer =
                      Bytes.concat(limited.convention().answerIn(outcome), new byte[] {'\n'});
                  cases.add(TestCase.generated(question.label(), question.input(), answer));
                }
                return outcome.ending() == Ending.EXITED;
              });
    }
    cases.removeIf(each -> !trim.judge().test(limited, List.of(each), Policy.EACH_ALONE).passes());
    return cases;
  }

  private static List<String> inputs(Judge judge) {
    Puzzle puzzle = judge.puzzle();
    Shape shape =
        puzzle.isLoose()
            ? Inference.unbounded(puzzle.settings().shape())
            : puzzle.settings().shape();
    SplittableRandom random = new SplittableRandom(0);
    List<String> seeds = new ArrayList<>(judge.generate(random, 0, INPUTS / 3));
    Set<String> inputs = new LinkedHashSet<>();
    for (int i = 0; i < INPUTS && puzzle.canVaryInputs() && !seeds.isEmpty(); i++) {
      String seed = seeds.get(i % seeds.size());
      inputs.add(
          i % 3 == 0 && shape.generates()
              ? shape.generate(random, i)
              : NUMBER
                  .matcher(seed)
                  .replaceAll(number -> "" + moved(Long.parseLong(number.group()), random)));
    }
    inputs.removeIf(input -> input.length() > LONGEST_INPUT || shape.problem(input).isPresent());
    return puzzle.isLoose() ? List.copyOf(inputs) : judge.keepValid(List.copyOf(inputs));
  }

  private static long moved(long number, SplittableRandom random) {
    return switch (random.nextInt(5)) {
      case 0 -> number;
      case 1 -> number + 1;
      case 2 -> random.nextLong(number + 1);
      case 3 -> number + random.nextLong(number + 10);
      default -> random.nextLong(100 * (number + 10));
    };
  }
}
