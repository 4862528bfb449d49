package dev.birdie.rank;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.round.Exposures;
import dev.birdie.course.round.Ledger;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Round;
import dev.birdie.job.Progress;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import dev.birdie.web.account.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class FinalStandingsTest {
  private static final String SUM = "a->java.util.Arrays.stream(a).sum()";
  private static final Instant END =
      Instant.now().minusSeconds(3600).truncatedTo(ChronoUnit.SECONDS);
  private static final Instant NEVER = Instant.parse("2999-01-01T00:00:00Z");

  @TempDir Path folder;
  private Course course;
  private int copies;

  @BeforeEach
  void makeCourse() {
    Path root = folder.resolve("host");
    Fixtures.puzzle(
        root,
        "generated-cases = 5\nproving-cases = 0\n[input]\nshape = \"ints\"\ncount = [1, 1]\nrange = [0, 1000000]\n",
        "3\n",
        "3\n");
    Fixtures.write(root.resolve("reference/p/Solver.java"), "(int[] a)->a[0]");
    course = Course.at(root);
  }

  private void endAt(Instant end) {
    Fixtures.write(course.root().resolve(Round.FILE), "end = " + end);
  }

  private void serve() {
    Secrets.createSalt(course);
  }

  private Path dropIn(String file, String source, Instant time) throws IOException {
    return Files.setLastModifiedTime(
        Fixtures.write(course.root().resolve("golf/p/" + file), source), FileTime.from(time));
  }

  private void addCase(String name, int number) {
    Fixtures.write(course.root().resolve("testcases/p/" + name + ".in"), "" + number);
    Fixtures.write(course.root().resolve("testcases/p/" + name + ".ans"), "" + number);
  }

  private static JudgedEntries entriesOf(Course course) {
    return new JudgedEntries(Fixtures.WORKSPACE, course, Fixtures.WORKSPACE.judge(course, "p"));
  }

  private JudgedEntries.Submission submit(String golfer, String source, Instant received) {
    return entriesOf(course).submit(new Golfer(golfer), Entry.of(source), received);
  }

  private static List<String> ranks(Course course) {
    return Leaderboard.of(Fixtures.entries(course, "p")).standings().stream()
        .map(each -> each.golfer().name() + " " + each.card().bytes())
        .toList();
  }

  /** As a clone is: every file has a new time, and there is no salt. */
  private Course copy(String... leftOut) throws IOException {
    Path root = folder.resolve("copy-" + ++copies);
    try (Stream<Path> files = Files.walk(course.root())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String path = course.root().relativize(file).toString();
        if (!path.startsWith(".") && Stream.of(leftOut).noneMatch(path::contains)) {
          Fixtures.write(root.resolve(path), Files.readString(file));
        }
      }
    }
    return Course.at(root);
  }

  private void commit() throws Exception {
    for (String words :
        List.of(
            "init -q", "add -A", "-c user.name=host -c user.email=host@localhost commit -qm all")) {
      assertThat(
              new ProcessBuilder(("git " + words).split(" "))
                  .directory(course.root().toFile())
                  .start()
                  .waitFor())
          .isEqualTo(0);
    }
  }

  private static Instant soon() {
    return Instant.now().plusSeconds(2);
  }

  private static void outwait(Instant end) {
    Uninterruptibles.sleepUninterruptibly(Duration.between(Instant.now(), end).plusMillis(30));
  }

  @Test
  void aCopyKeepsADroppedInEntryAndItsTie() throws IOException {
    endAt(END);
    dropIn("younger.java", SUM, END.minusSeconds(10));
    dropIn("zolder/first.java", SUM, END.minusSeconds(20));
    dropIn("late.java", "(int[]a)->a[0]", END);
    assertThat(ranks(course)).containsExactly("zolder 35", "younger 35").inOrder();
    assertThat(ranks(copy())).containsExactly("zolder 35", "younger 35").inOrder();
  }

  @Test
  void aCommitAfterTheEndMakesNothingLate() throws Exception {
    endAt(END);
    dropIn("stream.java", SUM, END.minusSeconds(10));
    commit();
    assertThat(course.entries("p").all().get(0).submitted()).isGreaterThan(END);
    assertThat(ranks(course)).containsExactly("stream 35");
  }

  @Test
  void aCopyWithoutTheSecretCasesOrTheSaltHasTheSameWinner() throws IOException {
    serve();
    addCase("secret/1", 2_000_001);
    endAt(END);
    dropIn("modulo.java", "(int[]a)->a[0]%2000000", END.minusSeconds(9));
    submit("stream", SUM, END.minusSeconds(5));
    assertThat(ranks(course)).containsExactly("stream 35");
    assertThat(ranks(copy("secret"))).containsExactly("stream 35");
    assertThat(ranks(copy("secret", "result.json"))).containsExactly("modulo 22", "stream 35");
  }

  @Test
  void aCopyOfACourseThatWasLastServedBeforeTheEndGoesByTheRecord() throws IOException {
    serve();
    addCase("secret/1", 2_000_001);
    endAt(NEVER);
    dropIn("modulo.java", "(int[]a)->a[0]%2000000", END);
    ranks(course);
    Instant end = soon();
    endAt(end);
    ranks(course);
    submit("stream", SUM, END);
    outwait(end);
    Course clone = copy("secret");
    String record = Files.readString(RoundResult.fileOf(clone, "p"));
    assertThat(ranks(clone)).containsExactly("stream 35");
    assertThat(entriesOf(clone).whyNotFinal().orElseThrow()).contains("lacks the salt");
    assertThat(Files.readString(RoundResult.fileOf(clone, "p"))).isEqualTo(record);
  }

  @Test
  void aLaterCaseChangesNothingUntilTheHostReranks() {
    endAt(END);
    submit("modulo", "(int[]a)->a[0]%2000000", END.minusSeconds(9));
    assertThat(ranks(course)).containsExactly("modulo 22");
    addCase("edge/large", 2_000_001);
    assertThat(ranks(course)).containsExactly("modulo 22");
    assertThat(
            Regression.run(Fixtures.WORKSPACE, course, "p", Regression.Lapsed.FAIL, Progress.SILENT)
                .items()
                .stream()
                .filter(item -> item.subject() == Regression.Subject.ENTRY)
                .map(Regression.Item::status))
        .containsExactly(Regression.Status.FAILED);
    entriesOf(course).rerank(Progress.SILENT);
    assertThat(ranks(course)).isEmpty();
  }

  @Test
  void aBackDatedFileIsTooLateButAnEntryFromTheQueueIsNot() throws IOException {
    endAt(END);
    ranks(course);
    dropIn("forged.java", "(int[]a)->a[0]", END.minusSeconds(60));
    dropIn("forged/20010101T000000.000Z.java", "(int[]a)->a[0]", END);
    submit("queued", SUM, END.minusMillis(1));
    assertThat(ranks(course)).containsExactly("queued 35");
    assertThat(ranks(copy())).containsExactly("queued 35");
    assertThat(
            Fixtures.entries(course, "p").stream()
                .flatMap(each -> Troubles.afterResult("p", each).stream()))
        .hasSize(2);
  }

  @Test
  void improvingADroppedInEntryAfterTheEndKeepsTheRankedText() throws IOException {
    endAt(END);
    dropIn("stream.java", SUM, END.minusSeconds(10));
    ranks(course);
    dropIn("stream.java", "(int[]a)->a[0]", Instant.now());
    Leaderboard board = Leaderboard.of(Fixtures.entries(copy(), "p"));
    assertThat(board.standings().get(0).entry().text().text()).isEqualTo(SUM);
    new Moderator(course).setRemoved("p", Moderator.nameOf(board.standings().get(0).entry()), true);
    assertThat(ranks(course)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "true, end = 2999-01-01T00:00:00Z",
    "false, end = 2999-01-01T00:00:00Z",
    "true, title = 'no end'"
  })
  void movingTheEndRanksNothingThatWasMadeInTheOpen(boolean isServed, String moved)
      throws IOException {
    if (isServed) {
      serve();
    }
    submit("early", "  " + SUM, END.minusSeconds(5));
    endAt(END);
    Path file = course.root().resolve(Round.FILE);
    Instant opened = Files.getLastModifiedTime(file).toInstant();
    assertThat(submit("copier", SUM, opened).exclusion()).hasValue(Exclusion.LATE);
    outwait(Instant.now());
    Instant closed = Files.getLastModifiedTime(Fixtures.write(file, moved)).toInstant();
    submit("later", " " + SUM, closed);
    assertThat(ranks(course)).containsExactly("later 36", "early 37").inOrder();
    assertThat(ranks(copy())).containsExactly("later 36", "early 37").inOrder();
  }

  @ParameterizedTest
  @CsvSource({
    "false, end = 2999-01-01T00:00:00Z",
    "false, title = 'no end'",
    "true, end = 2999-01-01T00:00:00Z",
    "true, title = 'no end'"
  })
  void aCommitOrACopyDoesNotRankAFileThatWasSavedInTheOpen(boolean isRankedFirst, String moved)
      throws Exception {
    endAt(END);
    dropIn("early.java", " " + SUM, END.minusSeconds(5));
    ranks(course);
    dropIn("copier.java", SUM, Instant.now());
    outwait(Instant.now());
    Fixtures.write(course.root().resolve(Round.FILE), moved);
    Exposures.of(course, course.round());
    if (isRankedFirst) {

      ranks(course);
      assertThat(ranks(copy())).containsExactly("early 36");
    }
    // Git keeps whole seconds.
    outwait(Instant.now().plusSeconds(1));
    commit();
    assertThat(ranks(course)).containsExactly("early 36");
    assertThat(ranks(copy())).containsExactly("early 36");
  }

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, true", "false, false"})
  void anEditInTheOpenDoesNotCostTheRankedTextWhenTheEndMoves(boolean isServed, boolean endsAgain)
      throws IOException {
    if (isServed) {
      serve();
    }
    endAt(END);
    dropIn("stream.java", "  " + SUM, END.minusSeconds(5));
    ranks(course);
    dropIn("stream.java", SUM, Instant.now());
    outwait(Instant.now());
    Instant end = soon();
    Fixtures.write(course.root().resolve(Round.FILE), endsAgain ? "end = " + end : "");
    assertThat(ranks(course)).containsExactly("stream 37");
    if (endsAgain) {
      outwait(end);
    }
    assertThat(ranks(course)).containsExactly("stream 37");
    assertThat(ranks(copy())).containsExactly("stream 37");
    dropIn("stream.java", "   " + SUM, Instant.now());
    assertThat(ranks(course)).containsExactly(endsAgain ? "stream 37" : "stream 38");
  }

  @Test
  void aRerankThatCannotJudgeLeavesTheResultFinal() throws IOException {
    endAt(END);
    submit("stream", SUM, END.minusSeconds(9));
    ranks(course);
    String record = Files.readString(RoundResult.fileOf(course, "p"));

    Fixtures.write(course.root().resolve("reference/p/Solver.java"), "(int[] a)->a[0]+1");
    assertThrows(BadInputException.class, () -> entriesOf(course).rerank(Progress.SILENT));
    assertThat(Files.readString(RoundResult.fileOf(course, "p"))).isEqualTo(record);
    assertThat(ranks(course)).containsExactly("stream 35");
  }

  @Test
  void anEndThatIsMovedBeforeItComesExposesNothing() {
    serve();
    Instant end = soon();
    endAt(end);
    ranks(course);
    endAt(NEVER);
    outwait(end);
    submit("stream", SUM, Instant.now());
    assertThat(ranks(course)).containsExactly("stream 35");
  }

  @Test
  void aMistypedEndCostsNoEntryThatWasMadeBeforeIt() {
    serve();
    endAt(NEVER);
    submit("stream", SUM, Instant.now().minusSeconds(5));
    endAt(END);
    assertThat(ranks(course)).isEmpty();
    endAt(NEVER);
    assertThat(ranks(course)).containsExactly("stream 35");
  }

  @Test
  void theSameTextIsStoredOnceUnlessItDeclaresOtherwise() {
    submit("stream", SUM, END);
    assertThat(submit("stream", SUM + ";\r\n", Instant.now()).isRepeat()).isTrue();
    assertThat(submit("other", SUM, Instant.now()).isRepeat()).isFalse();
    Declarations old =
        new Declarations(
            Optional.empty(),
            OptionalInt.of(11),
            Optional.empty(),
            Optional.empty(),
            OptionalInt.empty());
    entriesOf(course)
        .submit(new Golfer("stream"), new Entry(EntryText.of(SUM), old), Instant.now());
    assertThat(course.entries("p").files()).hasSize(3);
  }

  @Test
  void aCourseWithNoEndIsRankedWithoutAWrite() throws IOException {
    dropIn("stream.java", SUM, END);
    assertThat(ranks(course)).containsExactly("stream 35");
    assertThat(Files.exists(Ledger.folderOf(course))).isFalse();
  }

  @Test
  void aResultInTheReleasedFormatStandsAndADamagedOneIsNamed() throws IOException {
    endAt(Instant.parse("2020-01-01T00:00:00Z"));
    dropIn("stream.java", SUM, Instant.now());
    String record =
        """
        {"end":"2020-01-01T00:00:00Z","isFinal":true,"salt":"0123","hasSecretCases":true,"entries":{"golfers":{"stream":{".java":{
         "digest":"%s","submitted":"2019-01-01T00:00:00Z","card":{"verdict":"pass","bytes":35,"chars":35,"form":"lambda","millis":1,
         "summary":"","basis":"OPEN","proof":{"passed":5,"size":5,"isWhole":true,"seesChance":false,"runs":0}}}}}}}
        """
            .formatted(EntryText.of(SUM).digest().substring(0, 12));
    Fixtures.write(RoundResult.fileOf(course, "p"), "\uFEFF" + record.replace("\n", "\r\n"));
    assertThat(ranks(course)).containsExactly("stream 35");
    for (String damaged :
        List.of("<<<<<<< HEAD\n" + record, "{}", "null", "", record.replace("2019-01", "May"))) {
      Fixtures.write(RoundResult.fileOf(course, "p"), damaged);
      assertThat(assertThrows(BadInputException.class, () -> ranks(course)))
          .hasMessageThat()
          .contains("result.json is damaged");
    }
  }

  /** The oracle is a map of each golfer's shortest entry in time. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void whateverFollowsTheEndEveryCopyHasTheStandingsThatTheHostMeant(int seed) throws IOException {
    Random random = new Random(seed);
    serve();
    endAt(END);
    Map<String, Integer> best = new HashMap<>();
    for (int i = 0; i < 5; i++) {
      String source = " ".repeat(random.nextInt(6)) + SUM;
      String golfer = "g" + i % 3;
      if (random.nextBoolean()) {
        submit(golfer, source, END.minusSeconds(99 - i));
      } else {
        dropIn(
            i < 3 ? golfer + ".java" : golfer + "/" + i + ".java",
            source,
            END.minusSeconds(99 - i));
      }
      best.merge(golfer, source.length(), Math::min);
    }
    ranks(course);
    for (int step = 0; step < 8; step++) {
      String golfer =
          new TreeSet<>(best.keySet())
              .stream().skip(random.nextInt(best.size())).findFirst().orElseThrow();
      switch (random.nextInt(5)) {
        case 0 -> submit(golfer, "(int[]a)->a[0]", Instant.now());
        case 1 ->
            dropIn(golfer + ".java", "(int[]a)->a[0]" + " ".repeat(step), END.minusSeconds(500));
        case 2 -> addCase("edge/" + step, step);
        case 3 -> course = copy();
        default -> {
          new Moderator(course).rename(new Golfer(golfer), new Golfer("r" + step));
          best.put("r" + step, best.remove(golfer));
        }
      }
      assertThat(ranks(course))
          .containsExactlyElementsIn(
              best.entrySet().stream().map(each -> each.getKey() + " " + each.getValue()).toList());
    }
  }

  @Test
  void aRankingThatARenameOvertakesGivesAndRecordsTheNewName() throws IOException {
    serve();
    endAt(NEVER);
    dropIn("stream.java", SUM, END);
    AtomicBoolean isRenamed = new AtomicBoolean();

    List<JudgedEntry> judged =
        entriesOf(course)
            .all(
                status -> {
                  if (!isRenamed.getAndSet(true)) {
                    new Moderator(course).rename(new Golfer("stream"), new Golfer("pipeline"));
                  }
                });

    assertThat(judged.stream().map(each -> each.entry().golfer().name()))
        .containsExactly("pipeline");
    assertThat(Files.readString(RoundResult.fileOf(course, "p"))).doesNotContain("stream");
  }

  @Test
  void namesThatAreSwappedDuringTheLastRankingKeepTheirOwnVerdicts() throws IOException {
    endAt(END);
    dropIn("stream.java", SUM, END.minusSeconds(9));
    dropIn("zero.java", "a->0", END.minusSeconds(9));
    AtomicBoolean isSwapped = new AtomicBoolean();

    entriesOf(course)
        .all(
            status -> {
              if (!isSwapped.getAndSet(true)) {
                Moderator moderator = new Moderator(course);
                moderator.rename(new Golfer("stream"), new Golfer("spare"));
                moderator.rename(new Golfer("zero"), new Golfer("stream"));
                moderator.rename(new Golfer("spare"), new Golfer("zero"));
              }
            });

    assertThat(ranks(course)).containsExactly("zero " + SUM.length());
  }
}
