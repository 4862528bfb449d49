package dev.birdie.web.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;

/** What golfers have in their editors, so that it follows them to another browser. */
public final class SavedDrafts {
  public static final int MOST_FOR_A_PUZZLE = 20;
  private static final int PREVIEW_BYTES = 200;
  private static final String OWN =
      " FROM draft WHERE name = (SELECT name FROM account WHERE tag = ?) AND puzzle = ?";

  private final Jdbi jdbi;

  /**
   * A text, and what is declared about it as a query string. One that was never saved has the id 0.
   */
  public record SavedDraft(long id, long revision, String source, String declared) {}

  /** The start of a draft. */
  public record DraftListing(long id, Instant saved, String start, int bytes) {}

  SavedDrafts(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** The newest first. */
  public List<DraftListing> list(Account account, String puzzle) {
    return jdbi.withHandle(
        handle ->
            handle
                .select(
                    "SELECT id, saved, substr(source, 1, ?), length(source)"
                        + OWN
                        + " ORDER BY saved DESC, id DESC",
                    PREVIEW_BYTES,
                    account.tag(),
                    puzzle)
                .map(
                    (row, context) ->
                        new DraftListing(
                            row.getLong(1),
                            Instant.ofEpochMilli(row.getLong(2)),
                            new String(row.getBytes(3), UTF_8),
                            row.getInt(4)))
                .list());
  }

  /** The draft with this id, or else the newest. */
  public Optional<SavedDraft> get(Account account, String puzzle, long id) {
    return first(" ORDER BY id = ? DESC, saved DESC, id DESC", account.tag(), puzzle, id);
  }

  /**
   * Saves an edit of the draft with that id and revision. If another tab has changed that since,
   * the edit becomes a draft of its own, so neither text is lost. An empty text is not kept, nor is
   * any text for an account that is removed.
   */
  public Optional<SavedDraft> save(Account account, String puzzle, SavedDraft edit) {
    String tag = account.tag();
    byte[] source = edit.source.getBytes(UTF_8);
    long now = Instant.now().toEpochMilli();
    String edited = OWN + " AND id = ? AND revision = ?";
    return jdbi.inTransaction(
        handle -> {
          if (source.length == 0) {
            handle.execute("DELETE" + edited, tag, puzzle, edit.id, edit.revision);
            return Optional.of(new SavedDraft(0, 0, "", edit.declared));
          }
          int changed =
              handle.execute(
                  "UPDATE draft SET revision = revision + 1, saved = ?, source = ?, declared = ? WHERE id IN (SELECT id"
                      + edited
                      + ")",
                  now,
                  source,
                  edit.declared,
                  tag,
                  puzzle,
                  edit.id,
                  edit.revision);
          if (changed == 1) {
            return Optional.of(
                new SavedDraft(edit.id, edit.revision + 1, edit.source, edit.declared));
          }
          String same = " AND source = ? AND declared = ?";
          if (handle.execute(
                  "UPDATE draft SET saved = ? WHERE id IN (SELECT id" + OWN + same + ")",
                  now,
                  tag,
                  puzzle,
                  source,
                  edit.declared)
              == 0) {
            handle.execute(
                "DELETE FROM draft WHERE id IN (SELECT id"
                    + OWN
                    + " ORDER BY saved DESC, id DESC LIMIT -1 OFFSET ?)",
                tag,
                puzzle,
                MOST_FOR_A_PUZZLE - 1);
            handle.execute(
                "INSERT INTO draft SELECT NULL,name,?,1,?,?,? FROM account WHERE tag = ?",
                puzzle,
                now,
                source,
                edit.declared,
                tag);
          }
          return first(same, tag, puzzle, source, edit.declared);
        });
  }

  public void discard(Account account, String puzzle, long id) {
    jdbi.useHandle(
        handle -> handle.execute("DELETE" + OWN + " AND id = ?", account.tag(), puzzle, id));
  }

  private Optional<SavedDraft> first(String clause, Object... arguments) {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT id, revision, source, declared" + OWN + clause, arguments)
                .map(
                    (row, context) ->
                        new SavedDraft(
                            row.getLong(1),
                            row.getLong(2),
                            new String(row.getBytes(3), UTF_8),
                            row.getString(4)))
                .findFirst());
  }
}
