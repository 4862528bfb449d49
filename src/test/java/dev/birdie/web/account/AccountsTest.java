package dev.birdie.web.account;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.judge.Fixtures;
import dev.birdie.source.BadInputException;
import dev.birdie.source.UsageException;
import dev.birdie.web.account.Credentials.Credential;
import dev.birdie.web.account.SavedDrafts.SavedDraft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
    assertThat(admits(accounts, REGEX, "")).isFalse();
    assertThrows(BadInputException.class, () -> accounts.enrol(new Golfer("Regex")));
  }

  @Test
  void secretsLastButAreNotInTheFile() throws Exception {
    accounts.signUp(REGEX, PASSWORD);
    String token = accounts.credentials().issue(Credential.TOKEN, REGEX);
    String session = accounts.credentials().issue(Credential.SESSION, REGEX);
    Secrets.createSalt(course);
    String salt = course.seedSalt();

    Accounts reopened = new Accounts(course);
    Secrets.createSalt(course);

    assertThat(admits(reopened, REGEX, PASSWORD)).isTrue();
    assertThat(admits(reopened, REGEX, PASSWORD.replace("tail", "tale"))).isFalse();
    assertThat(reopened.credentials().holder(Credential.TOKEN, token)).hasValue(REGEX);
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
    String token = accounts.credentials().issue(Credential.TOKEN, REGEX);

    accounts.credentials().reset(REGEX);

    assertThat(admits(accounts, REGEX, PASSWORD)).isFalse();
    assertThat(admits(accounts, REGEX, token)).isFalse();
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

  /** The file is one that the first release wrote, with a sign-up, a token and a challenge. */
  @Test
  void aVersionOneFileOpensWhole() throws Exception {
    Files.write(
        file, Resources.toByteArray(Resources.getResource(AccountsTest.class, "version-1.db")));
    try (Connection old = DriverManager.getConnection("jdbc:sqlite:" + file)) {
      assertThat(old.createStatement().executeQuery("PRAGMA user_version").getInt(1)).isEqualTo(1);
      old.createStatement().execute("UPDATE credential SET expires = expires + 9999999999");
    }
    Golfer signedUp = new Golfer("régex");
    Golfer stream = new Golfer("stream");
    String token = "09c40ec1965ac83f3f27973d7b0c559a13b7819b1cc5fba41a0661fe1aa4832e";
    Accounts opened = new Accounts(course);
    assertThat(admits(opened, signedUp, "long enough")).isTrue();
    assertThat(
            opened
                .credentials()
                .holder(
                    Credential.SESSION,
                    "a14a174b073620358d21222bd4bb319b52f98b130661ee263e41ea416ca19ca7"))
        .hasValue(signedUp);
    assertThat(opened.credentials().holder(Credential.TOKEN, token)).hasValue(stream);
    assertThat(opened.credentials().tokens(stream))
        .containsExactly(new Credentials.TokenListing(Credentials.idOf(token), Optional.empty()));
    assertThat(opened.hits())
        .containsExactly(new Accounts.Hit("sum", "régex", "found/5ca5f001f2dcfdbc"));
    assertThat(opened.hosts()).isEmpty();
    opened
        .drafts()
        .save(opened.of(signedUp).orElseThrow(), "sum", new SavedDraft(0, 0, "a->\0é", ""));
    opened.rename(signedUp, new Golfer("Régex"));
    assertThat(
            new Accounts(course)
                .drafts()
                .get(opened.of(new Golfer("Régex")).orElseThrow(), "sum", 0)
                .orElseThrow()
                .source())
        .isEqualTo("a->\0é");
  }

  @Test
  void aResetKeyWorksOnceAndIsNoOtherWayIn() {
    accounts.signUp(REGEX, PASSWORD);
    String token = accounts.credentials().issue(Credential.TOKEN, REGEX);
    String replaced = accounts.credentials().issue(Credential.RESET, REGEX);
    String key = accounts.credentials().issue(Credential.RESET, REGEX);
    assertThat(admits(accounts, REGEX, key)).isFalse();
    assertThat(accounts.credentials().resetPassword(token, "long enough")).isEmpty();
    assertThat(accounts.credentials().resetPassword(replaced, "long enough")).isEmpty();
    assertThrows(UsageException.class, () -> accounts.credentials().resetPassword(key, "short"));
    assertThat(accounts.credentials().resetPassword(key, "long enough")).hasValue(REGEX);
    assertThat(accounts.credentials().resetPassword(key, "another one")).isEmpty();
    assertThat(
            Stream.of(PASSWORD, token, "long enough")
                .filter(secret -> admits(accounts, REGEX, secret)))
        .containsExactly("long enough");
  }

  @Test
  void aGolferCannotReachAnothersTokensOrDrafts() {
    Golfer other = new Golfer("other");
    accounts.enrol(REGEX);
    accounts.enrol(other);
    String token = accounts.credentials().issue(Credential.TOKEN, REGEX);
    SavedDraft own =
        accounts
            .drafts()
            .save(accountOf(REGEX), "p", new SavedDraft(0, 0, "own", ""))
            .orElseThrow();
    assertThrows(
        UsageException.class,
        () -> accounts.credentials().revokeToken(other, Credentials.idOf(token), ""));
    assertThat(accounts.drafts().get(accountOf(other), "p", own.id())).isEmpty();
    accounts
        .drafts()
        .save(accountOf(other), "p", new SavedDraft(own.id(), own.revision(), "theirs", ""));
    accounts.drafts().discard(accountOf(other), "p", own.id());
    assertThat(accounts.drafts().get(accountOf(REGEX), "p", 0)).hasValue(own);
  }

  @Test
  void noTabOverwritesATextThatItHasNotSeen() {
    accounts.enrol(REGEX);
    Random random = new Random(17);
    SavedDraft[] tabs = new SavedDraft[3];
    Arrays.fill(
        tabs,
        accounts
            .drafts()
            .save(accountOf(REGEX), "p", new SavedDraft(0, 0, "start", ""))
            .orElseThrow());
    for (int step = 0; step < 30; step++) {
      int tab = random.nextInt(tabs.length);
      SavedDraft seen =
          random.nextInt(4) == 0
              ? accounts.drafts().get(accountOf(REGEX), "p", 0).orElseThrow()
              : tabs[tab];
      Set<String> expected =
          new HashSet<>(
              Lists.transform(
                  accounts.drafts().list(accountOf(REGEX), "p"), SavedDrafts.DraftListing::start));
      expected.remove(seen.source());
      expected.add("edit " + step);
      tabs[tab] =
          accounts
              .drafts()
              .save(
                  accountOf(REGEX),
                  "p",
                  new SavedDraft(seen.id(), seen.revision(), "edit " + step, ""))
              .orElseThrow();
      assertThat(
              Lists.transform(
                  accounts.drafts().list(accountOf(REGEX), "p"), SavedDrafts.DraftListing::start))
          .containsExactlyElementsIn(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "leaked, chosen, leaked, chosen",
    "leaked, chosen, , chosen",
    "leaked, chosen, new, new",
    "old, , old, old",
    "old, , , "
  })
  void aRestartKeepsTheCodeThatAHostChoseUnlessItBringsANewOne(
      String first, String chosen, String second, String wanted) {
    accounts.settings().noteStart("", Optional.ofNullable(first));
    accounts.settings().invite(Optional.ofNullable(chosen));
    assertThat(accounts.settings().invitation(Optional.ofNullable(first)))
        .isEqualTo(Optional.ofNullable(chosen));
    accounts.settings().noteStart("", Optional.ofNullable(second));
    assertThat(accounts.settings().invitation(Optional.ofNullable(second)))
        .isEqualTo(Optional.ofNullable(wanted));
  }

  @Test
  void noSessionFromTheOldPasswordOutlivesItsChange() {
    accounts.signUp(REGEX, PASSWORD);
    Account account = accountOf(REGEX);
    CompletableFuture<Boolean> change =
        CompletableFuture.supplyAsync(
            () -> accounts.credentials().changePassword(account, PASSWORD, "another one", ""));
    List<String> sessions = new ArrayList<>();
    do {
      accounts.credentials().signIn(account, PASSWORD).ifPresent(sessions::add);
    } while (!change.isDone());

    assertThat(change.join()).isTrue();
    assertThat(
            sessions.stream()
                .flatMap(each -> accounts.credentials().holding(Credential.SESSION, each).stream()))
        .isEmpty();
  }

  private Account accountOf(Golfer golfer) {
    return accounts.of(golfer).orElseThrow();
  }

  private static boolean admits(Accounts accounts, Golfer golfer, String secret) {
    return accounts.credentials().signIn(accounts.of(golfer).orElseThrow(), secret).isPresent();
  }
}
