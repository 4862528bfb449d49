package dev.birdie.course;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.entries.Entries;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.loose.LoosePuzzle;
import dev.birdie.course.loose.TestSet;
import dev.birdie.course.settings.Declarations;
import dev.birdie.source.EntryText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CourseTest extends CourseFixture {
  @Test
  void aNewPuzzleHasValidCasesWithRightAnswers() {
    Puzzle puzzle = course.puzzle("sum");
    assertThat(puzzle.statement()).startsWith("# sum\n");
    assertThat(puzzle.program(Role.SOLVER)).isPresent();
    assertThat(puzzle.program(Role.CHECKER)).isEmpty();
    assertThat(puzzle.wrongEntries()).hasSize(1);
    for (TestCase stored : puzzle.cases()) {
      String input = new String(stored.input(), UTF_8);
      assertThat(puzzle.settings().shape().problem(input)).isEmpty();
      assertThat(new String(stored.expected(), UTF_8))
          .isEqualTo(Stream.of(input.strip().split(" ")).mapToInt(Integer::parseInt).sum() + "\n");
    }
  }

  @Test
  void theNearestCourseIsFoundFromBelowEvenWhenEmpty() throws IOException {
    write("docs/reference/page.md", "");
    assertThat(Course.nearest(root.resolve("docs")).orElseThrow().root().toString())
        .isEqualTo("/home/course");
    assertThat(Course.nearest(Course.create(disk.getPath("/empty")).root().resolve("golf")))
        .isPresent();
    assertThat(Course.nearest(root.getParent())).isEmpty();
    assertThat(refusal(() -> Course.at(root.getParent()))).contains("birdie init");
  }

  @Test
  void creatingAgainKeepsWhatIsThere() throws IOException {
    Path ignore = write(".gitignore", "target/");
    Course.create(root);
    Course.create(root);
    assertThat(Files.readString(ignore)).isEqualTo("target/\n.birdie/\n.birdie-*.tmp\n");
    assertThat(refusal(() -> course.createPuzzle("SUM"))).contains("already exists");
  }

  @Test
  void aMisspeltPuzzleGetsASuggestion() {
    course.createPuzzle("crossword-words");
    assertThat(refusal(() -> course.puzzle("crosword-words")))
        .contains("Did you mean crossword-words?");
    assertThat(refusal(() -> course.puzzle("crossword"))).contains("Did you mean crossword-words?");
    assertThat(refusal(() -> course.puzzle("zebra")))
        .contains("Choose from: crossword-words, sum.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"..", "../reference/sum", "/home", "sum/", "", "nul", "a\0b"})
  void aNameCannotEscape(String name) {
    assertThat(refusal(() -> course.puzzle(name))).contains("no puzzle called");
    assertThat(refusal(() -> course.entries(name))).contains("no puzzle called");
    assertThat(refusal(() -> course.createPuzzle(name))).contains("cannot name a puzzle");
  }

  @Test
  void aPuzzleThatLostItsSettingsIsReportedRatherThanSkipped() throws IOException {
    Files.delete(root.resolve("reference/sum/puzzle.toml"));
    assertThat(course.puzzleNames()).containsExactly("sum");
    assertThat(refusal(() -> course.puzzle("sum"))).contains("puzzle.toml is missing");
  }

  @Test
  void casesComeByGroupAndThenInNaturalOrder() throws IOException {
    for (String name : List.of("secret/a/1", "found/x", "edge/10", "edge/9", "edge/9-b")) {
      write("testcases/sum/" + name + ".in", "1");
      write("testcases/sum/" + name + ".ans", "1");
    }
    write("testcases/sum/README.md", "");
    assertThat(labels(course.puzzle("sum")))
        .containsExactly(
            "official/pair",
            "official/several",
            "edge/9",
            "edge/9-b",
            "edge/10",
            "found/x",
            "secret/a/1")
        .inOrder();
  }

  @ParameterizedTest
  @CsvSource({
    "edge/a.in,has no answer",
    "edge/a.ans,an answer with no input",
    "offical/a.in,Did you mean official?",
    "a.in,is in no group",
    "edge/a.in.txt,would be skipped",
    "edge/a.IN,would be skipped"
  })
  void aStrayCaseFileIsAnError(String file, String message) throws IOException {
    write("testcases/sum/" + file, "1");
    assertThat(refusal(() -> course.puzzle("sum").cases())).contains(message);
  }

  @Test
  void missingAnswersCanBeFilledIn() throws IOException {
    Path input = write("testcases/sum/edge/v1.2.in", "1");
    assertThat(course.puzzle("sum").unanswered()).containsExactly(input);
    CaseWriter.answer(input, "1\n".getBytes(UTF_8));
    assertThat(labels(course.puzzle("sum"))).contains("edge/v1.2");
  }

  @Test
  void aFoundCaseIsSavedOnceAndIsHarmlessHalfWritten() throws IOException {
    Puzzle puzzle = course.puzzle("sum");
    TestCase found = TestCase.generated("", "4 4\n".getBytes(UTF_8), "8\n".getBytes(UTF_8));
    String label = CaseWriter.saveFound(puzzle, found);
    assertThat(CaseWriter.saveFound(puzzle, found)).isEqualTo(label);
    assertThat(labels(course.puzzle("sum")))
        .containsExactly("official/pair", "official/several", label)
        .inOrder();
    Files.delete(puzzle.caseDirectory().resolve(label + ".in"));
    assertThat(course.puzzle("sum").cases()).hasSize(2);
  }

  @Test
  void aPuzzleStaysAsItWasRead() throws IOException {
    Puzzle puzzle = course.puzzle("sum");
    String fingerprint = course.puzzle("sum").fingerprint();

    write("testcases/sum/official/pair.ans", "6");
    write("testcases/sum/edge/a.in", "1");
    write("reference/sum/Solver.java", "a->0");

    assertThat(puzzle.cases().stream().map(TestCase::expectedText)).containsExactly("5\n", "14\n");
    assertThat(puzzle.fingerprint()).isEqualTo(fingerprint);
  }

  @Test
  void aLargeCaseThatChangesIsNeitherJudgedByNorHashed() throws IOException {
    write("testcases/sum/official/pair.in", "1 ".repeat(1 << 20));
    Puzzle puzzle = course.puzzle("sum");
    assertThat(puzzle.cases().get(0).input()).hasLength((2 << 20) + 1);

    write("testcases/sum/official/pair.in", "22 ".repeat(1 << 20));

    assertThat(refusal(puzzle.cases().get(0)::input)).contains("changed while it was in use");
    assertThat(refusal(puzzle::fingerprint)).contains("changed while it was in use");
  }

  @Test
  void theFingerprintFollowsContentThatCanChangeAVerdict() throws IOException {
    Set<String> seen = new HashSet<>(Set.of(course.puzzle("sum").fingerprint()));
    for (String file :
        List.of(
            "reference/sum/Solver.java",
            "reference/sum/Checker.java",
            "testcases/sum/official/pair.in",
            "testcases/sum/official/pair.ans",
            "reference/sum/puzzle.toml")) {
      write(file, "time-limit = 1");
      assertWithMessage(file).that(seen.add(course.puzzle("sum").fingerprint())).isTrue();
    }
    write("reference/sum/README.md", "new words");
    write("reference/sum/puzzle.toml", "time-limit = 1 # the same");
    assertThat(seen).contains(course.puzzle("sum").fingerprint());
  }

  @ParameterizedTest
  @CsvSource({
    "testcases/sum/official/pair.in,../key", "testcases/sum/official/pair.ans,.gitignore",
        "testcases/sum/edge,..", "testcases/sum/edge,nowhere",
    "reference/sum/puzzle.toml,../key", "reference/sum/Solver.java,../key",
        "reference/sum/wrong/a.java,../key",
        "reference/sum/README.md,testcases/sum/official/pair.ans"
  })
  void aLinkOutOfItsPartOfTheCourseIsRefused(String path, String target) throws IOException {
    write("../key", "");
    link(path, target);
    assertThat(
            refusal(
                () -> {
                  Puzzle puzzle = course.puzzle("sum");
                  puzzle.fingerprint();
                  puzzle.wrongEntries();
                  puzzle.statement();
                }))
        .contains("is a link");
  }

  @Test
  void casesMayShareAFileButNotLoop() throws IOException {
    link("testcases/sum/official/pair.in", "testcases/sum/official/several.in");
    assertThat(course.puzzle("sum").cases().get(0).input())
        .isEqualTo("10 -4 7 1\n".getBytes(UTF_8));
    link("testcases/sum/official/again", "testcases/sum/official");
    assertThat(refusal(() -> course.puzzle("sum").cases())).contains("already read");
  }

  @Test
  void aPlainFolderShowsAllItsCasesAndHasNoPrograms() throws IOException {
    for (String file :
        List.of(
            "sample-1.in",
            "sample-1.out",
            "secret/2.in",
            "secret/2.out",
            "secret/2.ans",
            "a.out",
            "Solver.java",
            "invalid_input/3.in")) {
      write("../tests/" + file, file);
    }
    Puzzle puzzle =
        new LoosePuzzle(TestSet.read(disk.getPath("/home/tests"), InputStream.nullInputStream()))
            .puzzle();
    assertThat(puzzle.cases().stream().map(TestCase::label))
        .containsExactly("official/sample-1", "official/secret/2");
    assertThat(new String(puzzle.cases().get(1).expected(), UTF_8)).isEqualTo("secret/2.ans\n");
    assertThat(puzzle.program(Role.SOLVER)).isEmpty();
    assertThat(refusal(() -> TestSet.read(root.resolve("golf"), InputStream.nullInputStream())))
        .contains("has no cases");
  }

  @Test
  void aZippedCourseReadsTheSameAndRefusesWrites() throws IOException {
    write("golf/sum/loop.java", "a->0");
    try (FileSystem archive =
        FileSystems.newFileSystem(zip(root, "", disk.getPath("/course.zip")))) {
      Course zipped = Course.at(archive.getPath("/"));
      assertThat(zipped.puzzle("sum").fingerprint()).isEqualTo(course.puzzle("sum").fingerprint());
      assertThat(zipped.puzzle("sum").cases().get(0).expected()).isEqualTo("5\n".getBytes(UTF_8));
      Entries entries = zipped.entries("sum");
      assertThat(entries.all().get(0).retirementKey())
          .isEqualTo(course.entries("sum").all().get(0).retirementKey());
      assertThat(
              refusal(
                  () ->
                      entries.submit(
                          new Golfer("a"), EntryText.of("a->1"), Declarations.NONE, Instant.EPOCH)))
          .contains("read-only");
      assertThat(refusal(() -> zipped.createPuzzle("other"))).contains("read-only");
    }
  }
}
