package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.Course;
import dev.birdie.files.OwnedName;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fault is named, and stops nothing but what it touches. */
class FaultyCourseTest {
  @TempDir Path course;

  private CommandRun run(Object... words) {
    return CommandRun.in(course, "", words);
  }

  @BeforeEach
  void writePuzzle() {
    Fixtures.puzzle(course, "", "2", "4");
    Fixtures.write(course.resolve("golf/p/doubling.java"), "(int n)->n*2");
  }

  @Test
  void anEntryThatCrashesTheChecker() {
    Fixtures.write(
        course.resolve("reference/p/Checker.java"),
        "class C{public static void main(String[]a){System.exit(new java.util.Scanner(System.in).nextInt()==4?42:43);}}");
    Fixtures.write(course.resolve("golf/p/wordy.java"), "(int n)->\"four\"");

    for (CommandRun run : List.of(run("rank", "p"), run("site", course.resolve("site")))) {
      assertThat(run.exit()).isEqualTo(0);
      assertThat(run.err()).containsMatch("wordy.java could not be judged: .*Checker.java");
    }
    assertThat(run("rank", "p").out()).contains("doubling");
    CommandRun regress = run("regress", "--accept");
    assertThat(regress.exit()).isEqualTo(2);
    assertThat(regress.out()).contains("failed: wordy.java could not be judged");
    assertThat(Course.at(course).entries("p").retired()).isEmpty();
  }

  @Test
  void anAnswerThatIsNotUtf8() throws IOException {
    Fixtures.write(course.resolve("reference/latin/puzzle.toml"), "");
    Path input = Fixtures.write(course.resolve("testcases/latin/official/a.in"), "1");
    Files.write(input.resolveSibling("a.ans"), new byte[] {(byte) 0xE9});
    Fixtures.write(course.resolve("golf/latin/constant.java"), "s->1");

    for (CommandRun run :
        List.of(run("rank"), run("regress"), run("site", course.resolve("site")))) {
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.out() + run.err()).containsMatch("latin.* is not UTF-8");
    }
    assertThat(run("rank").out()).contains("doubling");
    assertThat(run("regress").out()).contains("ok      p:");
    assertThat(Files.readString(course.resolve("site/index.html"))).contains("doubling");
  }

  @Test
  void theDraftOfAKilledCommandGoesButNotThatOfALiveOne() throws Exception {
    Process ended = new ProcessBuilder("true").start();
    ended.waitFor();
    String live = new OwnedName(".birdie-", ".tmp").next();
    String dead = live.replace("-" + ProcessHandle.current().pid() + "-", "-" + ended.pid() + "-");
    Path kept = Fixtures.write(course.resolve(live).resolve("reference/a"), "");
    Fixtures.write(course.resolve(dead).resolve("reference/a"), "");

    assertThat(run("new", "other").exit()).isEqualTo(0);

    assertThat(Files.exists(course.resolve(dead))).isFalse();
    assertThat(Files.exists(kept)).isTrue();
  }

  @Test
  void noEntryHasAHiddenSeed() {
    Judge judge = new Judge(Fixtures.ENGINE, Course.at(course).puzzle("p"), "salt");
    for (String text : List.of("bench", "bench\n", "bench\n;")) {
      assertThat((int) judge.sampling(Entry.of(text)).seed())
          .isNotEqualTo((int) judge.hiddenSeed("bench"));
    }
  }
}
