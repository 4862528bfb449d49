package dev.birdie.rank;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.files.Disk;
import dev.birdie.job.Progress;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Verdict;
import dev.birdie.rank.Regression.Lapsed;
import dev.birdie.rank.Regression.Status;
import dev.birdie.source.Form;
import dev.birdie.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgedEntriesTest {
  private static final String MAIN = "class A{public static void main(String[]a){%s}}";

  @TempDir Path root;
  private Course course;
  private final AtomicInteger judged = new AtomicInteger();

  @BeforeEach
  void makeAPuzzleThatDoubles() {
    Fixtures.puzzle(root, "", "2", "4");
    course = Course.at(root);
  }

  private List<JudgedEntry> all() {
    return all(Fixtures.WORKSPACE);
  }

  private List<JudgedEntry> all(Workspace workspace) {
    return entries(workspace).all(status -> judged.incrementAndGet());
  }

  private JudgedEntries entries(Workspace workspace) {
    return new JudgedEntries(workspace, course, workspace.judge(course, "p"));
  }

  private Regression regress(Lapsed lapsed) {
    return Regression.run(Fixtures.WORKSPACE, course, "p", lapsed, Progress.SILENT);
  }

  private void submit(String golfer, String source) {
    entries(Fixtures.WORKSPACE).submit(Golfer.parse(golfer), Entry.of(source), Instant.now());
  }

  private static List<String> places(Leaderboard board) {
    return board.standings().stream()
        .map(each -> each.rank() + " " + each.golfer().name() + " " + each.card().bytes())
        .toList();
  }

  private void addCase(String input, String answer) {
    Fixtures.write(root.resolve("testcases/p/edge/more.in"), input);
    Fixtures.write(root.resolve("testcases/p/edge/more.ans"), answer);
  }

  @Test
  void ranksEachGolfersShortestPassAndTheOlderWinsATie() {
    submit("shift", "(int n)->n<<1");
    submit("sum", "(int n)->n+n");
    submit("product", "(int n)->n*2");
    submit("shift", "(int n)->n<<1 ");
    submit("wrong", "s->5");

    assertThat(places(Leaderboard.of(all())))
        .containsExactly("1 sum 12", "2 product 12", "3 shift 13")
        .inOrder();
    assertThat(course.entries("p").files()).hasSize(4);
  }

  @Test
  void ranksByCharsAndByForm() {
    submit("wide", "é->4");
    submit("narrow", "ab->4");
    submit("method", "int f(int n){return 4;}");
    List<JudgedEntry> entries = all();

    assertThat(places(Leaderboard.of(entries, Metric.CHARS, Optional.empty())).get(0))
        .isEqualTo("1 wide 5");
    assertThat(places(Leaderboard.of(entries, Metric.BYTES, Optional.of(Form.METHOD))))
        .containsExactly("1 method 23");
  }

  @Test
  void givesAThousandPointsTimesBestOverBytes() {
    submit("short", "s->4");
    submit("long", "s->2+2+0");
    Leaderboard board = Leaderboard.of(all());

    assertThat(Total.of(List.of(board, board)).stream().map(Total::points).toList())
        .containsExactly(2000.0, 1000.0)
        .inOrder();
  }

  @Test
  void theOlderGolferWinsAnOverallTieWhateverTheOrderOfThePuzzles() {
    List<Leaderboard> boards =
        Stream.of(51, 52, 53)
            .map(
                bytes ->
                    Leaderboard.of(
                        List.of(
                            passing("record", 50, 0),
                            passing("older", bytes, 1),
                            passing("newer", 104 - bytes, 2))))
            .toList();

    assertThat(Total.of(boards).stream().map(total -> total.golfer().name()).toList())
        .containsExactly("record", "older", "newer")
        .inOrder();
  }

  private static JudgedEntry passing(String golfer, int bytes, int second) {
    return new JudgedEntry(
        new StoredEntry(new Golfer(golfer), Path.of(golfer), Instant.ofEpochSecond(second)),
        new ShortScorecard(
            Verdict.PASS,
            bytes,
            bytes,
            Optional.of(Form.LAMBDA),
            0,
            "",
            ShortScorecard.Basis.OPEN,
            Optional.empty(),
            Optional.empty()),
        Optional.empty());
  }

  @Test
  void anEntryThatStopsPassingGivesWayToTheNextAndCanBeRetired() {
    submit("guess", "(int n)->n+n");
    submit("guess", "s->4");
    addCase("3", "6");

    assertThat(places(Leaderboard.of(all()))).containsExactly("1 guess 12");
    assertThat(CourseBest.of(Fixtures.ENGINE.cache(), course, "p"))
        .hasValue(new CourseBest(12, "guess", true));
    assertThat(regress(Lapsed.FAIL).count(Status.FAILED)).isEqualTo(1);
    assertThat(regress(Lapsed.RETIRE).count(Status.RETIRED)).isEqualTo(1);
    assertThat(regress(Lapsed.FAIL).count(Status.FAILED)).isEqualTo(0);
    assertThat(course.entries("p").files()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({
    "reference/p/Solver.java, s->5",
    "reference/p/wrong/passes.java, s->4",
    "reference/p/wrong/broken.java, s->",
    "golf/p/empty.java, ''"
  })
  void regressFailsOn(String file, String source) {
    Fixtures.write(root.resolve(file), source);

    assertThat(regress(Lapsed.FAIL).count(Status.FAILED)).isEqualTo(1);
  }

  @Test
  void anEntryForANewerJdkIsSkippedAndNeverRetired() {
    Fixtures.write(root.resolve("golf/p/future.java"), "s->s.fromTheFuture()");
    Fixtures.write(root.resolve("golf/p/future.toml"), "java = 99");

    assertThat(regress(Lapsed.RETIRE).count(Status.SKIPPED)).isEqualTo(1);
    assertThat(course.entries("p").retired()).isEmpty();
  }

  @Test
  void whatAnEntryDeclaredIsStoredWithItAndNotCounted() {
    Fixtures.write(root.resolve("old.toml"), "release = 8");
    Entry old = Entry.read(Fixtures.write(root.resolve("old.java"), "int f(int _){return _+_;}"));
    entries(Fixtures.WORKSPACE).submit(Golfer.parse("underscore"), old, Instant.now());
    addCase("3", "6");

    assertThat(places(Leaderboard.of(all()))).containsExactly("1 underscore 25");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          golf/p/sum.java             | (int n)->n*2
          golf/p/sum.toml             | release = 11
          testcases/p/official/0.in   | 02
          testcases/p/official/0.ans  | 5
          reference/p/puzzle.toml     | rules = "contest"
          reference/p/puzzle.toml     | time-limit = 2
          reference/p/Solver.java     | (int n)->n*2
          reference/p/Generator.java  | System.out.print(1);
          reference/p/Validator.java  | System.exit(0);
          reference/p/Checker.java    | System.exit(42);
          .birdie/seed-salt           | salt
          """)
  void theCacheIsUsedUntilSomethingThatCanChangeAVerdictChanges(String file, String content) {
    Fixtures.write(root.resolve("golf/p/sum.java"), "(int n)->n+n");
    all();
    all();
    assertThat(judged.get()).isEqualTo(1);

    Fixtures.write(root.resolve(file), content.endsWith(";") ? MAIN.formatted(content) : content);
    all();

    assertThat(judged.get()).isEqualTo(2);
  }

  @Test
  void theCacheIsNotUsedOnAnotherJdk() {
    Workspace other = Fixtures.workspaceOn(jdk -> !jdk.equals(Fixtures.ENGINE.jdk()));
    Fixtures.write(root.resolve("golf/p/sum.java"), "(int n)->n+n");
    all();

    all(other);

    assertThat(judged.get()).isEqualTo(2);
  }

  @Test
  void aCorruptCacheIsRebuilt() throws IOException {
    submit("sum", "(int n)->n+n");
    Judge judge = Fixtures.WORKSPACE.judge(course, "p");
    Collection<Path> stored =
        Disk.list(Fixtures.WORKSPACE.cached(ShortScorecard.class, judge, "").folder()).values();
    assertThat(stored).hasSize(1);
    for (Path file : stored) {
      Files.writeString(file, Files.readString(file, ISO_8859_1).replace("12", "11"), ISO_8859_1);
    }

    assertThat(places(Leaderboard.of(all()))).containsExactly("1 sum 12");
    all();
    assertThat(judged.get()).isEqualTo(1);
  }

  @Test
  void aCaseAddedDuringASubmitIsNotCoveredByItsVerdict() {
    JudgedEntries slow = entries(Fixtures.WORKSPACE);
    addCase("3", "6");

    slow.submit(Golfer.parse("constant"), Entry.of("s->4"), Instant.now());

    assertThat(course.entries("p").files()).hasSize(1);
    assertThat(places(Leaderboard.of(all()))).isEmpty();
  }
}
