package dev.birdie.web.account;

import com.google.common.collect.Iterables;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.entries.Golfer;
import dev.birdie.source.UsageException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** A course's accounts: who has which name, who hosts, and whose challenges hit. */
public final class Accounts {
  private static final List<String> TABLES_BY_NAME =
      List.of("credential", "hit", "draft", "account");

  /** A case that a golfer's challenge added. */
  public record Hit(String puzzle, String golfer, String found) {}

  private final Course course;
  private final Jdbi jdbi;

  public Accounts(Course course) {
    this.course = course;
    jdbi = Database.open(course.stateDir().resolve("accounts.db"));
  }

  public Credentials credentials() {
    return new Credentials(this, jdbi);
  }

  public SavedDrafts drafts() {
    return new SavedDrafts(jdbi);
  }

  public SiteSettings settings() {
    return new SiteSettings(jdbi);
  }

  public void signUp(Golfer golfer, String password) {
    String hash = Credentials.hash(password);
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
  int update(String statement, @Nullable Object... arguments) {
    return jdbi.withHandle(handle -> handle.execute(statement, arguments));
  }

  Optional<String> text(String query, Object... arguments) {
    return jdbi.withHandle(handle -> handle.select(query, arguments).mapTo(String.class).findOne());
  }

  private Set<String> namesakesWithEntries(Golfer golfer) {
    return Entries.everyIn(course.root()).stream()
        .flatMap(Entries::namesInUse)
        .map(Golfer::name)
        .filter(golfer::answersTo)
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
