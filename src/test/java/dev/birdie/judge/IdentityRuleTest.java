package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.shape.Shape;
import dev.birdie.shape.Signature;
import dev.birdie.worker.protocol.Layout;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentityRuleTest {
  private static final List<String> LAZY = List.of("a->{}", "a->a", "a->0", "a->null", "a->\"\"");

  @TempDir Path course;

  private Judge judge(String... cases) {
    return new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, "", cases));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      quoteCharacter = '`',
      textBlock =
          """
      abc | a;b;c | xy | x;y | s->s.replaceAll(".","$0\\n")
      abc | 97 98 99 | xy | 120 121 | (char[] s)->{for(int c:s)System.out.print(c+" ");}
      3 1 20 | 3120 | 4 5 | 45 | s->s.replace(" ","")
      3 1 20 | [3, 1, 20] | 4 5 | [4, 5] | (int[] a)->java.util.Arrays.toString(a)
      """)
  void doingNothingFailsWhereDoingTheWorkPasses(
      String in, String out, String in2, String out2, String right) {
    Judge judge = judge(in, out.replace(';', '\n'), in2, out2.replace(';', '\n'));
    for (String lazy : List.of("s->{}", "s->s")) {
      Scorecard card = judge.examine(Entry.of(lazy));
      assertWithMessage(lazy).that(card.verdict()).isEqualTo(Verdict.WRONG_ANSWER);
      assertThat(card.summary()).contains(Hints.BARRED);
    }
    assertThat(judge.examine(Entry.of(right)).failure()).isEmpty();
  }

  @Test
  void anInputThatIsItsOwnAnswerMayBeHandedBack() {
    Judge judge = judge("a b", "a b", "c", "c");
    assertThat(judge.examine(Entry.of("s->s")).failure()).isEmpty();
    assertThat(judge.examine(Entry.of("s->{}")).passes()).isFalse();
  }

  @Test
  void sortingInPlaceIsOfferedThoughEveryStoredCaseIsSorted() {
    Fixtures.write(
        course.resolve("reference/p/Solver.java"),
        "(int[] a)->java.util.Arrays.stream(a).sorted()");
    Judge judge =
        new Judge(
            Fixtures.ENGINE,
            Fixtures.puzzle(
                course,
                "generated-cases = 20\n[input]\nshape = 'ints'\ncount = [1, 4]\nrange = [1, 9]",
                "1 2",
                "1 2"));
    assertThat(judge.examine(Entry.of("(int[] a)->{java.util.Arrays.sort(a);}")).failure())
        .isEmpty();
  }

  @Test
  void soIsAnAnswerInPlaceThatFewInputsChange() {
    Fixtures.write(
        course.resolve("reference/p/Solver.java"), "(String s)->s.replace(\"darn\",\"xxxx\")");
    Judge judge =
        new Judge(
            Fixtures.ENGINE,
            Fixtures.puzzle(
                course,
                "proving-cases = 50\n[input]\nshape = 'arguments'\n[[input.argument]]\ntype = 'string'",
                "ab",
                "ab"));
    assertThat(
            judge
                .examine(
                    Entry.of(
                        "void f(char[]s){new String(s).replace(\"darn\",\"xxxx\").getChars(0,s.length,s,0);}"))
                .failure())
        .isEmpty();
    assertThat(judge.examineThoroughly(Entry.of("s->{}"), List.of()).passes()).isFalse();
  }

  /** Each way of reading an input and writing it out again makes a puzzle. */
  @Test
  void noLazyEntryPassesAPuzzleThatSomeConventionWouldSolve() {
    Random random = new Random(1);
    List<String> inputs =
        Stream.generate(
                () ->
                    random
                        .ints(3, 0, 99)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(" ")))
            .limit(2)
            .toList();
    Set<List<String>> puzzles = new LinkedHashSet<>();
    for (Signature signature : Shape.TEXT.signatures()) {
      for (Layout layout :
          signature.types().size() == 1 && signature.accepts(inputs.get(0))
              ? Layout.values()
              : new Layout[0]) {
        puzzles.add(
            inputs.stream()
                .map(input -> new String(layout.write(signature.arguments(input)[0]), UTF_8))
                .toList());
      }
    }
    puzzles.remove(inputs);
    assertThat(puzzles.size()).isAtLeast(7);
    for (List<String> answers : puzzles) {
      Judge judge = judge(inputs.get(0), answers.get(0), inputs.get(1), answers.get(1));
      for (String lazy : LAZY) {
        assertWithMessage("%s for %s", lazy, answers)
            .that(judge.examine(Entry.of(lazy)).passes())
            .isFalse();
      }
    }
  }

  @Test
  void aWrongReferenceDoesNotPassForLeavingItsArgumentAlone() {
    Path solver = course.resolve("reference/p/Solver.java");
    Fixtures.write(solver, "(int[] a)->a[0]+1");
    assertThat(judge("3", "3").examineReference().verdict()).isEqualTo(Verdict.WRONG_ANSWER);
    Fixtures.write(solver, "(int[] a)->java.util.Arrays.sort(a)");
    assertThat(judge("3", "3").examineReference().verdict()).isEqualTo(Verdict.PASS);
  }
}
