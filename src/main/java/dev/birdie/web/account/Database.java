package dev.birdie.web.account;

import com.google.common.base.Throwables;
import dev.birdie.source.BrokenCourseException;
import java.nio.file.Path;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** Opens the accounts' file and brings its schema up to date. It is no cache, so is never reset. */
final class Database {
  private static final int BUSY_MILLIS = 10_000;

  /** The script at index n takes the schema from version n to n + 1; only ever add to the end. */
  private static final List<String> MIGRATIONS =
      List.of(
          """
          CREATE TABLE account (
            name TEXT PRIMARY KEY, folded TEXT NOT NULL UNIQUE, password TEXT);
          CREATE TABLE credential (
            hash TEXT PRIMARY KEY, name TEXT NOT NULL REFERENCES account,
            kind TEXT NOT NULL, expires INT NOT NULL);
          CREATE INDEX credential_by_name ON credential (name, kind);
          CREATE TABLE hit (
            puzzle TEXT NOT NULL, name TEXT NOT NULL REFERENCES account, found TEXT NOT NULL);
          """,
          """
          ALTER TABLE account ADD COLUMN is_host INT NOT NULL DEFAULT 0;
          ALTER TABLE account ADD COLUMN tag TEXT;
          UPDATE account SET tag = hex(randomblob(8));
          ALTER TABLE credential ADD COLUMN made INT;
          CREATE TABLE draft (
            id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL REFERENCES account,
            puzzle TEXT NOT NULL, revision INT NOT NULL, saved INT NOT NULL,
            source BLOB NOT NULL, declared TEXT NOT NULL);
          CREATE INDEX draft_by_name ON draft (name, puzzle);
          CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL);
          """);

  private Database() {}

  static Jdbi open(Path file) {
    Secrets.createOnce(file, "");
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(BUSY_MILLIS);
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
    config.enforceForeignKeys(true);
    SQLiteDataSource source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + file.toUri());

    Jdbi jdbi = Jdbi.create(source);
    try {
      jdbi.useTransaction(handle -> migrate(handle, file));
    } catch (JdbiException e) {
      throw new BrokenCourseException(
          "%s cannot be opened: %s. Check its permissions, or restore it from a backup."
              .formatted(file, Throwables.getRootCause(e).getMessage()),
          e);
    }
    return jdbi;
  }

  private static void migrate(Handle handle, Path file) {
    int version = handle.select("PRAGMA user_version").mapTo(Integer.class).one();
    if (version > MIGRATIONS.size()) {
      throw new BrokenCourseException(
          file + " has schema version " + version + ", from a newer Birdie. Use that one.");
    }
    for (; version < MIGRATIONS.size(); version++) {
      handle.createScript(MIGRATIONS.get(version)).executeAsSeparateStatements();
      handle.execute("PRAGMA user_version = " + (version + 1));
    }
  }
}
