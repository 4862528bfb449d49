package dev.birdie.course.entries;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.birdie.convention.Delivery;
import dev.birdie.course.CourseFixture;
import dev.birdie.course.settings.Declarations;
import dev.birdie.files.Disk;
import dev.birdie.source.EntryText;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EntriesTest extends CourseFixture {
  private static final Instant NOW = Instant.parse("2027-01-02T06:26:20.123Z");
  private static final EntryText CODE = EntryText.of("a->0");

  private final Entries entries = new Entries(root.resolve("golf/sum"));

  private StoredEntry submit(String golfer) {
    return entries.submit(new Golfer(golfer), CODE, Declarations.NONE, NOW);
  }

  @Test
  void aSubmittedEntryIsReadBackWithItsDeclarations() {
    Declarations declared =
        new Declarations(
                Optional.of("\"\\\t"),
                OptionalInt.of(8),
                Optional.of(Delivery.FIXED_PATH),
                Optional.of(false),
                OptionalInt.empty())
            .withJava(25);
    StoredEntry stored = entries.submit(Golfer.parse("bit tricks"), CODE, declared, NOW);
    assertThat(entries.all()).containsExactly(stored);
    assertThat(stored.label()).isEqualTo("bit tricks/20270102T062620.123Z.java");
    assertThat(stored.submitted()).isEqualTo(NOW);
    assertThat(stored.text()).isEqualTo(CODE);
    assertThat(stored.declarations()).isEqualTo(declared);
    assertThat(Declarations.NONE.withJava(17).or(declared)).isEqualTo(declared.withJava(17));
  }

  @Test
  void twentySubmitsInOneMillisecondAllLand() {
    IntStream.range(0, 20)
        .mapToObj(
            i ->
                CompletableFuture.runAsync(
                    () ->
                        entries.submit(
                            new Golfer("loop"),
                            EntryText.of("a->" + i),
                            Declarations.NONE.withJava(i + 1),
                            NOW),
                    task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);
    assertThat(
            entries.all().stream()
                .map(entry -> entry.text() + " " + entry.declarations().java().getAsInt())
                .toList())
        .containsExactlyElementsIn(
            IntStream.range(0, 20).mapToObj(i -> "a->" + i + " " + (i + 1)).toList());
  }

  @Test
  void whatAKilledSubmitLeavesIsNoEntryAndNoObstacle() throws IOException {
    write("golf/sum/loop/20270102T062620.123Z.toml", "jav");
    write("golf/sum/loop/.birdie-1.tmp", "a-");
    write("golf/sum/loop/20270102T062620.124Z.java", "a->1");
    assertThat(entries.all()).hasSize(1);
    assertThat(submit("loop").submitted()).isEqualTo(NOW.plusMillis(2));
  }

  @Test
  void aFullDiskIsReportedAndLeavesNothing() throws IOException {
    try (FileSystem small =
        Jimfs.newFileSystem(
            Configuration.unix().toBuilder().setBlockSize(64).setMaxSize(128).build())) {
      Entries cramped = new Entries(small.getPath("/golf/sum"));
      assertThat(
              refusal(
                  () ->
                      cramped.submit(
                          new Golfer("loop"),
                          EntryText.of("x".repeat(999)),
                          Declarations.NONE.withJava(17),
                          NOW)))
          .contains("disk has space");
      try (Stream<Path> left = Files.list(small.getPath("/golf/sum/loop"))) {
        assertThat(left).isEmpty();
      }
    }
  }

  @Test
  void droppedInFilesAreDatedByTheirOwnTime() throws IOException {
    for (String file : List.of("sum.java", "sum/sum.java")) {
      Files.setLastModifiedTime(write("golf/sum/" + file, "a->0"), FileTime.from(NOW));
    }
    write("golf/sum/notes.md", "");
    assertThat(
            entries.all().stream()
                .map(
                    entry -> entry.golfer().name() + " " + entry.label() + " " + entry.submitted()))
        .containsExactly("sum sum.java " + NOW, "sum sum/sum.java " + NOW);
  }

  @Test
  void anEditedEntryIsNoLongerRetired() throws IOException {
    write("golf/sum/loop.java", "a->0");
    String key = entries.all().get(0).retirementKey();
    entries.retire(List.of(key));
    entries.retire(List.of("other"));
    assertThat(entries.retired()).containsExactly(key, "other");
    write("golf/sum/loop.java", "a->1");
    assertThat(entries.all().get(0).retirementKey()).isNotEqualTo(key);
  }

  @Test
  void aNameThatDiffersOnlyByCaseIsRefused() throws IOException {
    write("golf/sum/Loop.java", "a->0");
    assertThat(refusal(() -> submit("loop"))).contains("golfer called Loop");
  }

  @ParameterizedTest
  @ValueSource(strings = {"golf/sum", "golf/sum/loop"})
  void aLinkedFolderIsNeitherReadNorWritten(String path) throws IOException {
    Path outside = Files.createDirectory(disk.getPath("/outside"));
    link(path, "/outside");
    assertThat(refusal(() -> submit("loop"))).contains("symbolic link");
    assertThat(refusal(entries::files)).contains("symbolic link");
    assertThat(Disk.list(outside)).isEmpty();
  }

  @Test
  void aLinkedEntryOrSidecarIsRefused() throws IOException {
    StoredEntry stored = submit("loop");
    link("golf/sum/loop/20270102T062620.123Z.toml", ".gitignore");
    assertThat(refusal(stored::declarations)).contains("symbolic link");
    link("golf/sum/loop/copy.java", "reference/sum/Solver.java");
    assertThat(refusal(entries::all)).contains("symbolic link");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "..",
        "../x",
        "a/b",
        "a\\b",
        "-rf",
        "=1+1",
        "a\u001b[2J",
        "a\u202Eb",
        "a\u3164",
        "x.JAVA",
        "retired.txt",
        "NUL",
        "com1.x",
        "end.",
        "12345678901234567890123456789012345678901"
      })
  void unsafeNamesAreRefused(String name) {
    assertThat(refusal(() -> submit(name))).contains("A golfer's name");
  }

  @Test
  void namesOfAnyScriptAreComposed() {
    assertThat(Golfer.parse(" e\u0301 d'or_2.x ").name()).isEqualTo("é d'or_2.x");
    assertThat(Golfer.parse("हिन्दी 漢字").name()).isEqualTo("हिन्दी 漢字");
  }
}
