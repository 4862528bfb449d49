package dev.birdie.course.round;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.common.collect.Comparators;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.settings.Round;
import dev.birdie.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps the date that a dropped-in entry first had, since a commit or a copy would give it another.
 */
public record RecordedDates(Course course, String puzzle) {
  /** The date of an entry for as long as its text has this digest. */
  public record Dated(String digest, Instant submitted) {}

  public Ledger<EntryTable<Dated>> ledger() {
    return Ledger.of(
        course, puzzle + "/dates", new TypeReference<EntryTable<Dated>>() {}, EntryTable.empty());
  }

  /**
   * Every entry, with its recorded date if it has one. A round that has an end, or had one pass,
   * records the others.
   */
  public List<StoredEntry> all(Round round, Exposures exposures) {
    boolean records = exposures.knowAnEnd();
    Entries entries = course.entries(puzzle);
    EntryTable<Dated> known = ledger().read();
    Map<StoredEntry, Dated> unknown = new HashMap<>();
    List<StoredEntry> all = new ArrayList<>();
    for (StoredEntry entry : entries.all()) {
      if (!entries.isDroppedIn(entry) || (!records && known.get(entry).isEmpty())) {
        all.add(entry);
        continue;
      }
      String digest = entry.digest();
      Optional<Dated> kept = known.get(entry).filter(dated -> dated.digest().equals(digest));
      Dated dated = kept.orElseGet(() -> new Dated(digest, firstDate(entry, round, exposures)));
      if (kept.isEmpty() && records) {
        unknown.put(entry, dated);
      }
      all.add(entry.dated(dated.submitted()));
    }
    if (!unknown.isEmpty()) {
      ledger().note(table -> table.with(unknown));
    }
    return all;
  }

  /** Records the dates of a golfer's entries before they are moved, which git would date anew. */
  public void pin(Golfer golfer) {
    Entries entries = course.entries(puzzle);
    Map<StoredEntry, Dated> own = new HashMap<>();
    Round round = course.round();
    all(round, Exposures.of(course, round)).stream()
        .filter(entry -> entry.golfer().equals(golfer) && entries.isDroppedIn(entry))
        .forEach(entry -> own.put(entry, new Dated(entry.digest(), entry.submitted())));
    ledger().update(table -> table.with(own));
  }

  /**
   * A commit neither makes a file late, nor hides that it was saved while the entries were public.
   */
  private static Instant firstDate(StoredEntry entry, Round round, Exposures exposures) {
    try {
      return round.hasEnded(entry.submitted()) || exposures.beganBy(entry.submitted())
          ? Comparators.min(entry.submitted(), Files.getLastModifiedTime(entry.file()).toInstant())
          : entry.submitted();
    } catch (IOException e) {
      throw Disk.cannotRead(entry.file(), e);
    }
  }
}
