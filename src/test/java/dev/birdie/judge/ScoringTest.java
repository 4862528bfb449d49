package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScoringTest extends WithOwnPrograms {
  private static final String GROUPS =
      """
      generated-cases = 0
      [[group]]
      name = "secret/a"
      max-score = 30
      aggregate = "%s"
      [[group]]
      name = "secret/b"
      max-score = 70
      """;

  /** Cases 1 to 3 are in group a, and 4 and 5 in b. */
  @BeforeEach
  void writeCases() {
    store("official/0", "0", "0");
    for (int n = 1; n <= 5; n++) {
      store("secret/" + (n <= 3 ? "a/" : "b/") + n, "" + n, "" + n);
    }
  }

  private static String wrongOn(int mask) {
    return "int n=in.nextInt();out.println((" + mask + ">>n&1)>0?-1:n);";
  }

  @ParameterizedTest
  @ValueSource(strings = {"sum", "min", "max", "average", "all"})
  void everySetOfFailuresScoresAsTheRulesSay(String aggregate) {
    own("puzzle.toml", CONTEST + GROUPS.formatted(aggregate) + "requires = ['official']");
    Judge judge = judge();
    for (int mask : new SplittableRandom(1).ints(0, 64).distinct().limit(12).toArray()) {
      int right = 3 - Integer.bitCount(mask & 0b1110);
      int first =
          switch (aggregate) {
            case "sum", "average" -> 10 * right;
            case "max" -> right > 0 ? 30 : 0;
            default -> right == 3 ? 30 : 0;
          };
      int second = mask % 2 == 1 ? 0 : 35 * (2 - Integer.bitCount(mask >> 4));
      Entry entry = entry(wrongOn(mask));
      for (Scorecard card : List.of(judge.judge(entry), judge.onEveryCase(entry))) {
        assertThat(card.score().orElseThrow().toString()).isEqualTo(first + second + " of 100");
        assertThat(card.passes()).isEqualTo(mask == 0);
      }
      assertThat(judge.onEveryCase(entry).passed()).isEqualTo(6 - Integer.bitCount(mask));
    }
  }

  private void scoreWith(String file, String value) {
    own(
        "Checker.py",
        "import sys\nsaid=input()\nopen(sys.argv[3]+'%s','w').write(%s)\nexit(42)"
            .formatted(file, value));
  }

  @Test
  void anEntryThatIsAcceptedForLessThanTheMostIsPartialByEveryRoute() {
    own("puzzle.toml", CONTEST + GROUPS.formatted("min"));
    scoreWith("score_multiplier.txt", "said");
    String code = "out.println(in.nextInt()==2?.5:1);";
    assertThat(expect(Verdict.PARTIAL, code).summary()).isEqualTo("scores only 85 of 100.");
    assertThat(judge().judgeThoroughly(entry(code)).verdict()).isEqualTo(Verdict.PARTIAL);
    assertThat(judge().judgeThoroughly(entry("out.println(1/in.nextInt()*0+1);")).score())
        .hasValue(new Score(100, 100));
    assertThat(judge().judgeThoroughly(entry("out.println(1);")).score())
        .hasValue(new Score(100, 100));
  }

  @Test
  void withNoBoundTheCheckersScoresAreAdded() {
    own(
        "puzzle.toml",
        CONTEST + "generated-cases = 0\n[[group]]\nname = 'secret'\naggregate = 'sum'");
    assertThat(faultOn(wrongOn(0))).contains("gives no score");
    scoreWith("score.txt", "said");
    assertThat(expect(Verdict.PASS, wrongOn(0)).score().orElseThrow().toString()).isEqualTo("15");
  }

  @ParameterizedTest
  @CsvSource({
    "score.txt, 11, more than its max-score",
    "score.txt, NaN, not a number",
    "score.txt, -1, not a number",
    "score_multiplier.txt, 1.5, above 1"
  })
  void aScoreThatCannotBeIsTheCoursesFault(String file, String value, String said) {
    own("puzzle.toml", CONTEST + GROUPS.formatted("sum"));
    scoreWith(file, "'" + value + "'");
    assertThat(faultOn(wrongOn(0))).contains(said);
  }

  @Test
  void aPartOfTheScoreIsNoPassWhereNothingIsScored() {
    own("puzzle.toml", CONTEST + "generated-cases = 0");
    scoreWith("score_multiplier.txt", "'0.5'");
    assertThat(faultOn(wrongOn(0))).contains("no group in puzzle.toml is scored");
  }
}
