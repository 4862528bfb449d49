package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.ObjectArrays;
import dev.birdie.course.CaseWriter;
import dev.birdie.course.Course;
import dev.birdie.course.TestCase;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.round.Finds;
import dev.birdie.course.settings.Round;
import dev.birdie.files.Disk;
import dev.birdie.judge.Fixtures;
import dev.birdie.web.account.Accounts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class HostCommandTest {
  @TempDir Path root;

  @BeforeEach
  void makeCourse() throws IOException {
    Fixtures.puzzle(root, "", "2", "4");
    Files.setLastModifiedTime(
        Fixtures.write(root.resolve("golf/p/older.java"), "s->4"), FileTime.fromMillis(1000));
    Fixtures.write(root.resolve("golf/p/older.toml"), "release = 11");
    Fixtures.write(root.resolve("golf/p/newer/first.java"), "t->4");
  }

  private CommandRun birdie(Object... words) {
    return CommandRun.in(root, "", words);
  }

  private String host(String... words) {
    CommandRun run = birdie((Object[]) ObjectArrays.concat("host", words));
    assertWithMessage(run.err()).that(run.exit()).isEqualTo(0);
    return run.out();
  }

  private List<String> ranked() throws IOException {
    return birdie("rank", "--json").json().findValuesAsText("golfer");
  }

  @Test
  void entriesAndGolfersLeaveTheRankingAndComeBack() throws IOException {
    host("remove-entry", "p", "older.java");
    assertThat(ranked()).containsExactly("newer");
    assertThat(host()).containsMatch("p +older.java");
    host("restore-entry", "p", "older.java");
    host("ban", "NEWER");
    assertThat(ranked()).containsExactly("older");
    assertThat(birdie("submit", "p", root.resolve("golf/p/older.java"), "--as=newer").err())
        .contains("banned");
    host("unban", "newer");
    assertThat(ranked()).containsExactly("older", "newer").inOrder();
  }

  @Test
  void aRenamedGolferKeepsTheirTieTheirDeclarationsAndTheirBan() throws IOException {
    host("ban", "older");
    host("rename", "older", "zed é");
    assertThat(ranked()).containsExactly("newer");
    host("unban", "zed é");
    Files.setLastModifiedTime(
        root.resolve("golf/p/zed é.java"), FileTime.from(Instant.now().plusSeconds(9)));
    assertThat(ranked()).containsExactly("zed é", "newer").inOrder();
    assertThat(Files.readString(root.resolve("golf/p/zed é.toml"))).isEqualTo("release = 11");
  }

  @Test
  void aBanHoldsInAnyLetterCase() throws IOException {
    host("ban", "older");
    Fixtures.write(root.resolve("golf/p/OLDER/again.java"), "s->4");
    assertThat(ranked()).containsExactly("newer");
    assertThat(birdie("submit", "p", root.resolve("golf/p/older.java"), "--as=Older").err())
        .contains("banned");
    assertThat(birdie("host", "grant", "older").err()).contains("Lift the ban");
    host("ban", "newer");
    host("rename", "newer", "Newer");
    assertThat(ranked()).isEmpty();
    host("unban", "OLDER");
    assertThat(ranked()).containsExactly("older", "OLDER");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"NEWER/first.java", "golf/p/newer/first.java", "./golf/p/Newer/first.java"})
  void anEntryIsNamedAsAHostWouldTypeIt(String typed) throws IOException {
    host("remove-entry", "p", typed);
    assertThat(ranked()).containsExactly("older");
  }

  @Test
  void aChallengeThatOnlyTheAccountsKnowIsUndoneForGood() {
    Course course = Course.at(root);
    TestCase found = course.puzzle("p").cases().get(0);
    String label = CaseWriter.saveFound(course.puzzle("p"), found);
    host("reset", "newer");
    new Accounts(course).recordHit("p", new Golfer("newer"), label);
    host("undo", "p", label);
    assertThat(new Finds(course, "p").wasUndone(found)).isTrue();
    assertThat(host()).containsMatch(label + " +newer .*\\(undone\\)");
  }

  @Test
  void aRemovedGolfersEntriesAreSetAside() throws IOException {
    String said = host("remove-golfer", "newer");
    assertThat(ranked()).containsExactly("older");
    assertThat(
            Files.readString(
                root.resolve(said.replaceAll("(?s).* are in (.*)\\.\n", "$1"))
                    .resolve("p/newer/first.java")))
        .isEqualTo("t->4");
  }

  @Test
  void aNewPuzzleIsADraftOnlyInMidRound() throws IOException {
    birdie("new", "before");
    Fixtures.write(root.resolve(Round.FILE), "end = 2999-01-01T00:00:00Z");
    assertThat(birdie("new", "during").err()).contains("birdie host publish during");
    assertThat(birdie("list", "--json").json().findValuesAsText("draft"))
        .containsExactly("false", "true", "false")
        .inOrder();
    host("draft", "p");
    assertThat(ranked()).isEmpty();
    birdie("site", root.resolve("site"));
    assertThat(
            Disk.list(root.resolve("site")).keySet().stream()
                .filter(name -> name.startsWith("puzzle-")))
        .containsExactly("puzzle-before.html");
    host("publish", "p");
    assertThat(ranked()).hasSize(2);
  }

  @Test
  void staticPagesMakeUpNoTimeForADrop() throws IOException {
    CommandRun.in(root, "u->4", "submit", "p", "-", "--as=constant");
    // It fails though the puzzle has not changed, as under another JDK.
    Fixtures.write(
        root.resolve("golf/p/constant")
            .resolve(
                Disk.list(root.resolve("golf/p/constant")).keySet().stream()
                    .filter(name -> name.endsWith(".java"))
                    .findFirst()
                    .orElseThrow()),
        "u->5");
    birdie("site", root.resolve("site"));

    assertThat(Files.readString(root.resolve("site/golfer-constant.html")))
        .containsMatch("dropped</b>\\s+when the host changed");
  }

  @Test
  void theReportNamesWhatIsBrokenAndKeepsTextFromTheTerminal() throws IOException {
    host("announce", "Ten minutes\u001b[2J left");
    host("invite", "fore");
    assertThat(host("grant", "caddie")).containsMatch("/reset\\?key=[0-9a-f]{64}");
    Fixtures.write(root.resolve("reference/p/Solver.java"), "s->5");
    Fixtures.write(root.resolve("reference/p/README.md"), "![](lost.png)");
    CommandRun report = birdie("host");
    assertThat(report.exit()).isEqualTo(1);
    assertThat(report.out())
        .containsMatch(
            "(?s)lost.png.*reference fails on official/0.*code is fore.*Ten minutes␛.*caddie +host");
    Fixtures.write(root.resolve(Round.FILE), "end = 2030-01-01T00:00:00");
    assertThat(birdie("host", "--json").json().at("/broken/0").asText()).contains("offset");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bann older                     | ban
          ban                            | birdie host ban <golfer>
          ban nobody                     | no golfer called nobody
          rename older NEWER             | already a golfer called newer
          rename older a@b               | this one has “@”
          rename older nul               | “nul”, which is reserved
          undo p ../official/0           | no found case
          remove-entry p ../../x         | has no entry
          unban older                    | older is not banned
          dismiss older                  | older is not a host
          restore-entry p older.java     | is not removed
          retract 7                      | No announcement
          publish q                      | no puzzle called q
          rerank p                       | has not ended
          """)
  void aSlipIsRefusedAndChangesNothing(String words, String reason) throws IOException {
    CommandRun run = birdie((Object[]) ("host " + words).split(" "));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(reason);
    assertThat(ranked()).containsExactly("older", "newer").inOrder();
  }

  @Test
  void anAnnouncementsNumberIsNeverUsedAgain() {
    host("announce", "Typo");
    host("retract", "1");
    assertThat(host("announce", "Mended")).contains("Announcement 2");
    assertThat(birdie("host", "retract", "1").err()).contains("No announcement");
    assertThat(host()).containsMatch("text\n +2 .*Mended\n\n");
  }
}
