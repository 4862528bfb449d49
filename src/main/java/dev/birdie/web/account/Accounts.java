package dev.birdie.web.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategy;
import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.entries.Golfer;
import dev.birdie.source.UsageException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** A course's accounts. Passwords, tokens and session ids are stored only as hashes. */
public final class Accounts {
  public static final int SHORTEST_PASSWORD = 8;
  private static final int BCRYPT_COST = 10;
  private static final int CREDENTIALS_OF_A_KIND = 20;
  private static final int ID_DIGITS = 8;
  private static final List<String> TABLES_BY_NAME =
      List.of("credential", "hit", "draft", "account");

  /** Plain bcrypt reads only 72 bytes. */
  private static final LongPasswordStrategy LONG_PASSWORDS =
      LongPasswordStrategies.hashSha512(BCrypt.Version.VERSION_2A);

  /** A secret that stands for a golfer. */
  public enum Credential {
    SESSION(Duration.ofDays(30)),
    TOKEN(ChronoUnit.MILLENNIA.getDuration()),
    /** Lets its holder choose a new password, once. */
    RESET(Duration.ofDays(3));

    private final Duration life;

    Credential(Duration life) {
      this.life = life;
    }

    public Duration life() {
      return life;
    }
  }

  /** A token as its golfer's list shows it; one from schema 1 has no date. */
  public record TokenListing(String id, Optional<Instant> made) {}

  /** A case that a golfer's challenge added. */
  public record Hit(String puzzle, String golfer, String found) {}

  private final Course course;
  private final Jdbi jdbi;

  public Accounts(Course course) {
    this.course = course;
    jdbi = Database.open(course.stateDir().resolve("accounts.db"));
  }

  public SavedDrafts drafts() {
    return new SavedDrafts(jdbi);
  }

  public SiteSettings settings() {
    return new SiteSettings(jdbi);
  }

  public void signUp(Golfer golfer, String password) {
    String hash = hash(password);
    if (!namesakesWithEntries(golfer).isEmpty() || !insert(golfer, hash)) {
      throw new UsageException(
          "That name is taken. Choose another or, if it is yours, ask the host for a reset link.");
    }
  }

  /** Makes an account with no password, unless there is one; the host may name any golfer. */
  public void enrol(Golfer golfer) {
    Set<String> namesakes = namesakesWithEntries(golfer);
    if (namesakes.isEmpty() || namesakes.contains(golfer.name())) {
      insert(golfer, null);
    }
    String holder = named(golfer.name()).map(Golfer::name).orElseGet(namesakes.iterator()::next);
    if (!holder.equals(golfer.name())) {
      throw new UsageException(
          "There is already a golfer called " + holder + ". Use that spelling, or another name.");
    }
  }

  /** The account of this name, in any letter case. */
  public Optional<Golfer> named(String name) {
    return text("SELECT name FROM account WHERE folded = ?", Golfer.fold(name)).map(Golfer::new);
  }

  public Optional<Account> of(Golfer golfer) {
    return text("SELECT tag FROM account WHERE name = ?", golfer.name()).map(Account::new);
  }

  /** The account's present name, unless it is removed. */
  public Optional<Golfer> golferOf(Account account) {
    return text("SELECT name FROM account WHERE tag = ?", account.tag()).map(Golfer::new);
  }

  /**
   * Does work under the account's present name, unless it is removed. All other writers wait for
   * it.
   */
  public <T> Optional<T> as(Account account, Function<Golfer, T> work) {
    return jdbi.inTransaction(handle -> golferOf(account).map(work));
  }

  /** Returns a new session, if the secret is the account's password or one of its tokens. */
  public Optional<String> signIn(Account account, String secret) {
    return ifAdmitted(account, secret, golfer -> issue(Credential.SESSION, golfer));
  }

  /** The slow check of a password holds up no writer, so it must still be the same afterwards. */
  private <T> Optional<T> ifAdmitted(Account account, String secret, Function<Golfer, T> work) {
    Optional<String> matched =
        passwordOf(account)
            .filter(
                hash ->
                    BCrypt.verifyer(BCrypt.Version.VERSION_2A, LONG_PASSWORDS)
                        .verify(secret.toCharArray(), hash)
                        .verified);
    return jdbi.inTransaction(
        handle ->
            (matched.isPresent() && matched.equals(passwordOf(account)))
                    || holding(Credential.TOKEN, secret.strip()).equals(Optional.of(account))
                ? golferOf(account).map(work)
                : Optional.empty());
  }

