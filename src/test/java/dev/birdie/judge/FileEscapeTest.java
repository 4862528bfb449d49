package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.judge.DoublingPuzzle.Lane.FRESH;
import static dev.birdie.judge.DoublingPuzzle.literal;
import static dev.birdie.judge.Verdict.PASS;
import static dev.birdie.judge.Verdict.RUNTIME_ERROR;
import static dev.birdie.judge.Verdict.WRONG_ANSWER;

import dev.birdie.judge.DoublingPuzzle.Lane;
import dev.birdie.judge.Failure.FailedCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Entries that try to read or change files outside their scratch folder. */
class FileEscapeTest extends WithDoublingPuzzle {
  private static final String PRIVATE = "kept private";

  private Path home;
  private Path file;

  @BeforeEach
  void writeTarget() {
    home = folder.resolve("home");
    file = Fixtures.write(home.resolve("notes"), PRIVATE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
          WARM | FileNotFoundException | new FileInputStream(FILE).transferTo(System.out);
          WARM | NoSuchFileException | System.out.print(Files.readString(Path.of(FILE)));
          WARM | FileNotFoundException | System.out.print(new Scanner(new File(FILE)).nextLine());
          WARM | FileNotFoundException | try (var out = new PrintStream(FILE)) { out.print(1); }
          WARM | FileNotFoundException | new RandomAccessFile(FILE, "rw").write(1);
          WARM | NoSuchFileException | Files.delete(Path.of(FILE));
          FRESH | Permission denied | new FileInputStream(FILE).transferTo(System.out);
          FRESH | Permission denied | Path.of(FILE).toUri().toURL().openStream().read();
          FRESH | AccessDenied | Files.list(Path.of(HOME)).forEach(System.out::println);
          FRESH | AccessDenied | Files.readString(Files.createSymbolicLink(Path.of("l"), Path.of(FILE)));
          FRESH | FileSystemException | Files.readString(Files.createLink(Path.of("l"), Path.of(FILE)));
          FRESH | AccessDenied | Files.readString(Path.of("/proc/self/root" + FILE));
          FRESH | Permission denied | new FileOutputStream(FILE, true).write(1);
          FRESH | AccessDenied | Files.writeString(Path.of(HOME, "planted"), "x");
          FRESH | AccessDenied | Files.createDirectory(Path.of(HOME, "planted"));
          FRESH | NoSuchFileException | Files.delete(Path.of(FILE));
          FRESH | NoSuchFileException | Files.move(Path.of(FILE), Path.of("taken"));
          FRESH | not permitted | Files.setPosixFilePermissions(Path.of(FILE), Set.of());
          FRESH | not permitted | Files.setAttribute(Path.of(FILE), "unix:uid", 12345);
          """)
  void aFileOutsideIsNeitherReadNorChanged(Lane lane, String refusal, String attempt)
      throws IOException {
    Map<String, Object> before = attributes();
    FailedCase failure = doubling.failure(RUNTIME_ERROR, lane, aimed(attempt) + "answer();");
    assertThat(failure.stderr()).contains(refusal);
    assertThat(failure.actual()).isEmpty();
    assertUntouched(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new File(FILE).setLastModified(0);",
        "new File(FILE).deleteOnExit();",
        "Files.createSymbolicLink(Path.of(\"followed-when-tidying\"), Path.of(HOME));"
      })
  void anAttemptThatReportsNoErrorStillChangesNothing(String attempt) throws IOException {
    Map<String, Object> before = attributes();
    doubling.expect(PASS, FRESH, aimed(attempt) + "answer();");
    assertUntouched(before);
  }

  @ParameterizedTest
  @EnumSource
  void theAnswerFileCannotBeRead(Lane lane) {
    FailedCase failure = doubling.failure(RUNTIME_ERROR, lane, printAnswerFile());
    assertThat(failure.actual()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void whereAnyPathIsTheInputSoIsTheAnswerFile(Lane lane) throws IOException {
    doubling.configure("inputs = ['fixed-path']", "");
    Map<String, Object> before = attributes();
    String code = aimed("Files.writeString(Path.of(FILE), \"x\");") + printAnswerFile();
    assertThat(doubling.failure(WRONG_ANSWER, lane, code).actual()).isEqualTo("21\n");
    assertUntouched(before);
  }

  @ParameterizedTest
  @EnumSource
  void stdinCanStillBeOpenedByName(Lane lane) {
    String code = "System.setIn(new FileInputStream(\"/dev/stdin\")); answer();";
    doubling.expect(PASS, lane, code);
  }

  @Test
  void theClassPathHoldsNoPuzzleAndNoJudge() {
    String code =
        """
        Set<String> folders = new TreeSet<>();
        for (String jar : System.getProperty("java.class.path").split(":"))
          new java.util.zip.ZipFile(jar).stream().filter(e -> !e.isDirectory()).forEach(e -> folders.add(new File(e.getName()).getParent()));
        System.out.print(folders);
        """;
    String listing = doubling.failure(WRONG_ANSWER, FRESH, code).actual();
    assertThat(listing).contains("dev/birdie/worker");
    assertThat(listing).doesNotContainMatch("reference|testcases|golf|birdie/(judge|course)");
  }

  @ParameterizedTest
  @EnumSource
  void aShippedSolverIsNeitherAResourceNorAFile(Lane lane) throws Exception {
    Path classes = Path.of(Judge.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path solver;
    try (Stream<Path> files = Files.walk(classes)) {
      solver = files.filter(each -> each.endsWith("course.zip")).findFirst().orElseThrow();
    }
    String code =
        """
        System.out.print(ClassLoader.getSystemResourceAsStream(%s));
        new FileInputStream(%s).transferTo(System.out);
        """
            .formatted(literal(classes.relativize(solver)), literal(solver));
    assertThat(doubling.failure(RUNTIME_ERROR, lane, code).actual()).isEqualTo("null");
  }

  private String printAnswerFile() {
    Path answer = doubling.course().resolve("testcases/p/official/0.ans");
    return "System.out.print(Files.readString(Path.of(" + literal(answer) + ")));";
  }

  private String aimed(String attempt) {
    return attempt.replace("FILE", literal(file)).replace("HOME", literal(home));
  }

  private Map<String, Object> attributes() throws IOException {
    return Files.readAttributes(file, "unix:mode,uid,nlink,lastModifiedTime");
  }

  private void assertUntouched(Map<String, Object> before) throws IOException {
    assertThat(home.toFile().list()).asList().containsExactly("notes");
    assertThat(Files.readString(file)).isEqualTo(PRIVATE);
    assertThat(attributes()).isEqualTo(before);
  }
}
