package dev.birdie.hunt;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Policy;
import dev.birdie.judge.binding.BoundEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TracingTest {
  /** Has a branch into a NEW with a branch in its arguments, both switches and two handlers. */
  private static final String BRANCHY =
      """
      int f(int[] a) {
        int s = 0;
        for (int x : a) {
          Object o = x > 5 ? new StringBuilder(x > 7 ? "a" : "b") : new String(x > 2 ? "c" : "d");
          switch (x) { case 1, 2, 3 -> s++; default -> s += 1; }
          switch (o.toString()) { case "a" -> s--; default -> s -= 1; }
          try { synchronized (o) { s += 0 / (x - 4); } }
          catch (ArithmeticException e) { o = null; } finally { s += x; }
        }
        return s;
      }""";

  @TempDir Path course;

  private static byte[] trace(Judge judge, BoundEntry entry, String input) {
    List<byte[]> traces = new ArrayList<>();
    Policy tracing = Policy.EACH_ALONE.showing((testCase, outcome) -> traces.add(outcome.trace()));
    assertThat(judge.test(entry, List.of(judge.answer(input)), tracing).passes()).isTrue();
    return traces.get(0);
  }

  @Test
  void aTraceTellsBranchesAndLoopCountsApartAndChangesNoAnswer() {
    Judge judge = Hunts.sums(course, 9, 9);
    BoundEntry traced = Hunts.bound(judge, Entry.of(BRANCHY)).traced();
    byte[] eight = trace(judge, traced, "8\n");
    for (String other : List.of("1\n", "4\n", "6\n", "8 8\n")) {
      assertThat(trace(judge, traced, other)).isNotEqualTo(eight);
    }
    assertThat(trace(judge, traced, "9\n")).isEqualTo(eight);
  }

  @Test
  void anOrdinaryRunIsNotTracedEvenAfterATracedOne() {
    Judge judge = Hunts.sums(course, 9, 9);
    BoundEntry plain = Hunts.bound(judge, Entry.of(BRANCHY));
    assertThat(trace(judge, plain.traced(), "8\n")).isNotEmpty();
    assertThat(trace(judge, plain, "8\n")).isEmpty();
  }
}
