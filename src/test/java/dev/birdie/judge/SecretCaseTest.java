package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.judge.DoublingPuzzle.Lane.FRESH;
import static dev.birdie.judge.DoublingPuzzle.Lane.WARM;
import static dev.birdie.judge.DoublingPuzzle.USUAL_INPUTS;
import static dev.birdie.judge.Verdict.NOT_REUSABLE;

import dev.birdie.course.Course;
import dev.birdie.judge.DoublingPuzzle.Lane;
import dev.birdie.judge.Failure.FailedSecret;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Receipt;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Entries that try to carry a secret case out. An open case runs before it, and one after. */
class SecretCaseTest extends WithDoublingPuzzle {
  private static final String SECRET = "987654321";

  @BeforeEach
  void writeSecret() {
    doubling.configure(USUAL_INPUTS + "generated-cases = 1", "");
    doubling.write("testcases/p/secret/" + SECRET + ".in", SECRET);
    doubling.write("testcases/p/secret/" + SECRET + ".ans", "1975308642");
    doubling.write("reference/p/Solver.java", WARM.source("answer();"));
    doubling.write("reference/p/Generator.java", WARM.source("System.out.println(5);"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
          WARM | WRONG_ANSWER | System.out.print(n); System.err.print(n);
          FRESH | WRONG_ANSWER | System.out.print(n); System.err.print(n);
          WARM | RUNTIME_ERROR | throw new Exception("" + n);
          WARM | RUNTIME_ERROR | System.exit(n);
          FRESH | RUNTIME_ERROR | System.exit(n);
          """)
  void aFailureTellsOnlyItsVerdict(Lane lane, Verdict verdict, String leak) {
    Scorecard card =
        judged(lane, "int n = input(); if (n < 99) System.out.print(2 * n); else {" + leak + "}");
    assertThat(card.verdict()).isEqualTo(verdict);
    assertThat(card.failure()).hasValue(new FailedSecret(verdict, "secret #1", ""));
  }

  @ParameterizedTest
  @EnumSource
  void aFileDoesNotCarryItToAnOpenCase(Lane lane) {
    String code =
        """
        int n = input();
        Path kept = Path.of("kept");
        System.out.print(Files.exists(kept) ? Files.readString(kept) : 2 * n);
        Files.writeString(kept, "" + n);
        """;
    assertThat(judged(lane, code).failure()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"int most; , ''", "static int most; , ''", "static int most; , Runtime.version();"})
  void aFunctionsStateAndStderrDoNotCarryItToAnOpenCase(String field, String ticket) {
    Fixtures.assumeSandbox();
    String function =
        """
        %s int f(int n) {
          %s System.err.print(n);
          int seen = most;
          most = Math.max(most, n);
          return n < 99 && seen > 0 ? seen : 2 * n;
        }""";
    Scorecard card = judged(Entry.of(function.formatted(field, ticket)));
    assertThat(card.verdict()).isEqualTo(NOT_REUSABLE);
  }

  /**
   * Identity hashes come from one xorshift sequence and stay with an object, so the JDK's cached
   * boxes remember whether an earlier case hashed them in order.
   */
  @Test
  void theWorkersMemoryDoesNotCarryItToAnOpenCase() {
    String code =
        """
        int n = input();
        if (n > 99) for (int i = 0; i < 5; i++) hash(i);
        System.out.print(n == 5 && inOrder() ? -1 : 2 * n);
        --- static int hash(int i) { return System.identityHashCode(Short.valueOf((short) (i - 99))); }
        static boolean inOrder() {
          int next = hash(4), w = hash(3), x = hash(0), t = x ^ x << 11;
          return ((next ^ w ^ w >>> 19 ^ t ^ t >>> 8) & 0xfff) == 0;
        }
        """;
    assertThat(judged(WARM, code).failure()).isEmpty();
  }

  @Test
  void noFigureOfAThoroughVerdictIsTakenAfterIt() {
    Judge judge =
        doubling.configure(USUAL_INPUTS + "generated-cases = 1\nproving-cases = 1", "").judge();
    Entry entry = WARM.entry("answer();");
    Scorecard open = judge.judge(entry, judge.sampling(entry).thorough().withoutSecrets());
    Scorecard whole = judge.addSecrets(entry, open);
    assertThat(whole.cases().stream().map(Scorecard.CaseScore::label))
        .containsExactly("official/0", "generated #1", "secret #1")
        .inOrder();
    assertThat(whole.cases().subList(0, 2)).isEqualTo(open.cases());
    assertThat(whole.proof()).isEqualTo(open.proof());
  }

  @Test
  void anotherConventionMayBeTheOneThatPassesIt() {
    Fixtures.puzzle(folder.resolve("wide"), "", "1", "4");
    Fixtures.write(folder.resolve("wide/testcases/p/secret/a.in"), "2000000000");
    Fixtures.write(folder.resolve("wide/testcases/p/secret/a.ans"), "8000000000");
    Scorecard card =
        Judge.of(Fixtures.ENGINE, Course.at(folder.resolve("wide")), "p")
            .judgeThoroughly(Entry.of("n->n*4"));
    assertThat(card.failure()).isEmpty();
    assertThat(card.entry().orElseThrow().entryPoint().parameterTypes()).containsExactly("long");
  }

  @Test
  void aForgedReceiptDoesNotCarryIt() {
    byte[] blank = new Receipt(Ending.EXITED, 0, 0).toBytes();
    String code =
        """
        int n = input();
        System.out.println(2 * n);
        byte[] receipt = %s;
        java.nio.ByteBuffer.wrap(receipt).putLong(receipt.length - 16, n %% 1_000_000).putLong(receipt.length - 8, n);
        System.err.write(receipt);
        Runtime.getRuntime().halt(0);
        """
            .formatted(Arrays.toString(blank).replace('[', '{').replace(']', '}'));
    Scorecard card = judged(FRESH, code);
    assertThat(card.failure()).isEmpty();
    assertThat(card.cases().get(1).cost().cpuNanos()).isNotEqualTo(654_321);
  }

  private Scorecard judged(Lane lane, String code) {
    if (lane == FRESH) {
      Fixtures.assumeSandbox();
    }
    return judged(lane.entry(code));
  }

  private Scorecard judged(Entry entry) {
    Scorecard card = doubling.judge().judge(entry);
    assertThat(card.toString()).doesNotContainMatch(SECRET + "|1975308642");
    doubling.assertGoodEntryPasses(WARM);
    return card;
  }
}