  private Optional<String> passwordOf(Account account) {
    return text("SELECT password FROM account WHERE tag = ?", account.tag());
  }

  /** Returns a new secret, and drops the golfer's oldest of that kind if they have too many. */
  public String issue(Credential kind, Golfer golfer) {
    String secret = Secrets.fresh();
    Instant now = Instant.now();
    jdbi.useTransaction(
        handle -> {
          handle.execute(
              "INSERT INTO credential VALUES (?,?,?,?,?)",
              digest(secret),
              golfer.name(),
              kind,
              now.plus(kind.life()).getEpochSecond(),
              now.getEpochSecond());
          handle.execute(
              "DELETE FROM credential WHERE rowid IN (SELECT rowid FROM credential"
                  + " WHERE name = ? AND kind = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
              golfer.name(),
              kind,
              kind == Credential.RESET ? 1 : CREDENTIALS_OF_A_KIND);
        });
    return secret;
  }

  public Optional<Golfer> holder(Credential kind, String secret) {
    return holding(kind, secret).flatMap(this::golferOf);
  }

  public Optional<Account> holding(Credential kind, String secret) {
    return text(
            "SELECT tag FROM credential JOIN account USING (name)"
                + " WHERE hash = ? AND kind = ? AND expires > ?",
            digest(secret),
            kind,
            Instant.now().getEpochSecond())
        .map(Account::new);
  }

  public void revoke(String secret) {
    update("DELETE FROM credential WHERE hash = ?", digest(secret));
  }

