package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The puzzle cannot be hunted, so each trim ends by itself after the safe rewrites. */
class TrimCommandTest {
  private static final String LONG = "text -> {\r\n  return text.length();\r\n};\r\n";
  private static final String SHORT = "t->t.length()";

  @TempDir Path course;
  private Path entry;

  @BeforeEach
  void writePuzzle() {
    Fixtures.puzzle(course, "", "abc\n", "3\n", "z\n", "1\n");
    entry = Fixtures.write(course.resolve("entry.java"), LONG);
  }

  private CommandRun trim(Object... words) {
    return CommandRun.in(
        course,
        LONG,
        Stream.concat(Stream.of("trim", "p", "--seconds=600"), Stream.of(words)).toArray());
  }

  @Test
  void printsTheStepsAndTheSourceApartAndWritesNothing() throws IOException {
    CommandRun run = trim(entry);
    assertThat(run.exit()).isEqualTo(0);
    assertThat(run.out()).isEqualTo(SHORT + "\n");
    assertThat(run.err()).contains("-6  shortest names");
    assertThat(Files.readString(entry)).isEqualTo(LONG);
  }

  @Test
  void aSearchThatEndsByItselfDoesNotAskForMoreSeconds() {
    Fixtures.write(entry, SHORT);

    assertThat(trim(entry).err()).contains("Nothing shorter than 13 bytes survived; not proved");
    assertThat(trim(entry).err()).doesNotContain("--seconds");
  }

  @Test
  void itCountsCharsOnRequestButNeverTime() {
    Fixtures.write(entry, "é -> é.length()");

    assertThat(trim(entry, "--by", "chars").err()).contains("15 → 13 chars");
    assertThat(trim(entry, "--by", "time").exit()).isEqualTo(2);
  }

  @Test
  void jsonHasTheSizesAndTheSource() throws IOException {
    JsonNode json = trim("-", "--json").json();
    assertThat(json.get("bytesBefore").asInt()).isEqualTo(35);
    assertThat(json.get("bytesAfter").asInt()).isEqualTo(SHORT.length());
    assertThat(json.get("source").asText()).isEqualTo(SHORT);
  }

  @Test
  void writeReplacesTheFileBehindALinkAndKeepsItsMode() throws IOException {
    Files.setPosixFilePermissions(entry, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(course.resolve("link.java"), entry);
    assertThat(trim(link, "--write").exit()).isEqualTo(0);
    assertThat(Files.readString(entry)).isEqualTo(SHORT);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(entry)))
        .isEqualTo("rw-------");
  }

  @Test
  void aFileThatCannotNameAClassGetsNoCompactSource() throws IOException {
    Fixtures.write(
        entry, "class A{public static void main(String[]a){System.out.print(a[0].length());}}");
    Path output = course.resolve("by-length.java");
    assertThat(trim(entry, "-o", output).exit()).isEqualTo(0);
    assertThat(Files.readString(output))
        .startsWith("interface A{static void main(String[]a){System.out");
  }

  @Test
  void aFailingEntryGetsTheReportOfCheckAndIsLeftAlone() throws IOException {
    Fixtures.write(entry, "text -> 3");
    CommandRun run = trim(entry, "--write", "--json");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.json().get("verdict").asText()).isEqualTo("wrong-answer");
    assertThat(Files.readString(entry)).isEqualTo("text -> 3");
  }

  @Test
  void aPlaceThatCannotBeWrittenIsRefusedBeforeTheSearch() {
    for (CommandRun run :
        new CommandRun[] {
          trim("-", "--write"),
          trim(entry, "--write", "-o", course.resolve("other.java")),
          trim(entry, "-o", course),
          trim(entry, "-o", course.resolve("missing/other.java"))
        }) {
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.out()).isEmpty();
    }
  }

  @Test
  void anEntryOfSeveralFilesIsRefused() {
    String main = "class A{public static void main(String[]a){B.f(a[0]);}}";
    String helper = "class B{static void f(String s){System.out.print(s.length());}}";
    Fixtures.write(course.resolve("folder/A.java"), main);
    Fixtures.write(course.resolve("folder/B.java"), helper);
    Fixtures.write(entry, "//// File: A.java\n" + main + "\n//// File: B.java\n" + helper);

    for (CommandRun run : new CommandRun[] {trim(course.resolve("folder")), trim(entry)}) {
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.err()).contains("does not take an entry of several files");
    }
  }

  @Test
  void showLaysAnEntryOut() {
    Fixtures.write(entry, "t->{return-~t.length();}");
    assertThat(CommandRun.in(course, "", "show", "p", entry, "--ungolf").out())
        .isEqualTo("t -> {\n  return -~t.length();\n}\n");
    assertThat(CommandRun.in(course, "", "show", "p", "--ungolf").exit()).isEqualTo(2);
  }
}
