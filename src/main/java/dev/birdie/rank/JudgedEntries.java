package dev.birdie.rank;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Round;
import dev.birdie.engine.Cache;
import dev.birdie.job.Progress;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.workspace.Workspace;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One puzzle's stored entries, and the verdicts of one judge on them. */
public final class JudgedEntries {
  private final Cache cache;
  private final Course course;
  private final Judge judge;
  private final Entries entries;
  private final CachedVerdicts verdicts;

  /**
   * The verdict on a submitted entry, and where it was stored if it passed.
   *
   * @param board the ranking that followed, once it is known
   */
  public record Submission(
      Scorecard scorecard,
      Optional<StoredEntry> stored,
      boolean late,
      Optional<Leaderboard> board) {
    public Optional<JudgedEntry> judged() {
      return stored.map(entry -> new JudgedEntry(entry, ShortScorecard.of(scorecard), late));
    }

    /** Asks for the ranking only if the entry was stored. */
    public Submission ranked(Supplier<Optional<Leaderboard>> ranking) {
      return new Submission(scorecard, stored, late, stored.flatMap(entry -> ranking.get()));
    }

    /** The golfer's place, which an earlier entry may hold. */
    public Optional<Standing> standing() {
      return stored.flatMap(entry -> board.flatMap(ranks -> ranks.standingOf(entry.golfer())));
    }
  }

  public JudgedEntries(Workspace workspace, Course course, Judge judge) {
    this.course = course;
    this.judge = judge;
    cache = workspace.engine().cache();
    entries = course.entries(judge.puzzle().name());
    verdicts = new CachedVerdicts(workspace, judge);
  }

  /** Every stored entry, judged now unless the cache knows it. */
  public List<JudgedEntry> all(Progress progress) {
    Round round = course.round();
    List<StoredEntry> stored = entries.all();
    List<Path> files = stored.stream().map(StoredEntry::file).toList();
    Consumer<Leaderboard> note = CourseBest.noting(cache, entries, files);
    List<ShortScorecard> cards = verdicts.of(files, progress);
    List<JudgedEntry> all = new ArrayList<>();
    for (int i = 0; i < stored.size(); i++) {
      StoredEntry entry = stored.get(i);
      all.add(new JudgedEntry(entry, cards.get(i), round.hasEnded(entry.submitted())));
    }
    note.accept(Leaderboard.of(all));
    return all;
  }

  /**
   * Judges an entry, and stores it only if it passes. It is dated by its arrival, so that time
   * spent in a queue cannot make it late.
   */
  public Submission submit(Golfer golfer, Entry entry, Instant received) {
    Round round = course.round();
    return store(golfer, entry, judge.judgeThoroughly(entry), received, round);
  }

  /** As {@link #submit}, for an entry that this judge has just given its thorough verdict. */
  public Submission store(
      Golfer golfer, Entry entry, Scorecard card, Instant received, Round round) {
    if (!card.passes()) {
      return new Submission(card, Optional.empty(), false, Optional.empty());
    }
    Declarations declared = entry.declarations().withJava(card.release());
    StoredEntry stored = entries.submit(golfer, card.text(), declared, received);
    verdicts.remember(new Entry(card.text(), declared), card);
    boolean late = round.hasEnded(stored.submitted());
    return new Submission(card, Optional.of(stored), late, Optional.empty());
  }
}
