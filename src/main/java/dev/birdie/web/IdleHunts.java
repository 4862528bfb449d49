package dev.birdie.web;

import com.google.common.collect.Comparators;
import dev.birdie.course.TestCase;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.engine.Cache;
import dev.birdie.engine.Engine;
import dev.birdie.hunt.Hunt;
import dev.birdie.hunt.HuntedEntry;
import dev.birdie.job.Progress;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.web.page.PuzzleView;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Hunts each new leader while no golfer needs the judge. What it finds counts as a challenge. */
record IdleHunts(Services services) {
  /** How long an entry has been hunted, since golfers may interrupt that many times. */
  record HuntedFor(long millis) {}

  /** Hunts one leader that is still due some time, if there is one. */
  void step() {
    if (!services.queue().isIdle() || services.course().isOver()) {
      return;
    }
    for (LivePuzzle puzzle : services.live().published()) {
      PuzzleView view = puzzle.view();
      if (view.freshness() == PuzzleView.Freshness.CURRENT
          && view.leader().isPresent()
          && hunt(puzzle, view.leader().get().entry())) {
        return;
      }
    }
  }

  /** Returns whether there was any hunting to do. */
  private boolean hunt(LivePuzzle puzzle, StoredEntry leader) {
    Judge judge = puzzle.judge();
    Engine engine = services.workspace().engine();
    Entry entry = Entry.of(leader);
    Cache.Section<HuntedFor> known =
        engine
            .cache()
            .section(
                HuntedFor.class,
                judge.puzzle().directory().toUri().toString(),
                judge.rulesFingerprint());
    Duration whole = services.hosting().huntTime();
    Duration spent = Duration.ofMillis(known.get(entry.key()).map(HuntedFor::millis).orElse(0L));
    if (spent.compareTo(whole) >= 0
        || !GolferActions.hasOpenCases(judge)
        || Hunt.obstacle(judge.puzzle()).isPresent()) {
      return false;
    }
    long start = System.nanoTime();
    Duration total = whole;
    try {
      Challenges challenges = new Challenges(services);
      Optional<List<TestCase>> hits =
          services
              .queue()
              .whenIdle(
                  () -> {
                    long seed = ThreadLocalRandom.current().nextLong();
                    List<TestCase> found =
                        HuntedEntry.of(
                                judge.withoutSecrets(engine),
                                entry,
                                whole.minus(spent),
                                seed,
                                Progress.SILENT)
                            .cases();
                    return challenges.counts(judge, entry, found) ? found : List.of();
                  });
      // Saved on this thread, which no golfer's job interrupts.
      boolean isDone =
          hits.isPresent()
              && (hits.get().isEmpty() || challenges.adopt(puzzle, judge, leader, hits.get()));
      // One that was cut short keeps some time, or a find that it had made could be lost.
      total =
          isDone
              ? whole
              : Comparators.min(spent.plusNanos(System.nanoTime() - start), whole.dividedBy(2));
    } finally {
      known.put(entry.key(), new HuntedFor(total.toMillis()));
    }
    return true;
  }
}