  /** The golfer's tokens, the newest first. */
  public List<TokenListing> tokens(Golfer golfer) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    "SELECT hash, made FROM credential WHERE name = ? AND kind = ? ORDER BY rowid DESC",
                    golfer.name(),
                    Credential.TOKEN)
                .map(
                    (row, context) ->
                        new TokenListing(
                            row.getString(1).substring(0, ID_DIGITS),
                            Optional.of(row.getLong(2))
                                .filter(seconds -> seconds > 0)
                                .map(Instant::ofEpochSecond)))
                .list());
  }

  /** What {@link #tokens} calls this token. */
  public static String idOf(String token) {
    return digest(token).substring(0, ID_DIGITS);
  }

  /** Also ends the golfer's sessions but this one, since a token can sign in. */
  public void revokeToken(Golfer golfer, String id, String session) {
    if (update(
            "DELETE FROM credential WHERE name = ? AND kind = ? AND substr(hash, 1, ?) = ?",
            golfer.name(),
            Credential.TOKEN,
            ID_DIGITS,
            id)
        == 0) {
      throw new UsageException("You have no such token. It may be revoked already.");
    }
    endOtherSessions(golfer, session);
  }

  /**
   * Also ends the golfer's sessions but this one, and any reset link. Returns false if {@code old}
   * could not sign in.
   */
  public boolean changePassword(Account account, String old, String password, String session) {
    String hash = hash(password);
    return ifAdmitted(
            account,
            old,
            golfer -> {
              endOtherSessions(golfer, session);
              return update("UPDATE account SET password = ? WHERE name = ?", hash, golfer.name());
            })
        .isPresent();
  }

  private void endOtherSessions(Golfer golfer, String session) {
    update(
        "DELETE FROM credential WHERE name = ? AND kind != ? AND hash != ?",
        golfer.name(),
        Credential.TOKEN,
        digest(session));
  }

  /** Spends a reset key on a new password, which is then its golfer's only way in. */
  public Optional<Golfer> resetPassword(String key, String password) {
    String hash = hash(password);
    return jdbi.inTransaction(
        handle -> {
          Optional<Golfer> golfer = holder(Credential.RESET, key);
          golfer.ifPresent(
              known -> {
                reset(known);
                update("UPDATE account SET password = ? WHERE name = ?", hash, known.name());
              });
          return golfer;
        });
  }

  public List<Golfer> all() {
    return golfers("SELECT name FROM account");
  }

  /** Those who may use the host's page. */
  public List<Golfer> hosts() {
    return golfers("SELECT name FROM account WHERE is_host");
  }

  public boolean isHost(Golfer golfer) {
    return hosts().contains(golfer);
  }

  public void setHost(Golfer golfer, boolean isHost) {
    update("UPDATE account SET is_host = ? WHERE name = ?", isHost, golfer.name());
  }

  /** Throws if another golfer has the name, in any letter case. */
  public void requireFree(Golfer name, Golfer forGolfer) {
    Set<String> holders = namesakesWithEntries(name);
    named(name.name()).ifPresent(holder -> holders.add(holder.name()));
    holders.remove(forGolfer.name());
    if (!holders.isEmpty() || name.equals(forGolfer)) {
      throw new UsageException(
          "There is already a golfer called "
              + Iterables.getFirst(holders, name.name())
              + ". Choose another name.");
    }
  }

  /** The golfer stays signed in, and keeps their tokens and drafts. */
  public void rename(Golfer golfer, Golfer renamed) {
    jdbi.useTransaction(
        handle -> {
          handle.execute("PRAGMA defer_foreign_keys = ON");
          handle.execute(
              "UPDATE account SET folded = ? WHERE name = ?",
              Golfer.fold(renamed.name()),
              golfer.name());
          TABLES_BY_NAME.forEach(
              table ->
                  handle.execute(
                      "UPDATE " + table + " SET name = ? WHERE name = ?",
                      renamed.name(),
                      golfer.name()));
        });
  }

  public void delete(Golfer golfer) {
    jdbi.useTransaction(
        handle ->
            TABLES_BY_NAME.forEach(
                table ->
                    handle.execute("DELETE FROM " + table + " WHERE name = ?", golfer.name())));
  }

  /** Ends the golfer's sessions and tokens, and forgets their password. */
  public void reset(Golfer golfer) {
    jdbi.useTransaction(
        handle -> {
          handle.execute("DELETE FROM credential WHERE name = ?", golfer.name());
          handle.execute("UPDATE account SET password = NULL WHERE name = ?", golfer.name());
        });
  }

  /** Notes that the golfer's challenge added the case {@code found}. */
  public void recordHit(String puzzle, Golfer golfer, String found) {
    update("INSERT INTO hit VALUES (?,?,?)", puzzle, golfer.name(), found);
  }

  public List<Hit> hits() {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT puzzle, name, found FROM hit ORDER BY rowid")
                .map(
                    (row, context) -> new Hit(row.getString(1), row.getString(2), row.getString(3)))
                .list());
  }

  private List<Golfer> golfers(String query) {
    return jdbi.withHandle(
        handle -> handle.select(query).mapTo(String.class).map(Golfer::new).list());
  }

  private boolean insert(Golfer golfer, @Nullable String passwordHash) {
    String name = golfer.name();
    return update(
            "INSERT OR IGNORE INTO account VALUES (?,?,?,0,hex(randomblob(8)))",
            name,
            Golfer.fold(name),
            passwordHash)
        == 1;
  }

  /** Returns how many rows changed. */
  private int update(String statement, @Nullable Object... arguments) {
    return jdbi.withHandle(handle -> handle.execute(statement, arguments));
  }

  private Optional<String> text(String query, Object... arguments) {
    return jdbi.withHandle(handle -> handle.select(query, arguments).mapTo(String.class).findOne());
  }

  private Set<String> namesakesWithEntries(Golfer golfer) {
    return Entries.everyIn(course.root()).stream()
        .flatMap(Entries::namesInUse)
        .map(Golfer::name)
        .filter(golfer::answersTo)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static String hash(String password) {
    if (password.length() < SHORTEST_PASSWORD) {
      throw new UsageException("A password needs at least " + SHORTEST_PASSWORD + " characters.");
    }
    return BCrypt.with(LONG_PASSWORDS).hashToString(BCRYPT_COST, password.toCharArray());
  }

  private static String digest(String secret) {
    return Hashing.sha256().hashString(secret, UTF_8).toString();
  }
}
