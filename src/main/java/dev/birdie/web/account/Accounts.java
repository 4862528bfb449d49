package dev.birdie.web.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategy;
import com.google.common.base.CharMatcher;
import com.google.common.hash.Hashing;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.files.Disk;
import dev.birdie.source.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** A course's accounts. Passwords, tokens and session ids are stored only as hashes. */
public final class Accounts {
  public static final int SHORTEST_PASSWORD = 8;
  private static final int BCRYPT_COST = 10;
  private static final int CREDENTIALS_OF_A_KIND = 20;

  /** Plain bcrypt reads only 72 bytes. */
  private static final LongPasswordStrategy LONG_PASSWORDS =
      LongPasswordStrategies.hashSha512(BCrypt.Version.VERSION_2A);

  /** A secret that stands for a golfer. */
  public enum Credential {
    SESSION(Duration.ofDays(30)),
    TOKEN(ChronoUnit.MILLENNIA.getDuration());

    private final Duration life;

    Credential(Duration life) {
      this.life = life;
    }

    public Duration life() {
      return life;
    }
  }

  private final Course course;
  private final Jdbi jdbi;

  public Accounts(Course course) {
    this.course = course;
    jdbi = Database.open(course.stateDir().resolve("accounts.db"));
  }

  public void signUp(Golfer golfer, String password) {
    if (password.length() < SHORTEST_PASSWORD) {
      throw new UsageException("A password needs at least " + SHORTEST_PASSWORD + " characters.");
    }
    if (!namesakesWithEntries(golfer).isEmpty() || !insert(golfer, hash(password))) {
      throw new UsageException(
          "That name is taken. Choose another or, if it is yours, ask the host for a token.");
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
    return text("SELECT name FROM account WHERE folded = ?", fold(name)).map(Golfer::new);
  }

  /** Whether the secret is the golfer's password, or one of their tokens. */
  public boolean admits(Golfer golfer, String secret) {
    return holder(Credential.TOKEN, secret.strip()).equals(Optional.of(golfer))
        || text("SELECT password FROM account WHERE name = ?", golfer.name())
            .filter(
                hash ->
                    BCrypt.verifyer(BCrypt.Version.VERSION_2A, LONG_PASSWORDS)
                        .verify(secret.toCharArray(), hash)
                        .verified)
            .isPresent();
  }

  /** Returns a new secret, and drops the golfer's oldest of that kind if they have too many. */
  public String issue(Credential kind, Golfer golfer) {
    String secret = Secrets.fresh();
    long expires = Instant.now().plus(kind.life()).getEpochSecond();
    jdbi.useTransaction(
        handle -> {
          handle.execute(
              "INSERT INTO credential VALUES (?,?,?,?)",
              digest(secret),
              golfer.name(),
              kind,
              expires);
          handle.execute(
              "DELETE FROM credential WHERE rowid IN (SELECT rowid FROM credential"
                  + " WHERE name = ? AND kind = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
              golfer.name(),
              kind,
              CREDENTIALS_OF_A_KIND);
        });
    return secret;
  }

  public Optional<Golfer> holder(Credential kind, String secret) {
    return text(
            "SELECT name FROM credential WHERE hash = ? AND kind = ? AND expires > ?",
            digest(secret),
            kind,
            Instant.now().getEpochSecond())
        .map(Golfer::new);
  }

  public void revoke(String secret) {
    update("DELETE FROM credential WHERE hash = ?", digest(secret));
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

  public int hits(String puzzle, Golfer golfer) {
    String query = "SELECT count(*) FROM hit WHERE puzzle = ? AND name = ?";
    return jdbi.withHandle(
        handle -> handle.select(query, puzzle, golfer.name()).mapTo(Integer.class).one());
  }

  private boolean insert(Golfer golfer, @Nullable String passwordHash) {
    String name = golfer.name();
    return update("INSERT OR IGNORE INTO account VALUES (?,?,?)", name, fold(name), passwordHash)
        == 1;
  }

  /** Returns how many rows changed. */
  private int update(String statement, @Nullable Object... arguments) {
    return jdbi.withHandle(handle -> handle.execute(statement, arguments));
  }

  private Optional<String> text(String query, Object... arguments) {
    return jdbi.withHandle(handle -> handle.select(query, arguments).mapTo(String.class).findOne());
  }

  /** Goes by the folders of entries, since a puzzle may be held back until later in the round. */
  private Set<String> namesakesWithEntries(Golfer golfer) {
    Set<String> names = new TreeSet<>();
    for (Path puzzle : Disk.list(course.root().resolve("golf")).values()) {
      if (Files.isDirectory(puzzle)) {
        for (String child : Disk.list(puzzle).keySet()) {
          names.add(Normalizer.normalize(child.replaceFirst("\\.java$", ""), Normalizer.Form.NFC));
        }
      }
    }
    String folded = fold(golfer.name());
    names.removeIf(name -> !fold(name).equals(folded));
    return names;
  }

  /** Equal for any names that {@link String#equalsIgnoreCase} equates, or that look the same. */
  private static String fold(String name) {
    StringBuilder folded = new StringBuilder();
    Normalizer.normalize(name.strip(), Normalizer.Form.NFKC)
        .codePoints()
        .forEach(c -> folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(c))));
    // A page shows a run of spaces as one.
    return CharMatcher.is(' ').collapseFrom(folded.toString().toUpperCase(Locale.ROOT), ' ');
  }

  private static String hash(String password) {
    return BCrypt.with(LONG_PASSWORDS).hashToString(BCRYPT_COST, password.toCharArray());
  }

  private static String digest(String secret) {
    return Hashing.sha256().hashString(secret, UTF_8).toString();
  }
}
