package dev.birdie.rank;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.common.hash.Hashing;
import dev.birdie.course.Course;
import dev.birdie.course.Puzzle;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.round.EntryTable;
import dev.birdie.course.round.Ledger;
import dev.birdie.course.settings.Declarations;
import dev.birdie.files.AtomicFile;
import dev.birdie.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * The record of how a puzzle's entries fared by the end of a round. Once it is final, its verdicts
 * stand in every copy of the course, whatever becomes of the cases.
 *
 * <p>A copy that lacks the host's salt or secret cases could judge otherwise, so it never writes
 * the record. A served course keeps it up during the round, for such a copy to go by even if the
 * host's own is never ranked after the end.
 */
public final class RoundResult {
  private static final Sheet BLANK = new Sheet(Instant.EPOCH, false, "", false, EntryTable.empty());

  private final Course course;
  private final Puzzle puzzle;
  private final Eligibility rules;
  private final Instant end;
  private final String salt;
  private final Sheet kept;

  /**
   * The file's content.
   *
   * @param salt a digest of the salt that the entries were judged under, or empty
   */
  record Sheet(
      Instant end,
      boolean isFinal,
      String salt,
      boolean hasSecretCases,
      EntryTable<ResultRow> entries) {
    Sheet with(EntryTable<ResultRow> other) {
      return new Sheet(end, isFinal, salt, hasSecretCases, other);
    }
  }

  /** An entry that was made in time; it has no card while it could not be judged. */
  record ResultRow(String digest, Instant submitted, Optional<ShortScorecard> card) {}

  /** A round whose end was removed records nothing, but keeps the texts of its old result. */
  RoundResult(Course course, Puzzle puzzle, Eligibility rules) {
    this.course = course;
    this.puzzle = puzzle;
    this.rules = rules;
    end = rules.round().end().orElse(Instant.MAX);
    salt = saltOf(course);
    kept = ledger(course, puzzle.name()).read();
  }

  static Ledger<Sheet> ledger(Course course, String puzzle) {
    return Ledger.of(course, puzzle + "/result", new TypeReference<Sheet>() {}, BLANK);
  }

  public static Path fileOf(Course course, String puzzle) {
    return ledger(course, puzzle).file();
  }

  /** Has the next ranking record the result anew, from this copy as it is now. */
  static void reopen(Course course, String puzzle) {
    ledger(course, puzzle)
        .update(old -> new Sheet(old.end, false, saltOf(course), false, old.entries));
  }

  /**
   * The entries with their recorded dates, and the recorded text of any that has been edited since.
   * Once the end is moved, only an edit that could be ranked replaces that text.
   */
  List<StoredEntry> entries(List<StoredEntry> stored) {
    List<StoredEntry> all = new ArrayList<>();
    for (StoredEntry entry : stored) {
      ResultRow row =
          isForThisEnd() || rules.untimeliness(entry).isPresent()
              ? kept.entries.get(entry).orElse(null)
              : null;
      boolean isSame = row != null && row.digest.equals(entry.digest());
      if (row != null && !isSame && Files.exists(copyOf(entry, row.digest))) {
        all.add(
            new StoredEntry(
                entry.golfer(), Ledger.confined(course, copyOf(entry, row.digest)), row.submitted));
      }
      all.add(row != null && isSame ? entry.dated(row.submitted) : entry);
    }
    return all;
  }

  /** The verdict that stands, if this copy is not to give its own. */
  Optional<ShortScorecard> cardOf(StoredEntry entry) {
    return isForThisEnd() && (kept.isFinal || !isKeeper())
        ? rowOf(entry).flatMap(ResultRow::card)
        : Optional.empty();
  }

  /** Whether the result is final, and was recorded without it. */
  boolean lacks(StoredEntry entry) {
    return isForThisEnd() && kept.isFinal && rowOf(entry).isEmpty();
  }

