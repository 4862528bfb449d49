package dev.birdie.trim;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.TestCase;
import dev.birdie.course.settings.Declarations;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Verdict;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The inputs are so few that every hunt, and so every trim, ends long before its time is up. */
class TrimTest {
  private static final Duration AMPLE = Duration.ofMinutes(2);
  private static final Trim.Aim SAME_FORM = new Trim.Aim(false, false, 20);
  private static final String SUM = "a->java.util.Arrays.stream(a).sum()";

  @TempDir Path course;
  private final List<Event> events = new ArrayList<>();

  @Test
  void shortensAMethodAndAccountsForEveryByte() {
    Judge judge = sums();
    Trimmed.Offer offer =
        offer(
            judge,
            Entry.of(
                """
                /** Adds them up. */
                public static int sum(final int[] values) {
                  int total = 0;
                  for (int index = 0; index < values.length; index++) {
                    total = total + values[index];
                  }
                  return total;
                }
                """));
    assertThat(offer.after().bytes())
        .isAtMost("int s(int[]v){int t=0;for(var i:v)t+=i;return t;}".length());
    assertThat(judge.judge(Entry.of(offer.after().text())).form()).hasValue(Form.METHOD);
    assertThat(offer.covered()).isPresent();
    int size = offer.before().bytes();
    for (Event event : events) {
      if (event instanceof Event.Step step) {
        assertThat(step.size()).isEqualTo(size - step.saved());
        size = step.size();
      } else if (event instanceof Event.Retreat retreat) {
        size = retreat.size();
      }
    }
    assertThat(size).isEqualTo(offer.after().bytes());
  }

  @Test
  void aProgramKeepsItsMainAndItsJavaVersion() {
    String program =
        "public class Main { public static void main(String[] args) { System.out.println(args[0].length()); } }";
    Trimmed.Offer offer =
        offer(lengths(), new Entry(EntryText.of(program), Declarations.NONE.withJava(17)));
    assertThat(offer.after().text())
        .isEqualTo("interface M{static void main(String[]a){System.out.println(a[0].length());}}");
  }

  @Test
  void aProgramBecomesCompactSourceWhereTheJdkHasIt() {
    Fixtures.assumeJava(25);
    String program =
        "class Main { public static void main(String[] args) { System.out.println(args[0].length()); } }";
    assertThat(offer(lengths(), Entry.of(program)).after().text())
        .isEqualTo("void main(String[]a){IO.println(a[0].length());}");
  }

  @Test
  void withNoNewInputsItTakesNoGambles() {
    Trimmed.Offer offer = offer(lengths(), Entry.of("text -> text.trim().length()"));
    assertThat(offer.after().text()).isEqualTo("t->t.trim().length()");
    assertThat(offer.covered()).isEmpty();
  }

  @Test
  void aStepThatALongerTestRefutesIsTakenBack() {
    // No constant gives away the one input, 17153, that takes the other branch.
    String text = "a->a[0]*7%20011==5?0:a[0]";
    Judge judge = judge("count = [1, 1]\nrange = [1, 20000]", text);

    Trimmed.Offer offer = offer(judge, Entry.of(text));

    assertThat(events.stream().anyMatch(Event.Retreat.class::isInstance)).isTrue();
    List<TestCase> rare =
        List.of(testCase("17152", "17152"), testCase("17153", "0"), testCase("17154", "17154"));
    assertThat(judge.examine(Entry.of(offer.after().text()), Sampling.STORED_ONLY, rare).passes())
        .isTrue();
    assertThat(offer.after().bytes()).isAtMost(text.length());
  }

  @Test
  void anEntryThatAHuntRefutesIsReportedAndNotTrimmed() {
    Judge judge = judge("count = [1, 1]\nrange = [1, 3000]", "a->a[0]==1234?0:a[0]");
    assertThat(
            new Trim(Fixtures.ENGINE, judge, SAME_FORM)
                .run(Entry.of("all -> all[0]"), AMPLE, events::add))
        .isInstanceOf(Trimmed.Refuted.class);
  }

