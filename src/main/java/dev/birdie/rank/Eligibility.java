package dev.birdie.rank;

import dev.birdie.course.Course;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.round.Bans;
import dev.birdie.course.round.EntryTable;
import dev.birdie.course.round.Exposures;
import dev.birdie.course.settings.Round;
import java.time.Instant;
import java.util.Optional;

/** All but the cases that decides which of a puzzle's entries are ranked, at one moment. */
public record Eligibility(
    Round round,
    boolean isOver,
    Exposures exposures,
    Bans.Banned banned,
    EntryTable<Instant> removed) {
  public static Eligibility of(Course course, String puzzle) {
    Round round = course.round();
    return new Eligibility(
        round,
        round.hasEnded(Instant.now()),
        Exposures.of(course, round),
        new Bans(course).all(),
        Moderator.removals(course, puzzle).read());
  }

  public Optional<Exclusion> exclusionOf(StoredEntry entry) {
    if (banned.has(entry.golfer())) {
      return Optional.of(Exclusion.BANNED);
    }
    if (removed.get(entry).isPresent()) {
      return Optional.of(Exclusion.REMOVED);
    }
    return untimeliness(entry);
  }

  /** What its date alone excludes it as. */
  Optional<Exclusion> untimeliness(StoredEntry entry) {
    if (round.hasEnded(entry.submitted())) {
      return Optional.of(Exclusion.LATE);
    }
    return Optional.of(Exclusion.EXPOSED).filter(exposed -> exposures.cover(entry.submitted()));
  }
}
