package dev.birdie.rank;

import dev.birdie.bench.Timing;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.source.Form;
import java.util.Optional;

/**
 * A stored entry, and how it fares today.
 *
 * @param late whether it came after the end of the round
 * @param timing present once it has been timed
 */
public record JudgedEntry(
    StoredEntry entry, ShortScorecard card, boolean late, Optional<Timing> timing) {
  public JudgedEntry(StoredEntry entry, ShortScorecard card, boolean late) {
    this(entry, card, late, Optional.empty());
  }

  public JudgedEntry timed(Timing measured) {
    return new JudgedEntry(entry, card, late, Optional.of(measured));
  }

  /** Whether it may stand on a leaderboard, which may be for one form only. */
  public boolean canRank(Optional<Form> form) {
    return card.passes() && !late && (form.isEmpty() || form.equals(card.form()));
  }
}
