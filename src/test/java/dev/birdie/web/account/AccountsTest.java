package dev.birdie.web.account;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.judge.Fixtures;
import dev.birdie.source.BadInputException;
import dev.birdie.source.UsageException;
import dev.birdie.web.account.Accounts.Credential;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class AccountsTest {
  private static final Golfer REGEX = new Golfer("regex");
  private static final String PASSWORD = "é".repeat(50) + "tail";

  @TempDir Path root;
  private Course course;
  private Accounts accounts;
  private Path file;

  @BeforeEach
  void open() {
    Fixtures.write(root.resolve("reference/p/puzzle.toml"), "");
    Fixtures.write(root.resolve("golf/p/bit board.java"), "a->a");
    Fixtures.write(root.resolve("golf/held-back/lookup/first.java"), "a->a");
    Fixtures.write(root.resolve("golf/README.md"), "");
    course = Course.at(root);
    accounts = new Accounts(course);
    file = course.stateDir().resolve("accounts.db");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bit board",
        "Bit Board",
        "bİt board",
        "ｂit board",
        "bit  board",
        "Lookup",
        "regex",
        "REGEX"
      })
  void aNameWithEntriesOrAnAccountCannotBeClaimed(String name) {
    accounts.enrol(REGEX);

    assertThrows(UsageException.class, () -> accounts.signUp(Golfer.parse(name), PASSWORD));
  }

  @Test
  void theHostCanEnrolAGolferWithEntriesButNotANamesake() {
    assertThrows(BadInputException.class, () -> accounts.enrol(new Golfer("Bit board")));
    accounts.enrol(new Golfer("bit board"));
    accounts.enrol(REGEX);
    accounts.enrol(REGEX);

    assertThat(accounts.named("BIT BOARD")).hasValue(new Golfer("bit board"));
    assertThat(accounts.admits(REGEX, "")).isFalse();
    assertThrows(BadInputException.class, () -> accounts.enrol(new Golfer("Regex")));
  }

  @Test
  void secretsLastButAreNotInTheFile() throws Exception {
    accounts.signUp(REGEX, PASSWORD);
    String token = accounts.issue(Credential.TOKEN, REGEX);
    String session = accounts.issue(Credential.SESSION, REGEX);
    Secrets.createSalt(course);
    String salt = course.seedSalt();

    Accounts reopened = new Accounts(course);
    Secrets.createSalt(course);

    assertThat(reopened.admits(REGEX, PASSWORD)).isTrue();
    assertThat(reopened.admits(REGEX, PASSWORD.replace("tail", "tale"))).isFalse();
    assertThat(reopened.holder(Credential.TOKEN, token)).hasValue(REGEX);
    assertThat(course.seedSalt()).isEqualTo(salt);
    assertThat(Files.readString(file, ISO_8859_1))
        .doesNotContainMatch(token + "|" + session + "|tail");
    for (Path secret : List.of(file, course.seedSaltFile())) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(secret)))
          .isEqualTo("rw-------");
    }
  }

  @Test
  void aResetEndsEveryWayIn() throws Exception {
    accounts.signUp(REGEX, PASSWORD);
    String token = accounts.issue(Credential.TOKEN, REGEX);

    accounts.reset(REGEX);

    assertThat(accounts.admits(REGEX, PASSWORD)).isFalse();
    assertThat(accounts.admits(REGEX, token)).isFalse();
  }

  @Test
  void aNewerOrDamagedFileIsRefusedAndKept() throws IOException {
    Database.open(file).useHandle(handle -> handle.execute("PRAGMA user_version = 99"));
    assertThat(assertThrows(BadInputException.class, () -> new Accounts(course)))
        .hasMessageThat()
        .contains("newer Birdie");

    Files.writeString(file, "damaged".repeat(100));
    assertThat(assertThrows(BadInputException.class, () -> new Accounts(course)))
        .hasMessageThat()
        .contains("backup");
    assertThat(Files.readString(file)).startsWith("damaged");
  }
}
