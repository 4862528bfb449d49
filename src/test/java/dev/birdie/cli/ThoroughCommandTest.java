package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.Course;
import dev.birdie.course.settings.Declarations;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.NumberPuzzles;
import dev.birdie.watch.BestCopy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every command that keeps or ranks an entry goes by the thorough verdict. */
class ThoroughCommandTest {
  private static final String WRONG = "(int y)->y%4<1&(y%100>0|y/7<43|y/2>199)";

  @TempDir static Path course;

  @BeforeAll
  static void writePuzzle() {
    NumberPuzzles.of(
        course, "generated-cases = 1", 400, NumberPuzzles.LEAP, "4", "true", "1", "false");
  }

  private CommandRun run(String stdin, Object... words) {
    return CommandRun.in(course, stdin, words);
  }

  @Test
  void checkSaysThatItIsQuickAndThoroughGivesTheVerdictOfSubmit() throws IOException {
    assertThat(run(WRONG, "check", "p", "-").out()).contains("this is the quick check");
    CommandRun thorough = run(WRONG, "check", "p", "-", "--thorough");
    assertThat(thorough.exit()).isEqualTo(1);
    assertThat(thorough.out()).containsMatch("(?s)input\n  100\n.*replay.* --thorough");
    assertThat(run(WRONG, "submit", "p", "-", "--as", "lucky").out())
        .contains("Nothing was stored");
    assertThat(run(WRONG, "post", "p", "-").exit()).isEqualTo(1);
    assertThat(run(WRONG, "trim", "p", "-").exit()).isEqualTo(1);
    assertThat(run(NumberPuzzles.LEAP, "check", "p", "-", "--thorough", "--json").out())
        .contains("\"thorough\":true,\"proved\":true,\"proving\":{\"passed\":400,\"total\":400}");
  }

  @Test
  void rankSaysWhatIsProvedAndNamesEveryFileThatItCannotJudge() throws IOException {
    Fixtures.write(course.resolve("golf/p/dropped.java"), WRONG);
    Fixtures.write(course.resolve("golf/p/Capitals.JAVA"), NumberPuzzles.LEAP);
    Fixtures.write(course.resolve("golf/p/notepad.java.txt"), NumberPuzzles.LEAP);
    Files.write(course.resolve("golf/p/latin.java"), new byte[] {'a', (byte) 0xE9});

    CommandRun rank = run("", "rank", "p");

    assertThat(rank.out()).containsMatch("1  +Capitals .* proved");
    assertThat(rank.out()).doesNotContain("dropped");
    assertThat(rank.err())
        .containsMatch("(?s)latin.java is refused.*not UTF-8.*notepad.java.txt is not an entry");
    assertThat(run("", "regress").out()).contains("dropped.java (wrong-answer)");
  }

  @Test
  void aBestCopyIsNotReplacedByAnEntryThatPassesOnlyTheQuickCheck(@TempDir Path folder)
      throws IOException {
    Judge judge = Judge.of(Fixtures.ENGINE, Course.at(course), "p");
    String longer = NumberPuzzles.LEAP + "/* with a long comment */";
    Path kept = Files.writeString(folder.resolve("E.java.best"), longer);
    BestCopy best = new BestCopy(folder.resolve("E.java"), judge, Declarations.NONE);

    assertThat(best.offer(judge.judge(Entry.of(WRONG))).join().orElseThrow().passes()).isFalse();
    assertThat(Files.readString(kept)).isEqualTo(longer);
  }
}
