package dev.birdie.formula;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.job.Deadline;
import dev.birdie.source.Tightness;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FormulaSearchTest {
  @Test
  void solvesForTheBitsOfAConstant() {
    ValueTable vowels =
        Tables.of(IntStream.rangeClosed('a', 'z'), c -> "aeiou".indexOf(c) < 0 ? 0 : 1);
    assertThat(Tables.search(vowels, 12).text()).isEqualTo("2130466>>n&1");
  }

  @Test
  void searchesForTheConstantOfAChainOfRemainders() {
    ValueTable table = Tables.of(new Random(1).ints(12, 1000, 99_999), n -> n % 743 % 19);
    assertThat(Tables.search(table, 0)).isEqualTo(new FoundFormula("n%743%19", true));
  }

  @Test
  void guessesALargeSlopeAndSolvesForTheRest() {
    ValueTable table = Tables.of(IntStream.rangeClosed(1, 9), n -> n * 365 + 1007);
    assertThat(Tables.search(table, 10).text().length()).isAtMost(10);
  }

  @Test
  void listsAnswersThatFollowNoRuleInAString() {
    String text = "the quick brown fox jumps over a lazy dog, and then has a rest in the warm sun";
    ValueTable table =
        Tables.of(IntStream.range(0, text.length()), i -> "'" + text.charAt(i) + "'");
    assertThat(Tables.search(table, text.length() + 12).text())
        .isEqualTo('"' + text + "\".charAt(n)");
  }

  @Test
  void aRowThatTheSampleLacksStillCounts() {
    ValueTable table = Tables.of(IntStream.range(0, 5000), n -> n == 77 ? 0 : n);
    assertThat(Tables.search(table, 9).text()).containsMatch("77");
  }

  @Test
  void findsAChoice() {
    ValueTable table = Tables.of(IntStream.range(1, 400), n -> n % (n % 5 < 1 ? 7 : 9));
    assertThat(Tables.search(table, 13).text()).containsMatch("\\?.*[79].*:.*[79]");
  }

  @Test
  void worksBackThroughADivision() {
    ValueTable table = Tables.of(new Random(5).ints(10, 1, 128), n -> (n * 13 ^ n) / 7 * 3);
    assertThat(Tables.search(table, 12).text().length()).isAtMost(12);
  }

  @Test
  void usesSeveralVariables() {
    ValueTable table =
        Tables.pasted(
            "3, 5 -> 5\n9, 2 -> 9\n-4, -8 -> -4\n7, 70 -> 70\n31, 30 -> 31\n-6, 11 -> 11\n12, 13 -> 13");
    assertThat(Tables.search(table, 0).text()).matches("[ab][<>][ab]\\?[ab]:[ab]");
  }

  @Test
  void takesTheFreedomThatSetsOfAnswersGive() {
    ValueTable table = Tables.pasted("10 -> 3|500\n20 -> 4..9\n30 -> {77, 2}\n45 -> 3 or 1000");
    assertThat(Tables.search(table, 0)).isEqualTo(new FoundFormula("n%7", true));
  }

  @Test
  void countsTheParenthesesThatItsPlaceNeeds() {
    ValueTable loose = Tables.of(IntStream.range(1, 20), n -> n + 1);
    ValueTable tight =
        new ValueTable(loose.variables(), loose.type(), loose.rows(), Tightness.PRODUCT, List.of());
    assertThat(Tables.search(tight, 0)).isEqualTo(new FoundFormula("-~n", true));
  }

  @Test
  void knowsWhenNothingBeatsWhatTheCallerHas() {
    FormulaSearch search =
        new FormulaSearch(Tables.of(IntStream.range(1, 99), n -> n * n % 7), 5, 1);
    assertThat(search.run(Deadline.NEVER, 0)).isEmpty();
    assertThat(search.isComplete()).isTrue();
  }

  @Test
  void claimsNothingWhenTheTimeRunsOutAndCanGoOn() {
    FormulaSearch search =
        new FormulaSearch(Tables.of(IntStream.range(1, 30), n -> n * n % 7), 999, 2);
    assertThat(search.run(Deadline.after(Duration.ZERO), 0).orElseThrow().isShortest()).isFalse();
    assertThat(search.run(Deadline.NEVER, 0)).hasValue(new FoundFormula("n*n%7", true));
  }

  @Test
  void manyShortTurnsAddUpToAWholeSearch() {
    ValueTable table = Tables.of(IntStream.range(1, 30), n -> n * n % 7 ^ n);
    FormulaSearch search = new FormulaSearch(table, 999, 1);
    for (int millis = 1; !search.isComplete(); millis++) {
      search.run(Deadline.after(Duration.ofMillis(millis)), 0);
    }
    assertThat(search.run(Deadline.NEVER, 0).orElseThrow().text()).hasLength(7);
  }

  @Test
  void anInterruptCancelsIt() {
    Random random = new Random(1);
    ValueTable noise = Tables.of(IntStream.range(0, 30), n -> random.nextInt());
    Thread.currentThread().interrupt();
    try {
      assertThrows(CancellationException.class, () -> Tables.search(noise, 0));
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }
}
