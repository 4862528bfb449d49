package dev.birdie.web.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategy;
import com.google.common.hash.Hashing;
import dev.birdie.course.entries.Golfer;
import dev.birdie.source.UsageException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jdbi.v3.core.Jdbi;

/** The ways into an account: passwords, tokens, sessions and reset keys, stored only as hashes. */
public final class Credentials {
  public static final int SHORTEST_PASSWORD = 8;
  private static final int BCRYPT_COST = 10;
  private static final int CREDENTIALS_OF_A_KIND = 20;
  private static final int ID_DIGITS = 8;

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

  private final Accounts accounts;
  private final Jdbi jdbi;

  Credentials(Accounts accounts, Jdbi jdbi) {
    this.accounts = accounts;
    this.jdbi = jdbi;
  }

  /** Returns a new session, if the secret is the account's password or one of its tokens. */
  public Optional<String> signIn(Account account, String secret) {
    return ifAdmitted(account, secret, golfer -> issue(Credential.SESSION, golfer));
  }

  /** The slow check of a password holds up no writer, so it must still be the same afterwards. */
  private <T> Optional<T> ifAdmitted(Account account, String secret, Function<Golfer, T> work) {
    BooleanSupplier isToken =
        () -> holding(Credential.TOKEN, secret.strip()).equals(Optional.of(account));
    Optional<String> matched =
        isToken.getAsBoolean()
            ? Optional.empty()
            : passwordOf(account).filter(hash -> matches(secret, hash));
    return jdbi.inTransaction(
        handle ->
            (matched.isPresent() ? matched.equals(passwordOf(account)) : isToken.getAsBoolean())
                ? accounts.golferOf(account).map(work)
                : Optional.empty());
  }

  private static boolean matches(String password, String hash) {
    return BCrypt.verifyer(BCrypt.Version.VERSION_2A, LONG_PASSWORDS)
        .verify(password.toCharArray(), hash)
        .verified;
  }

  private Optional<String> passwordOf(Account account) {
    return accounts.text("SELECT password FROM account WHERE tag = ?", account.tag());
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
    return holding(kind, secret).flatMap(accounts::golferOf);
  }

  public Optional<Account> holding(Credential kind, String secret) {
    return accounts
        .text(
            "SELECT tag FROM credential JOIN account USING (name)"
                + " WHERE hash = ? AND kind = ? AND expires > ?",
            digest(secret),
            kind,
            Instant.now().getEpochSecond())
        .map(Account::new);
  }

  public void revoke(String secret) {
    accounts.update("DELETE FROM credential WHERE hash = ?", digest(secret));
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
    if (accounts.update(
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
              return accounts.update(
                  "UPDATE account SET password = ? WHERE name = ?", hash, golfer.name());
            })
        .isPresent();
  }

  private void endOtherSessions(Golfer golfer, String session) {
    accounts.update(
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
                accounts.update(
                    "UPDATE account SET password = ? WHERE name = ?", hash, known.name());
              });
          return golfer;
        });
  }

  /** Ends the golfer's sessions and tokens, and forgets their password. */
  public void reset(Golfer golfer) {
    jdbi.useTransaction(
        handle -> {
          handle.execute("DELETE FROM credential WHERE name = ?", golfer.name());
          handle.execute("UPDATE account SET password = NULL WHERE name = ?", golfer.name());
        });
  }

  static String hash(String password) {
    if (password.length() < SHORTEST_PASSWORD) {
      throw new UsageException("A password needs at least " + SHORTEST_PASSWORD + " characters.");
    }
    return BCrypt.with(LONG_PASSWORDS).hashToString(BCRYPT_COST, password.toCharArray());
  }

  private static String digest(String secret) {
    return Hashing.sha256().hashString(secret, UTF_8).toString();
  }
}
