package dev.birdie.shape;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.source.BadInputException;
import java.util.List;
import java.util.Stack;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class InferenceTest {
  private static Shape ofArguments(String examples) {
    return Inference.ofArguments(
        Stream.of(examples.split(";")).map(call -> Value.parse("[" + call + "]").items()).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      [1,2,3], 4; [], -1            | a: int[0..3] 1..3;b: int -1..4
      [[1],[2,3]]; [[5000000000]]   | a: long[1..2][1..2] 1..5000000000 ragged
      "ab", 'c', 1.5; "", 'd', 3    | a: text 0..2 "ab";b: char "cd";c: double 1..3
      ["#.","..","##"]              | a: char[3][2] "#."
      [1,[2,[3]]], null; [], true   | a: any[0..2];b: any
      """)
  void argumentsGetTheBoundsOfTheirExamples(String examples, String format) {
    assertThat(ofArguments(examples).toString())
        .isEqualTo("literals\n" + format.replace(';', '\n') + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      3;5 1 9;/1;4;                 | a: int 1..3;b: int[a] 1..9
      2 3;.#.;##.;/1 1;#;           | a: int 1..2, b: int 1..3;c: char[a][b] "#."
      4;1 2;2 3;2 4;                | a: int 2..4;b: tree 1..a
      3;10 7;2 2;4 9;               | a: int 2..3;repeat a;  b: int 2..10, c: int 2..9
      2;3;7 2 3;2;4 5;              | a: int 2;repeat a;  b: int 2..3;  c: int[b] 2..7
      1 2;/30 4;                    | a: int 1..30, b: int 2..4
      ab;ba;/a;b;a;                 | a: char[2..3][1..2] "ab"
      """)
  void contestInputsShowTheirCounts(String examples, String format) {
    assertThat(Inference.ofTexts(List.of(examples.replace(';', '\n').split("/"))).toString())
        .isEqualTo(format.replace(';', '\n') + "\n");
  }

  @ParameterizedTest
  @MethodSource("dev.birdie.shape.ShapeTest#shapes")
  void whatIsInferredAcceptsEveryExample(Shape source) {
    List<String> examples =
        ShapeTest.generated(source, 7, 60).stream()
            .skip(30)
            .filter(each -> each.length() < 300)
            .limit(4)
            .toList();
    Shape fromTexts = Inference.ofTexts(examples);
    List<List<Value>> arguments = examples.stream().map(each -> source.read(each).items()).toList();
    Shape fromValues = Inference.ofArguments(arguments);

    for (int i = 0; i < examples.size(); i++) {
      assertThat(fromTexts.problem(examples.get(i))).isEmpty();
      String input = Inference.inputOf(arguments.get(i));
      assertThat(fromValues.problem(input)).isEmpty();
      assertWithMessage("%s", fromValues)
          .that(fromValues.signatures().get(0).accepts(input))
          .isTrue();
    }
  }

  private static Object bound(String literal, String type) {
    return ofArguments(literal).signaturesFor(List.of(type)).get(0).arguments(literal + "\n")[0];
  }

  @Test
  void literalsReachArraysAndListsAtAnyDepth() {
    assertThat(bound("[1,2,3]", "int[]")).isEqualTo(new int[] {1, 2, 3});
    assertThat(bound("[1,2]", "java.util.Stack<java.lang.Long>")).isInstanceOf(Stack.class);
    assertThat(bound("[[1],[2,3]]", "int[][]")).isEqualTo(new int[][] {{1}, {2, 3}});
    assertThat(bound("[[1],[2,3]]", "java.util.List<java.util.List<java.lang.Integer>>"))
        .isEqualTo(List.of(List.of(1), List.of(2, 3)));
    assertThat(bound("[[[7]]]", "java.util.List<long[]>[]").getClass()).isEqualTo(List[].class);
    assertThat(bound("\"a\\nb\"", "java.lang.String")).isEqualTo("a\nb");
    assertThat(bound("[1,[\"a\"]]", "java.lang.Object[]"))
        .isEqualTo(new Object[] {1, new Object[] {"a"}});
    assertThat(bound("[1,[2]]", "java.util.List")).isEqualTo(List.of(1, List.of(2)));
    assertThat(ofArguments("\"12\"").signaturesFor(List.of("int"))).isEmpty();
    assertThat(ofArguments("[1,1]").signaturesFor(List.of("java.util.Set<java.lang.Integer>")))
        .isEmpty();
  }

  @Test
  void casesWithDifferentCountsOfArgumentsAreNamed() {
    assertThat(assertThrows(BadInputException.class, () -> ofArguments("1;1,2")))
        .hasMessageThat()
        .startsWith("Case 2 has 2");
  }
}
