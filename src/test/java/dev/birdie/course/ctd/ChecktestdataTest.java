package dev.birdie.course.ctd;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.source.BadInputException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChecktestdataTest {
  private static Optional<String> problem(String script, String input) {
    return Checktestdata.parse(script).problem(input.getBytes(UTF_8), Duration.ofMinutes(1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          INT(-5, 5)                                   ; -5      ; -6
          INT(-5, 5)                                   ; 0       ; -0
          INT(0, 99)                                   ; 10      ; 01
          INT(0, 99)                                   ; 1       ; +1
          INT(0, 10^20)                  ; 100000000000000000000 ; 100000000000000000001
          FLOAT(0, 0.1)                                ; 1e-1    ; 0.10000000000000000000000001
          FLOAT(-1, 1)                                 ; -0.0    ; 1.
          FLOAT(0, 99, x, FIXED)                       ; 10      ; 1e1
          FLOAT(0, 99, x, SCIENTIFIC)                  ; 1E+1    ; 10
          FLOATP(0, 99, 1, 2)                          ; 1.25    ; 1.250
          FLOATP(0, 99, 1, 2)                          ; 1.2e1   ; 0.2e1
          STRING("é\\101")                             ; éA      ; éB
          REGEX("a|ab", s) ASSERT(STRLEN(s) == 2)      ; ab      ; a
          REGEX("[]a-c[:digit:]-]+")                   ; ]b7-    ; d
          REGEX("^a$")                                 ; a       ; aa
          INT(0, 9, n) REP(n, SPACE) STRING("x") END   ; 2x x    ; 2xx
          WHILEI(i, MATCH("ab")) REGEX(".") END INT(i, i) ; aba3 ; aba2
          IF(ISEOF) ELSE INT(1, 1) END                 ; 1       ; 2
          REPI(i, 3, SPACE) INT(0, 9, a[i-1]) END ASSERT(UNIQUE(a)) ; 1 2 3 ; 1 2 1
          REPI(i, 2) REGEX(".", a[i]) REGEX(".", b[i]) END ASSERT(UNIQUE(a, b)) ; abac ; abab
          SET(a[0] = 1, b[1] = 1) INT(0, 1, n) ASSERT(n == 0 || UNIQUE(a, b)) ; 0 ; 1
          SET(a[0] = 1) ASSERT(INARRAY(1, a)) SET(a[0] = 2.0) INT(0, 9, n) ASSERT(INARRAY(n, a)) ; 2 ; 1
          SET(a[5, 2^70] = 1) INT(0, 1, n) IF(n == 1) UNSET(a) END ASSERT(a[5, 2^70] == 1) ; 0 ; 1
          INT(0, 9, n) ASSERT((6 / n) > 0)             ; 6       ; 0
          INT(0, 9, n) REP(n - 1) END                  ; 1       ; 0
          """)
  void acceptsOneInputAndRejectsItsNeighbour(String script, String valid, String invalid) {
    assertThat(problem(script, valid)).isEmpty();
    assertThat(problem(script, invalid)).isPresent();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-2^2 == -4",
        "2^3^2 == 64",
        "1 + 2 * 3 == 7",
        "7 / 2.0 == 3.5",
        "(-1)^(10^18 + 1) == -1 && 0^0 == 1",
        "!1 == 1 && 1 == 2",
        "!(1 == 1 || 1 == 1 && 1 == 2)",
        "\"B\" < \"a\""
      })
  void groupsOperatorsAsTheLanguagesOwnToolDoes(String test) {
    assertThat(problem("ASSERT(" + test + ")", "")).isEmpty();
  }

  @Test
  void integersAgreeWithBigInteger() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      BigInteger a = nearPowerOfTwo(random);
      BigInteger b = nearPowerOfTwo(random);
      String script =
          "INT(%s, %1$s, a) SET(b = %s) ASSERT(a+b == %s && a-b == %s && a*b == %s)"
                  .formatted(a, b, a.add(b), a.subtract(b), a.multiply(b))
              + (b.signum() == 0
                  ? ""
                  : "ASSERT(a/b == " + a.divide(b) + " && a%b == " + a.remainder(b) + ")");
      assertWithMessage(script).that(problem(script, a.toString())).isEmpty();
    }
    assertThat(problem("INT(7^9999, 7^9999)", BigInteger.valueOf(7).pow(9999).toString()))
        .isEmpty();
  }

  private static BigInteger nearPowerOfTwo(Random random) {
    BigInteger near =
        BigInteger.ONE.shiftLeft(random.nextInt(66)).add(BigInteger.valueOf(random.nextInt(3) - 1));
    return random.nextBoolean() ? near : near.negate();
  }

  @Test
  void aRegexTakesTheLongestPrefixThatMatches() {
    Random random = new Random(2);
    for (int i = 0; i < 2000; i++) {
      String regex = regex(random, 3);
      String input = Integer.toBinaryString(random.nextInt(256)).substring(1);
      Pattern oracle = Pattern.compile(regex);
      int longest =
          IntStream.rangeClosed(0, input.length())
              .filter(end -> oracle.matcher(input.substring(0, end)).matches())
              .max()
              .orElse(-1);
      String length = longest < 0 ? "" : "ASSERT(STRLEN(s) == " + longest + ")";
      assertWithMessage(regex + " on " + input)
          .that(problem("REGEX(\"" + regex + "\", s) REGEX(\".*\")" + length, input).isEmpty())
          .isEqualTo(longest >= 0);
    }
  }

  private static String regex(Random random, int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(4)) {
      case 0 -> List.of("0", "1", ".", "[^0]").get(random.nextInt(4));
      case 1 -> regex(random, depth - 1) + regex(random, depth - 1);
      case 2 -> "(" + regex(random, depth - 1) + "|" + regex(random, depth - 1) + ")";
      default ->
          "(%s)%s"
              .formatted(
                  regex(random, depth - 1),
                  List.of("*", "+", "?", "{2}", "{0,2}", "{2,}").get(random.nextInt(6)));
    };
  }

  @Test
  void longInputsAndChainsNeedNoStackOrBacktracking() {
    assertThat(problem("REGEX(\"(a|b)*\")", "ab".repeat(1_000_000))).isEmpty();
    assertThat(problem("REGEX(\"(a*)*b\")", "a".repeat(100_000))).isPresent();
    assertThat(problem("REGEX(\"a{1,50000}\")".repeat(2), "a".repeat(100_000))).isEmpty();
    assertThat(problem("INT(0, 0" + "+1".repeat(20_000) + ")", "20000")).isEmpty();
    assertThat(problem("INT(0, 9)", "9".repeat(5_000_000))).isPresent();
  }

  @Test
  void saysWhereInTheInputAndTheScript() {
    assertThat(problem("\uFEFF# two\r\nINT(1, 9) NEWLINE\r\nSPACE INT(1, 9)", "1\n 10\n"))
        .hasValue(
            "line 2, column 2: expected a number from 1 to 9, but found \"10\""
                + " (line 3 of the script)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          SPACE INT(1 2)          ; line 1, column 13: expected ,
          Int(1, 2)               ; expected a command, but found "Int"
          REP(2) SPACE            ; expected END, but it ends
          SPACE END               ; this END belongs to no block
          STRING("a               ; never closed
          STRING("\\777")         ; more than a byte
          REGEX("(a")             ; column 7: the regular expression ends too soon
          REGEX("\\d")            ; an escape that POSIX lacks
          SET(a = 1e9999999999)   ; too long
          SET(a = 9^9^9^9^9^9^9)  ; more than 300000 digits
          SET(a = 2^(10^18))      ; more than 300000 digits
          SET(a = 10.0^999999999) ; an exponent past
          REGEX("((){9999}){9999}") ; too large
          SET(a = 2^900000) WHILEI(i, ISEOF) SET(b[i] = a) END ; more than 256 MiB
          """)
  void refusesAScriptThatIsWrongOrPassesABound(String script, String message) {
    assertThat(assertThrows(BadInputException.class, () -> problem(script, "")))
        .hasMessageThat()
        .contains(message);
  }

  @Test
  void refusesDeepNestingOfEveryKind() {
    for (String script :
        List.of(
            "SET(a = " + "(".repeat(9999),
            "SET(a = " + "-".repeat(9999),
            "SET(a = " + "a[".repeat(9999),
            "ASSERT(" + "!".repeat(9999),
            "REP(1) ".repeat(9999),
            "REP(1, ".repeat(9999),
            "REGEX(\"" + "(".repeat(9999) + "\")")) {
      assertThat(assertThrows(BadInputException.class, () -> Checktestdata.parse(script)))
          .hasMessageThat()
          .contains("nested more than");
    }
  }

  @Test
  void anEndlessScriptStopsAtItsLimitOrAnInterrupt() {
    Checktestdata endless = Checktestdata.parse("WHILE(ISEOF) END");
    assertThat(
            assertThrows(
                BadInputException.class, () -> endless.problem(new byte[0], Duration.ZERO)))
        .hasMessageThat()
        .contains("ran for more than");
    Thread.currentThread().interrupt();
    assertThrows(
        CancellationException.class, () -> endless.problem(new byte[0], Duration.ofDays(1)));
    assertThat(Thread.interrupted()).isTrue();
  }
}
