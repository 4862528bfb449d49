package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ObjectArrays;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaCommandTest {
  private static final String COMPASS = "69 -> 1\n87 -> -1\n78 -> 0\n83 -> 0\n";

  @TempDir Path folder;

  private CommandRun formula(String stdin, Object... options) {
    Object[] words = {"formula", "-"};
    return CommandRun.in(folder, stdin, ObjectArrays.concat(words, options, Object.class));
  }

  private static String noise(int rows) {
    Random random = new Random(1);
    return IntStream.range(0, rows)
        .mapToObj(n -> random.nextInt() + " -> " + random.nextInt())
        .collect(Collectors.joining("\n"));
  }

  @Test
  void printsTheLambdaAndStopsOnceNothingIsShorter() {
    CommandRun run = formula(COMPASS, "--seconds=80000");
    assertThat(run.exit()).isEqualTo(0);
    assertThat(run.out()).isEqualTo("n->n%5-3\n");
    assertThat(run.err())
        .isEqualTo("8 bytes for 4 cases, from (int) to int. Nothing in the grammar is shorter.\n");
  }

  @Test
  void readsAFileWithAnyLineEndsAndGivesJson() throws IOException {
    String text = "\uFEFF" + COMPASS.strip().replace("\n", "\r\n");
    Path file = Fixtures.write(folder.resolve("cases.txt"), text);
    JsonNode json =
        new ObjectMapper().readTree(CommandRun.in(folder, "", "formula", file, "--json").out());
    assertThat(json.toString())
        .isEqualTo(
            "{\"source\":\"n->n%5-3\",\"bytes\":8,\"shortest\":true,\"parameters\":[\"int\"],\"returns\":\"int\"}");
  }

  @Test
  void saysWhyItStoppedShort() {
    assertThat(formula(noise(20), "--seconds=0.05").err()).contains("The time ran out, so more");
    assertThat(formula(noise(20), "--bytes=9999").err()).contains("That meets --bytes");
  }

  @Test
  void failsIfNothingIsFoundForALargeTable() {
    CommandRun run = formula(noise(2500), "--seconds=0.05");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("nothing that gives the 2500 cases");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '`',
      textBlock =
          """
          E -> 1;W -> -1;N -> 0;S -> 0 ==> n->n%5-3 ==> (char) to int
          'a' -> 'a';'|' -> '|';'z' -> 'z'|'Z';'0' -> * ==> n->n ==> (char) to char
          7, 2 -> 1;9, 5 -> 4;20, 7 -> 6;30, 8 -> 6 ==> (a,b)->a%b ==> (int, int) to int
          7 2 -> 1;9 5 -> 4;20 7 -> 6;30 8 -> 6 ==> (a,b)->a%b ==> (int, int) to int
          f(7, 2) => 1;f(9, 5) => 4;f(20, 7) => 6;f(30, 8) => 6 ==> (a,b)->a%b ==> (int, int) to int
          4 -> true;5 -> false # why not ==> n-> ==> (int) to boolean
          true -> 7;false -> 0 ==> n->n?7:0 ==> (boolean) to int
          9000000000 -> 0;9000000004 -> 4;13 -> 4 ==> n->n%9 ==> (long) to long
          1 -> 2|3;1 -> {3, 4};2 -> 3..9 ==> n->3 ==> 2 cases
          1 -> 2 or 3;2 -> 3 | 4 ==> n->3 ==> 2 cases
          1 -> 'a'..'c';2 -> 'c'..'z' ==> n->'c' ==> (int) to char
          1 -> |;2 -> any ==> n->'|' ==> 1 case
          | n | out |;|---|---|;| 8 | 64 |;| 9 | 81 | ==> n->n*n ==> 2 cases
          """)
  void readsCasesAsPostsGiveThem(String lines, String lambda, String summary) {
    CommandRun run = formula(lines.replace(';', '\n'), "--seconds=600");
    assertThat(run.err()).contains(summary);
    assertThat(run.out()).startsWith(lambda);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '"',
      textBlock =
          """
          1 -> 2;3 -> 4;1 -> 5 ==> line 3: it has the input of line 1, but no answer in common
          1 -> 2;2 -> 2.5 ==> line 2: `2.5` is not a whole number
          1 -> 2;99999999999999999999 -> 3 ==> line 2: `99999999999999999999` is not a whole number
          1 -> 2;2 -> true ==> line 2: a column mixes
          [1,2] -> 3 ==> line 1: `[1,2]` is not a whole number
          1 -> 2;2 -> {} ==> line 2: it allows no answer
          1 -> 1,000;2 -> 2,000 ==> line 1: `1,000` is not one value
          1 -> 1;2 -> [1, 2] ==> line 2: `[1, 2]` is not one value
          1 -> 1;2 -> 1 2 ==> line 2: `1 2` is not one value
          1 -> +;2 -> *;3 -> / ==> line 2: `*` could be that character
          1 -> 5..2 ==> line 1: `5..2` is an empty range
          1 -> * ==> every case allows any answer
          1 -> 2;3;4 -> 5 ==> line 2: it has no arrow
          1, 2 -> 3;4 -> 5 ==> line 2: has another number of values than line 1
          1 -> 2;x7 -> 5 ==> line 2
          hello ==> has no cases
          """)
  void refusesABadTableAndNamesTheLine(String lines, String message) {
    CommandRun run = formula(lines.replace(';', '\n'));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }
}