  @Test
  void anEntryThatIsAlreadyShortestComesBackAsItIs() {
    Trimmed.Offer offer =
        offer(judge("count = [1, 1]\nrange = [1, 9]", "a->a[0]"), Entry.of("a->a[0];"));
    assertThat(offer.after().text()).isEqualTo("a->a[0]");
    assertThat(offer.before()).isEqualTo(offer.after());
  }

  @Test
  void aFailingEntryGetsItsScorecard() {
    Trimmed result =
        new Trim(Fixtures.ENGINE, sums(), SAME_FORM).run(Entry.of("a->0"), AMPLE, events::add);
    assertThat(((Trimmed.Failing) result).scorecard().verdict()).isEqualTo(Verdict.WRONG_ANSWER);
    assertThat(events).isEmpty();
  }

  @Test
  void withNoTimeTheOriginalIsOffered() {
    Trimmed result =
        new Trim(Fixtures.ENGINE, sums(), SAME_FORM).run(Entry.of(SUM), Duration.ZERO, events::add);
    assertThat(((Trimmed.Offer) result).after().text()).isEqualTo(SUM);
  }

  @Test
  void theQuickCheckRefusesWhatOnlyLooksRight() {
    Predicate<String> function = quick(sums(), SUM);
    assertThat(function.test("a->{int t=0;for(int x:a)t+=x;return t;}")).isTrue();
    assertThat(function.test("int f(int[]a){int t=0;for(int x:a)t+=x;return t;}")).isFalse();

    Predicate<String> method = quick(sums(), "int t;int f(int[]a){t=0;for(int x:a)t+=x;return t;}");
    assertThat(method.test("int t;int f(int[]b){t=0;for(int x:b)t+=x;return t;}")).isTrue();
    assertThat(method.test("int t;int f(int[]a){for(int x:a)t+=x;return t;}")).isFalse();
  }

  @Test
  void theQuickCheckRefusesAProgramThatLoopsOrCrashesAfterItsAnswer() {
    String start = "interface A{static void main(String[]a){System.out.print(a[0].length());";
    Predicate<String> quick = quick(lengths(), start + "}}");
    assertThat(quick.test(start + ";}}")).isTrue();
    assertThat(quick.test(start + "for(;;);}}")).isFalse();
    assertThat(quick.test(start + "a[9]=null;}}")).isFalse();
  }

  @Test
  void theQuickCheckRefusesCompactSourceThatPlainJavaRejects() {
    Fixtures.assumeJava(25);
    String main = "void main(String[]a){IO.print(a[0].length());}";
    Predicate<String> quick = quick(lengths(), main);
    assertThat(quick.test("int t=0,u;" + main)).isTrue();
    assertThat(quick.test("int t,u;" + main)).isFalse();
  }

  private Trimmed.Offer offer(Judge judge, Entry entry) {
    return (Trimmed.Offer)
        new Trim(Fixtures.ENGINE, judge, SAME_FORM).run(entry, AMPLE, events::add);
  }

  private static Predicate<String> quick(Judge judge, String original) {
    BoundEntry bound = judge.examine(Entry.of(original)).entry().orElseThrow();
    Drafts drafts =
        Drafts.of(new Trim(Fixtures.ENGINE, judge, SAME_FORM), Entry.of(original), bound);
    QuickCheck quick = new QuickCheck(judge, drafts, 1);
    return text -> quick.passes(new Variant(text, text.length(), List.of(), null, bound));
  }

  private Judge sums() {
    return judge("count = [1, 3]\nrange = [1, 4]", SUM);
  }

  private Judge judge(String bounds, String solver) {
    Fixtures.write(course.resolve("reference/p/Solver.java"), solver);
    String toml = "[input]\nshape = \"ints\"\n" + bounds + "\n";
    return new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, toml, "3\n", "3\n"));
  }

  private Judge lengths() {
    return new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, "", "abc\n", "3\n", "z\n", "1\n"));
  }

  private static TestCase testCase(String input, String answer) {
    return TestCase.generated(
        input, (input + "\n").getBytes(UTF_8), (answer + "\n").getBytes(UTF_8));
  }
}
