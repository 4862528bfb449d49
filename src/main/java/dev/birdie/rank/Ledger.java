package dev.birdie.rank;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Round;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One puzzle's stored entries, and their verdicts. */
public final class Ledger {
  private final Course course;
  private final Judge judge;
  private final Entries entries;
  private final Assessor assessor;

  /** The verdict on a submitted entry, and where it was stored if it passed. */
  public record Submission(Scorecard scorecard, Optional<StoredEntry> stored, boolean late) {
    public Optional<Assessed> assessed() {
      return stored.map(entry -> new Assessed(entry, Assessment.of(scorecard), late));
    }
  }

  public Ledger(Course course, Judge judge, Progress progress) {
    this.course = course;
    this.judge = judge;
    entries = course.entries(judge.puzzle().name());
    assessor = new Assessor(course, judge, progress);
  }

  /** Every stored entry, judged now unless the cache knows it. */
  public List<Assessed> assess() {
    Round round = course.round();
    List<StoredEntry> stored = entries.all();
    List<Path> files = stored.stream().map(StoredEntry::file).toList();
    CourseBest.Stamp stamp = CourseBest.stamp(files);
    List<Assessment> assessments = assessor.assess(files);
    List<Assessed> all = new ArrayList<>();
    for (int i = 0; i < stored.size(); i++) {
      StoredEntry entry = stored.get(i);
      all.add(new Assessed(entry, assessments.get(i), round.hasEnded(entry.submitted())));
    }
    CourseBest.note(course, judge.puzzle().name(), stamp, Leaderboard.of(all));
    return all;
  }

  /** Judges an entry, and stores it only if it passes. */
  public Submission submit(Golfer golfer, Entry entry) {
    return submit(golfer, entry, Instant.now());
  }

  /** Dates the entry by its arrival, so that time spent in a queue cannot make it late. */
  public Submission submit(Golfer golfer, Entry entry, Instant received) {
    Round round = course.round();
    Scorecard card = judge.judge(entry);
    if (!card.passes()) {
      return new Submission(card, Optional.empty(), false);
    }
    Declarations declared = entry.declarations().withJava(card.release());
    StoredEntry stored = entries.submit(golfer, card.text(), declared, received);
    assessor.remember(new Entry(card.text(), declared), card);
    return new Submission(card, Optional.of(stored), round.hasEnded(stored.submitted()));
  }

  Judge judge() {
    return judge;
  }

  Entries entries() {
    return entries;
  }

  Assessor assessor() {
    return assessor;
  }
}
