package dev.birdie.rank;

import dev.birdie.judge.Verdict;
import dev.birdie.source.Form;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;

/**
 * Assessments by puzzle, judge's fingerprint and entry key. It only saves time: a file that is
 * corrupt is replaced, and one that cannot be written is done without.
 */
final class VerdictCache {
  private static final int BUSY_MILLIS = 10_000;

  private static final String SCHEMA =
      """
      CREATE TABLE IF NOT EXISTS assessment (
        puzzle TEXT, context TEXT, entry TEXT,
        verdict TEXT NOT NULL, bytes INT, chars INT, form TEXT, millis INT, summary TEXT NOT NULL,
        PRIMARY KEY (puzzle, context, entry)) WITHOUT ROWID""";

  private final Path file;
  private final Jdbi jdbi;

  VerdictCache(Path file) {
    this.file = file;
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(BUSY_MILLIS);
    config.setSynchronous(SQLiteConfig.SynchronousMode.OFF);
    config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
    SQLiteDataSource source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + file.toUri());
    SqliteLibrary.install();
    jdbi = Jdbi.create(source);
  }

  Map<String, Assessment> load(String puzzle, String context) {
    Map<String, Assessment> known = new HashMap<>();
    if (Files.exists(file)) {
      use(
          handle ->
              handle
                  .select(
                      "SELECT entry, verdict, bytes, chars, form, millis, summary FROM assessment"
                          + " WHERE puzzle = ? AND context = ?",
                      puzzle,
                      context)
                  .map((row, statement) -> Map.entry(row.getString(1), assessment(row)))
                  .forEach(each -> known.put(each.getKey(), each.getValue())));
    }
    return known;
  }

  /** Also forgets what was stored for the puzzle as it used to be. */
  void store(String puzzle, String context, Map<String, Assessment> assessments) {
    use(
        handle ->
            handle.useTransaction(
                transaction -> {
                  handle.execute(
                      "DELETE FROM assessment WHERE puzzle = ? AND context <> ?", puzzle, context);
                  PreparedBatch batch =
                      handle.prepareBatch("REPLACE INTO assessment VALUES (?,?,?,?,?,?,?,?,?)");
                  assessments.forEach(
                      (entry, each) ->
                          batch.add(
                              puzzle,
                              context,
                              entry,
                              each.verdict().name(),
                              each.bytes(),
                              each.chars(),
                              each.form().map(Form::name).orElse(""),
                              each.millis(),
                              each.summary()));
                  batch.execute();
                }));
  }

  private static Assessment assessment(ResultSet row) throws SQLException {
    return new Assessment(
        Verdict.valueOf(row.getString(2)),
        row.getInt(3),
        row.getInt(4),
        Optional.of(row.getString(5)).filter(form -> !form.isEmpty()).map(Form::valueOf),
        row.getLong(6),
        row.getString(7),
        false);
  }

  private void use(Consumer<Handle> work) {
    try {
      Files.createDirectories(file.getParent());
      jdbi.useHandle(
          handle -> {
            handle.execute(SCHEMA);
            work.accept(handle);
          });
    } catch (JdbiException | IllegalArgumentException e) {
      if (!isBusy(e)) {
        discard();
      }
    } catch (IOException readOnly) {
      // The next command judges them again.
    }
  }

  private static boolean isBusy(RuntimeException failure) {
    return failure.getCause() instanceof SQLException cause
        && cause.getErrorCode() == SQLiteErrorCode.SQLITE_BUSY.code;
  }

  private void discard() {
    try {
      for (String suffix : List.of("-journal", "")) {
        Files.deleteIfExists(file.resolveSibling(file.getFileName() + suffix));
      }
    } catch (IOException readOnly) {
      // It is passed over each time instead.
    }
  }
}
