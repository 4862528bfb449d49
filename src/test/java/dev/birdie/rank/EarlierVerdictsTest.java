package dev.birdie.rank;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.Course;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.NumberPuzzles;
import dev.birdie.judge.Policy;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Verdict;
import dev.birdie.judge.binding.BoundEntry;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EarlierVerdictsTest {
  private static final String KEYS = "generated-cases = 1\nproving-cases = 40";

  @TempDir Path root;

  private Judge judge() {
    return Judge.of(Fixtures.ENGINE, Course.at(root), "p");
  }

  private EarlierVerdicts verdicts() {
    return new EarlierVerdicts(Fixtures.ENGINE.cache(), judge());
  }

  private void store(String name, long input) {
    Fixtures.write(root.resolve("testcases/p/" + name + ".in"), "" + input);
    Fixtures.write(root.resolve("testcases/p/" + name + ".ans"), "" + 2 * input);
  }

  @BeforeEach
  void writePuzzle() {
    NumberPuzzles.of(root, KEYS, 1_000_000, "(int n)->2*n", "4", "8");
  }

  /** The entry is wrong on all but the new case, so it would fail if any other were run. */
  @Test
  void onlyAnAddedCaseIsRun() {
    BoundEntry wrong = judge().examine(Entry.of("(int n)->14")).entry().orElseThrow();
    verdicts().keep("key", judge().test(wrong, List.of(), Policy.FULL));
    store("found/a", 7);
    assertThat(verdicts().resume("key").orElseThrow().passes()).isTrue();
    store("found/b", 9);
    assertThat(verdicts().resume("key")).isEmpty();
  }

  @Test
  void aFunctionThatFailedOnReuseIsJudgedAnewBesideANewCase() {
    NumberPuzzles.of(root, "generated-cases = 0", 9, "(int n)->2*n", "1", "2", "5", "10");
    Fixtures.write(
        root.resolve("golf/p/last.java"), "int p;int f(int a){int o=p;p=a;return o>4&a<2?0:a*2;}");
    assertThat(Fixtures.entries(Course.at(root), "p").get(0).card().verdict())
        .isEqualTo(Verdict.NOT_REUSABLE);
    store("official/3", 3);
    assertThat(Fixtures.entries(Course.at(root), "p").get(0).card().passes()).isTrue();
  }

  @Test
  void aChangedCaseOrReferenceLeavesNothingStanding() {
    verdicts().keep("key", judge().examineThoroughly(Entry.of("(int n)->n+n"), List.of()));
    store("official/0", 5);
    assertThat(verdicts().resume("key")).isEmpty();
    store("official/0", 4);
    assertThat(verdicts().resume("key")).isPresent();
    Fixtures.write(root.resolve("reference/p/Solver.java"), "(int n)->n*2");
    assertThat(verdicts().resume("key")).isEmpty();
  }

  @Test
  void verdictsKeptByCaseAreThoseOfJudgingAnew() {
    List<String> sources =
        List.of(
            "(int n)->2*n",
            "(int n)->n%77*13==91*7?1/0:2*n",
            "(int n)->n%1013*7==77*91-98*1?0:2*n",
            "(int n)->8",
            "int last;int f(int n){return last*3-2==(last=n)*1000?0:2*n;}");
    for (int i = 0; i < sources.size(); i++) {
      Fixtures.write(root.resolve("golf/p/e" + i + ".java"), sources.get(i));
    }
    Random random = new Random(1);
    List<String> groups = List.of("official", "edge", "found", "secret");
    for (long input : List.of(500L, 77 * 700L + 49, 334L, 1L, 1013 * 300L + 987, 5L)) {
      for (JudgedEntry each : Fixtures.entries(Course.at(root), "p")) {
        Scorecard anew = judge().examineThoroughly(Entry.of(each.entry()), List.of());
        assertThat(List.of(each.card().verdict(), each.card().summary(), each.card().proof()))
            .isEqualTo(List.of(anew.verdict(), anew.summary(), anew.proof()));
      }
      store(groups.get(random.nextInt(groups.size())) + "/" + random.nextInt(1000), input);
    }
  }
}
