package dev.birdie.strength;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.birdie.course.Course;
import dev.birdie.job.Progress;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Policy;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Variants;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.strength.Strength.Mutated;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The puzzles have few inputs or none, so each search ends by itself. */
class StrengthTest {
  private static final String FEW_INPUTS =
      "generated-cases = 0\n[input]\nshape = \"ints\"\ncount = [1, 3]\nrange = [1, 4]\n";
  private static final String MAXIMUM = "(int[] a)->{int m=0;for(int x:a)if(x>m)m=x;return m;}";

  @TempDir Path course;

  private Judge judge() {
    return new Judge(Fixtures.ENGINE, Course.at(course).puzzle("p"));
  }

  private Strength measure(boolean waits, Map<String, Entry> entries) {
    Strength.Plan plan = new Strength.Plan(Duration.ofMinutes(10), 1, waits);
    return Strength.measure(Fixtures.ENGINE, judge(), entries, plan, Progress.SILENT);
  }

  private Scorecard onStored(String text) {
    return judge().examine(Entry.of(text), Sampling.STORED_ONLY, List.of());
  }

  private static MutantFate fate(Strength strength, String from, String to) {
    return strength.solutions().get(0).mutants().stream()
        .filter(each -> each.mutation().from().equals(from) && each.mutation().to().equals(to))
        .findFirst()
        .orElseThrow()
        .fate();
  }

  @Test
  void eachClaimAgreesWithAVerdictOnTheMutantsText() {
    Fixtures.puzzle(course, FEW_INPUTS, "1 2\n", "2\n");
    Fixtures.write(course.resolve("reference/p/Solver.java"), MAXIMUM);

    Strength strength = measure(false, Map.of());

    assertThat(fate(strength, "m=x", "")).isEqualTo(MutantFate.CAUGHT);
    assertThat(fate(strength, "x>m", "true")).isEqualTo(MutantFate.MISSED);
    assertThat(fate(strength, ">", ">=")).isEqualTo(MutantFate.EQUIVALENT);
    for (Mutant mutant : strength.solutions().get(0).mutants()) {
      String text = mutant.mutation().applyTo(MAXIMUM);
      Scorecard card = onStored(text);
      assertWithMessage(text).that(card.passes()).isEqualTo(mutant.fate() != MutantFate.CAUGHT);
      if (mutant.fate() == MutantFate.MISSED) {
        BoundEntry bound = card.entry().orElseThrow();
        int find = mutant.killer().orElseThrow();
        assertThat(judge().test(bound, strength.finds().get(find), Policy.FULL).passes()).isFalse();
      }
    }
  }

  @Test
  void anEntryThatIsItselfWrongIsNamed() {
    Fixtures.puzzle(course, FEW_INPUTS, "1 2\n", "2\n");
    Fixtures.write(course.resolve("reference/p/Solver.java"), MAXIMUM);

    Strength strength = measure(false, Map.of("last", Entry.of("a->a[a.length-1]*1")));

    assertThat(strength.solutions().get(0).wrongOn()).isEmpty();
    Mutated last = strength.solutions().get(1);
    assertThat(last.wrongOn()).isPresent();
    assertThat(last.with(MutantFate.MISSED)).isEmpty();
  }

  @Test
  void aLowerScoreIsACatchAndACrashOfTheCheckerIsNoVerdict() {
    Fixtures.puzzle(course, "[[group]]\nname = 'official'\nmax-score = 10\n", "5\n", "5\n");
    Fixtures.write(
        course.resolve("reference/p/Checker.java"),
        """
        import java.nio.file.*;
        class Checker {
          public static void main(String[] a) throws Exception {
            int points = 50 / new java.util.Scanner(System.in).nextInt();
            Files.writeString(Path.of(a[2], "score.txt"), "" + Math.min(10, points));
            System.exit(42);
          }
        }
        """);

    Strength strength = measure(false, Map.of("product", Entry.of("(int n)->n*1")));

    assertThat(fate(strength, "1", "2")).isEqualTo(MutantFate.CAUGHT);
    assertThat(fate(strength, "1", "0")).isEqualTo(MutantFate.UNJUDGED);
    assertThat(fate(strength, "*", "/")).isEqualTo(MutantFate.SURVIVED);
  }

  /** The slow mutant is right, so to call it caught would be false. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(int n)->{int i=0;if(n<0)for(;i<90000000;)i++;return n;}",
        "(int n)->{try{int i=0;if(n<0)for(;i<90000000;)i++;return n;}catch(Exception e){return 0;}}"
      })
  void aSlowMutantIsNeverCalledCaught(String entry) {
    Fixtures.puzzle(course, "time-limit = 60", "7\n", "7\n");
    Fixtures.write(course.resolve("testcases/p/secret/a.in"), "8\n");
    Fixtures.write(course.resolve("testcases/p/secret/a.ans"), "8\n");
    Map<String, Entry> entries = Map.of("idle", Entry.of(entry));

    assertThat(fate(measure(false, entries), "n<0", "true"))
        .isAnyOf(MutantFate.STALLED, MutantFate.SURVIVED);
    assertThat(fate(measure(true, entries), "n<0", "true")).isEqualTo(MutantFate.SURVIVED);
  }

  @Test
  void anEndlessMutantStallsUnlessItIsWaitedFor() {
    Fixtures.puzzle(course, "time-limit = 0.5", "7\n", "0\n");
    Map<String, Entry> entries =
        Map.of("halving", Entry.of("(int n)->{for(;Integer.bitCount(n)>Math.E;)n=n^n;return n;}"));

    assertThat(fate(measure(false, entries), "n=n^n", "")).isEqualTo(MutantFate.STALLED);
    assertThat(fate(measure(true, entries), "n=n^n", "")).isEqualTo(MutantFate.CAUGHT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s->Integer.parseInt(s.strip())*2",
        "import java.util.*;(int n)->List.of(n).get(0)*2;",
        "long f(int n){return n*2L;}",
        "java.util.function.IntUnaryOperator f=n->n*2;",
        "class A{record R(int n){}public static void main(String[]a){"
            + "System.out.print(new R(new java.util.Scanner(System.in).nextInt()).n*2);}}",
        "class A{enum E{X}static int f(int n){switch(E.X){case X:return n*2;}return 0;}}",
        "package a.b;class A{static int f(int n){return A.class.getName().length()>2?n*2:0;}}",
        "class A{static int f(int n){return A.class.getName().equals(\"A\")?n*2:0;}}"
      })
  void variantsOfEveryFormRunAsTheyDoAlone(String text) {
    Fixtures.puzzle(course, "", "21\n", "42\n");
    Judge judge = judge();
    BoundEntry original = onStored(text).entry().orElseThrow();
    Variants variants = new Variants(Fixtures.ENGINE, judge, original);

    List<Optional<BoundEntry>> made =
        variants.of(
            List.of("*(1+1)*1", "*3", "*\"\"*2", "*)2").stream()
                .map(factor -> original.text().text().replace("*2", factor))
                .toList());

    assertThat(
            made.stream()
                .map(each -> each.map(it -> judge.test(it, judge.puzzle().cases(), Policy.FULL)))
                .map(card -> card.map(Scorecard::passes)))
        .containsExactly(Optional.of(true), Optional.of(false), Optional.empty(), Optional.empty())
        .inOrder();
  }
}