  /**
   * Records a ranking. It is final if the round is over, and then {@code isCurrent} is asked first.
   */
  void record(List<JudgedEntry> judged, BooleanSupplier isCurrent) {
    if (rules.round().end().isEmpty()
        || !isKeeper()
        || (!rules.isOver() && salt.isEmpty() && !puzzle.hasSecretCases())) {
      return;
    }
    // Those who share an unserved course through git would otherwise clash at each submission.
    List<JudgedEntry> inTime =
        judged.stream()
            .filter(each -> rules.isOver() || !salt.isEmpty())
            .filter(each -> rules.untimeliness(each.entry()).isEmpty() && !lacks(each.entry()))
            .toList();
    Map<StoredEntry, ResultRow> rows = new LinkedHashMap<>();
    inTime.forEach(each -> rows.put(each.entry(), rowOf(each.entry(), Optional.of(each.card()))));
    ledger(course, puzzle.name())
        .note(
            old -> {
              boolean isSettled = old.isFinal && old.end.equals(end);
              if (isSettled) {
                return old.equals(kept) ? old.with(old.entries.with(rows)) : old;
              }
              if (!rules.isOver()) {
                return new Sheet(end, false, salt, puzzle.hasSecretCases(), old.entries.with(rows));
              }
              if (!isCurrent.getAsBoolean()) {
                return old;
              }
              rows.forEach(this::keepCopy);
              return new Sheet(
                  end,
                  true,
                  salt,
                  puzzle.hasSecretCases(),
                  EntryTable.<ResultRow>empty().with(rows));
            });
  }

  /** Adds an entry that arrived in time, though it may have been judged after the end. */
  void admit(StoredEntry entry, Optional<ShortScorecard> card) {
    if (isKeeper()) {
      ledger(course, puzzle.name())
          .update(
              old ->
                  old.end.equals(end) && (old.isFinal || !salt.isEmpty())
                      ? old.with(old.entries.with(Map.of(entry, rowOf(entry, card))))
                      : old);
    }
  }

  /** What keeps the result of a round that is over from being final, if anything does. */
  Optional<String> whyNotFinal() {
    if (!rules.isOver() || (isForThisEnd() && kept.isFinal)) {
      return Optional.empty();
    }
    return Optional.of(
        isKeeper()
            ? "The result is not recorded, so it can still change. Check that the course can be written, and rank it again."
            : "This copy lacks the salt or the secret cases that the round was judged with, so it goes by the last verdicts on record. Rank the host's copy to make the result final, or run `birdie host rerank "
                + puzzle.name()
                + "` to judge it here.");
  }

  private boolean isForThisEnd() {
    return rules.isOver() && kept.end.equals(end);
  }

  /**
   * Whether this copy judges as the round was judged. One that is served in mid-round takes over.
   */
  private boolean isKeeper() {
    if (!salt.isEmpty() && (salt.equals(kept.salt) || !rules.isOver())) {
      return true;
    }
    return kept.salt.isEmpty() && (puzzle.hasSecretCases() || !kept.hasSecretCases);
  }

  private Optional<ResultRow> rowOf(StoredEntry entry) {
    return kept.entries
        .get(entry)
        .filter(
            row -> row.submitted.equals(entry.submitted()) && row.digest.equals(entry.digest()));
  }

  private static ResultRow rowOf(StoredEntry entry, Optional<ShortScorecard> card) {
    return new ResultRow(
        entry.digest(),
        entry.submitted(),
        card.filter(each -> !each.undecided()).map(ShortScorecard::withoutMiss));
  }

  private Path copyOf(StoredEntry entry, String digest) {
    return Ledger.folderOf(course)
        .resolve(puzzle.name())
        .resolve(digest.replaceAll("\\W", ""))
        .resolve(entry.ownName());
  }

  /** A dropped-in entry is improved in place, which must not cost its golfer the ranked one. */
  private void keepCopy(StoredEntry entry, ResultRow row) {
    Path copy = copyOf(entry, row.digest);
    if (row.card.filter(ShortScorecard::passes).isPresent()
        && course.entries(puzzle.name()).isDroppedIn(entry)
        && Files.notExists(copy)) {
      try {
        Ledger.makeFolders(course, Disk.parent(copy));
        if (!entry.declarations().equals(Declarations.NONE)) {
          AtomicFile.write(
              Declarations.fileBeside(copy), entry.declarations().toToml().getBytes(UTF_8));
        }
        AtomicFile.write(copy, entry.text().text().getBytes(UTF_8));
      } catch (IOException readOnly) {
        // The result cannot be written either, and is reported as not final.
      }
    }
  }

  private static String saltOf(Course course) {
    String salt = course.seedSalt();
    return salt.isEmpty()
        ? ""
        : Hashing.sha512().hashString(salt, UTF_8).toString().substring(0, 16);
  }
}
