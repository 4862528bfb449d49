package dev.birdie.bench;

import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.judge.Judge;
import dev.birdie.shape.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks the cases that all of a puzzle's subjects are timed on; none is secret. */
record Workloads(Judge judge) {
  private static final int DRAWN = 100;
  private static final int FOR_SCORE = 8;
  private static final int FOR_A_SIZE = 2;
  private static final int DRAWN_FOR_A_SIZE = 20;
  private static final int SIZES = 4;

  /** Generated cases where the puzzle has them, else the open stored ones. */
  List<TestCase> forScore() {
    List<String> drawn =
        judge.puzzle().generatesCases() ? judge.generate(random(), 0, DRAWN) : List.of();
    if (drawn.isEmpty()) {
      return spread(
          judge.puzzle().cases().stream().filter(each -> !each.isSecret()).toList(),
          each -> each.input().length);
    }
    List<String> inputs = spread(drawn, String::length);
    return judge.answer(inputs, index -> "timed input #" + (index + 1));
  }

  /** Cases of the largest size, of half that, and so on; none if the shape has no size. */
  SortedMap<Integer, List<TestCase>> bySize() {
    Shape shape = judge.puzzle().settings().shape();
    SortedMap<Integer, List<TestCase>> cases = new TreeMap<>();
    if (!shape.generates() || !judge.puzzle().has(Role.SOLVER) || !judge.puzzle().canVaryInputs()) {
      return cases;
    }
    int largest = shape.largestSize().orElse(0);
    IntStream.iterate(largest, size -> size >= Math.max(1, shape.smallestSize()), size -> size / 2)
        .limit(SIZES)
        .forEach(size -> cases.put(size, ofSize(shape, size)));
    cases.values().removeIf(List::isEmpty);
    return cases;
  }

  private List<TestCase> ofSize(Shape shape, int size) {
    SplittableRandom random = random();
    List<String> drawn =
        Stream.generate(() -> shape.ofSize(size, random)).limit(DRAWN_FOR_A_SIZE).toList();
    List<String> valid = judge.keepValid(drawn).stream().limit(FOR_A_SIZE).toList();
    return judge.answer(valid, index -> "a timed input of size " + size);
  }

  /** Salted like any generated case, so that a course can keep entries from storing the answers. */
  private SplittableRandom random() {
    return new SplittableRandom(judge.hiddenSeed("bench"));
  }

  /** The longest of each of a few equal parts, from the shortest part up. */
  private static <T> List<T> spread(List<T> all, ToIntFunction<T> length) {
    List<T> sorted = new ArrayList<>(all);
    sorted.sort(Comparator.comparingInt(length));
    int count = Math.min(FOR_SCORE, sorted.size());
    return IntStream.rangeClosed(1, count)
        .mapToObj(part -> sorted.get(part * sorted.size() / count - 1))
        .toList();
  }
}
