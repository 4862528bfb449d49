package dev.birdie.rank;

import dev.birdie.bench.Timing;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.source.Form;
import java.util.Optional;

/**
 * A stored entry, and how it fares.
 *
 * @param timing present once it has been timed
 */
public record JudgedEntry(
    StoredEntry entry,
    ShortScorecard card,
    Optional<Exclusion> exclusion,
    Optional<Timing> timing) {
  public JudgedEntry(StoredEntry entry, ShortScorecard card, Optional<Exclusion> exclusion) {
    this(entry, card, exclusion, Optional.empty());
  }

  public JudgedEntry timed(Timing measured) {
    return new JudgedEntry(entry, card, exclusion, Optional.of(measured));
  }

  public boolean isExcludedAs(Exclusion why) {
    return exclusion.equals(Optional.of(why));
  }

  /** Whether it is for its golfer and the host alone to see. */
  public boolean isHidden() {
    return exclusion.filter(Exclusion::hides).isPresent();
  }

  /** Whether it may stand on a leaderboard, which may be for one form only. */
  public boolean canRank(Optional<Form> form) {
    return card.passes() && exclusion.isEmpty() && (form.isEmpty() || form.equals(card.form()));
  }
}
