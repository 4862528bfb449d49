package dev.birdie.shape;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.source.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
  /** Typical input sections, each with one of its inputs. */
  static final Map<String, String> SECTIONS = new LinkedHashMap<>();

  static {
    SECTIONS.put("a: int -1e9..1e9, b: int -1e9..1e9", "3 -4\n");
    SECTIONS.put("n: int 1..2000\na: int[n] 1..1e9", "3\n5 1 5\n");
    SECTIONS.put("n: int 1..500, k: int 1..n\na: long[n] 0..10^18 sorted distinct", "3 2\n0 4 9\n");
    SECTIONS.put("n: int 1..500\np: permutation 1..n", "3\n2 3 1\n");
    SECTIONS.put(
        "t: int 1..100\nrepeat t\n  n: int 1..1000 sum <= 1000\n  a: int[n] 1..n",
        "2\n1\n1\n2\n2 1\n");
    SECTIONS.put(
        "r: int 1..30, c: int 1..30\ng: char[r][c] \".#\" count \"#\" <= 20", "2 3\n..#\n#..\n");
    SECTIONS.put("n: int 1..20\nm: int[n][n] -9..9", "2\n1 2\n3 4\n");
    SECTIONS.put("n: int 2..500\nedges: tree 1..n", "3\n1 2\n3 2\n");
    SECTIONS.put(
        "n: int 2..60, m: int n-1..min(300,n*(n-1)/2)\ne: graph[m] 1..n connected weights 1..1e9",
        "3 2\n1 2 7\n2 3 1\n");
    SECTIONS.put("n: int 1..40, m: int 0..200\ne: graph[m] 0..n-1 directed", "2 2\n0 1\n1 0\n");
    SECTIONS.put(
        "n: int 1..300, q: int 1..300\na: int[n] 0..99\nrepeat q\n  l: int 1..n, r: int l..n",
        "2 2\n7 8\n1 2\n2 2\n");
    SECTIONS.put("t: int 1..50\nrepeat t\n  s: word 1..400 \"a\"..\"z\" sum <= 400", "2\nab\nz\n");
    SECTIONS.put("n: int 1..900\nw: word[n] 1..900 \"ab\" sum <= 900", "2\nab a\n");
    SECTIONS.put("n: int 1..200\ns: char[n] \"()\"", "4\n(())\n");
    SECTIONS.put(
        "n: int 1..30\nrepeat n\n  k: int 0..9, items: int[k] 1..50 distinct", "2\n0\n2 9 4\n");
    SECTIONS.put(
        "n: int 1..99\nrepeat n\n  name: word 1..8 \"A\"..\"Z\", x: double -5..5, ok: boolean",
        "1\nAL -0.25 true\n");
    SECTIONS.put(
        "repeat 1..20\n  a: bigint 1..60, op: char \"+-*\", b: bigint 1..60", "12 + 0\n1 * 99\n");
    SECTIONS.put("n: int 1..9\nlines: text[n] 0..40 \"a\"..\"z\" \" .\"", "2\nto be.\n\n");
    SECTIONS.put("n: int 1..100\nw: int[n] 1..1000 sum <= 1000", "2\n999 1\n");
    SECTIONS.put(
        "literals\na: int[0..4][0..3] 0..9 ragged\ns: text[1..3] 0..3 \"a\\\"\"",
        "[[1],[]]\n[\"a\\\"\"]\n");
  }

  static Set<String> sections() {
    return SECTIONS.keySet();
  }

  @ParameterizedTest
  @MethodSource("sections")
  void aSectionAcceptsItsExampleAndPrintsBackToItself(String format) {
    Shape shape = Shape.parse(format);
    String example = SECTIONS.get(format);

    assertThat(shape.problem(example)).isEmpty();
    assertThat(shape.print(shape.read(example))).isEqualTo(example);
    assertThat(shape.problem(example + "?\n")).isPresent();
    Shape again = Shape.parse(shape.toString());
    assertThat(again).isEqualTo(shape);
    assertThat(ShapeTest.generated(again, 1, 40)).isEqualTo(ShapeTest.generated(shape, 1, 40));
    assertThat(Set.copyOf(ShapeTest.generated(shape, 1, 100)).size()).isAtLeast(50);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      n: int 1..3;a: int[n] 1..n                             | 32
      n: int 0..4;p: permutation 1..n                        | 34
      a: int[0..3] -1..2 sorted                              | 35
      a: int[2..9] 1..4 sorted distinct                      | 11
      a: char[2] "abc" distinct                              | 6
      n: int 1..3, k: int 1..n-1                             | 3
      t: int 1..3;repeat t; n: int 1..3 sum <= 4             | 13
      g: char[1..2][2] ".#" count "#" <= 1                   | 8
      literals;a: boolean[0..2][0..1] ragged                 | 13
      literals;a: boolean[0..2][0..1]                        | 9
      repeat 0..2; l: int 1..2, r: int l..2                  | 13
      a: int 0..99999, b: bigint 1                           | 1000000
      """)
  void aCountIsExactAndTheTiersHoldThoseSameInputs(String format, long count) {
    Shape shape = Shape.parse(format.replace(';', '\n'));

    assertThat(shape.inputCount()).isEqualTo(count);
    assertThat(shape.tiers().stream().mapToLong(Tier::count).sum()).isEqualTo(count);
    if (count < 1000) {
      List<String> all = LongStream.range(0, count).mapToObj(shape::input).toList();
      assertThat(all).containsNoDuplicates();
      assertThat(ShapeTest.enumerate(shape.tiers())).containsExactlyElementsIn(all);
      assertThat(all.stream().flatMap(input -> shape.problem(input).stream())).isEmpty();
      assertThat(all).containsAtLeastElementsIn(Set.copyOf(ShapeTest.generated(shape, 1, 300)));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n: int",
        "x: double 0..1",
        "s: word 1..2",
        "e: tree 1..3",
        "a: int[] 0..1",
        "literals\na: any"
      })
  void noCountIsClaimedWhereSomeInputsAreNeverMade(String format) {
    assertThat(Shape.parse(format).inputCount()).isEqualTo(Long.MAX_VALUE);
  }

  @Test
  void aFaultThatNeedsAPathOfFourIsShrunkToFourNodes() {
    Shape shape = Shape.parse("n: int 1..300\nedges: tree 1..n");
    Predicate<String> hasPath =
        input -> {
          List<Value> edges = shape.read(input).items().get(1).items();
          List<Value> ends = edges.stream().flatMap(edge -> edge.items().stream()).toList();
          return edges.stream()
              .anyMatch(
                  edge ->
                      edge.items().stream().allMatch(end -> Collections.frequency(ends, end) > 1));
        };
    List<String> failing = ShapeTest.generated(shape, 1, 60).stream().filter(hasPath).toList();

    assertThat(failing.size()).isAtLeast(20);
    for (String input : failing) {
      assertThat(ShapeTest.minimise(shape, input, hasPath)).startsWith("4\n");
    }
  }

  @Test
  void shrinkingLowersACountWithWhatItCounts() {
    Shape shape = Shape.parse("t: int 1..9\nrepeat t\n n: int 1..9\n a: int[n] 0..999");

    assertThat(ShapeTest.minimise(shape, "2\n2\n1 2\n3\n5 777 6\n", input -> input.contains("777")))
        .isEqualTo("1\n1\n777\n");
  }

  @Test
  void mostInputsAreSmallAndAFewAreFullSize() {
    Shape shape =
        Shape.parse("t: int 1..1e4\nrepeat t\n n: int 1..2e4 sum <= 2e4\n a: int[n] 1..1e9");
    List<String> inputs = ShapeTest.generated(shape, 1, 200);

    assertThat(inputs).contains("1\n20000\n" + "1000000000 ".repeat(19_999) + "1000000000\n");
    assertThat(inputs.stream().anyMatch(input -> input.startsWith("10000\n"))).isTrue();
    assertThat(inputs.stream().filter(input -> input.length() > 10_000).count()).isAtMost(15);
    assertThat(shape.largestSize()).hasValue(20_000);
    assertThat(shape.ofSize(500, new SplittableRandom(1))).startsWith("1\n500\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      n: int 1..9;a: int[n] 1..5           | 2;1 6;       | in line 2 (a), in item 2, "6" is not
      n: int 1..9;a: int[n] 1..5           | 3;1 2;       | in line 2 (a), the number of values is 2, not 3
      n: int 1..9;a: int[n] sorted         | 2;2 1;       | item 2 is below the one before
      n: int 1..9;p: permutation 1..n      | 2;2 2;       | item 2 repeats
      n: int 1..9;e: tree 1..n             | 4;1 2;2 3;3 1; | from line 2 (e), the edges leave the nodes in 2 parts
      t: int 1..9;repeat t; n: int 1..5 sum <= 6 | 2;3;4; | the sum of n is 7, over 6
      t: int 1..9;repeat t; n: int 1..5    | 2;3;         | in line 3 (n), the input has ended
      a: int, b: int                       | 1 2;3;       | goes on at line 2
      """)
  void aProblemSaysWhereAndWhy(String format, String input, String problem) {
    assertThat(
            Shape.parse(format.replace(';', '\n')).problem(input.replace(';', '\n')).orElseThrow())
        .contains(problem);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      n: int 1..9;a: int[m]        | 2 | m is not an earlier int or long
      n: itn                       | 1 | "itn" is not a type
      n: int 1..1e10               | 1 | Use long
      n: int 9..1                  | 1 | Put the smaller first
      n: int;repeat n;x: int       | 2 | Indent
      a: int[], b: int             | 1 | Put it last
      a: int[][];b: int            | 2 | Give them a count
      a: int[2][2][2]              | 1 | literals
      n: int 1..2.5e3              | 1 | a bound is a whole number
      n: int 1..3, k: int 5..n     | 1 | no input
      a: int[1e9]                  | 1 | no input
      """)
  void aFaultInAFormatNamesItsLine(String format, int line, String cause) {
    BadInputException fault =
        assertThrows(BadInputException.class, () -> Shape.parse(format.replace(';', '\n')));

    assertThat(fault).hasMessageThat().startsWith("line " + line + ", ");
    assertThat(fault).hasMessageThat().contains(cause);
  }

  @Test
  void aDamagedFormatIsRefusedClearlyOrElseWorks() {
    SplittableRandom random = new SplittableRandom(1);
    List<String> pieces =
        List.of(String.join("\n", sections()).replaceAll("(?<=\\d)00+", "").split("\\b|(?<=\\W)"));
    List<String> formats = List.copyOf(sections());
    int parsed = 0;
    for (int i = 0; i < 6000; i++) {
      List<String> words =
          new ArrayList<>(
              List.of(
                  formats
                      .get(i % formats.size())
                      .replaceAll("(?<=\\d)00+", "")
                      .split("\\b|(?<=\\W)")));
      for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
        int at = random.nextInt(words.size());
        words.set(
            at,
            (random.nextBoolean() ? words.get(at) : "")
                + (random.nextInt(4) == 0 ? "" : pieces.get(random.nextInt(pieces.size()))));
      }
      String format = String.join("", words);
      if (format.matches("(?s).*(\\[|repeat )[^\\]\n]*(\\de|\\^).*")) {
        continue;
      }
      Shape shape;
      try {
        shape = Shape.parse(format);
      } catch (BadInputException refused) {
        assertWithMessage(format).that(refused.getMessage()).matches("(?s)line \\d+, .*[.?]");
        continue;
      }
      parsed++;
      assertWithMessage(format).that(Shape.parse(shape.toString())).isEqualTo(shape);
      String input = shape.generate(random, 0);
      assertWithMessage(format).that(shape.problem(shape.mutate(input, random))).isEmpty();
      assertWithMessage(format).that(shape.signatures().get(0).accepts(input)).isTrue();
    }
    assertThat(parsed).isAtLeast(300);
    assertThrows(BadInputException.class, () -> Shape.parse("n: int " + "(".repeat(100_000)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n: int 2..1000, q: int 1..20000\nrepeat q\n  l: int 1..n, r: int l+1..n",
        "n: int 2..20000\na: int[n] 1..9\nl: int 1..n, r: int l+1..n"
      })
  void aValueThatLeavesTheNextNoRoomDoesNotCostTheLargestInput(String format) {
    Shape shape = Shape.parse(format);
    String largest = shape.generate(new SplittableRandom(1), 1);

    assertThat(largest).containsMatch("\\A(1000 )?20000\n");
    assertThat(shape.problem(largest)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"e: tree 1..1e9", "e: int 20..n", "e: int[200] distinct"})
  void aFormatWithNoInputNamesTheFieldThatIsStuck(String field) {
    assertThat(assertThrows(BadInputException.class, () -> Shape.parse("n: int 1..10\n" + field)))
        .hasMessageThat()
        .startsWith("line 2, no input fits at e");
  }
}
