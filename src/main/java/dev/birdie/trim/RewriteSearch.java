package dev.birdie.trim;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Change.Odds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Walks downhill through the rewrites. Safe changes are judged in bulk, and bisected if that fails.
 * Gambles are judged singly on all cores, best bets first.
 */
final class RewriteSearch {
  private static final int GAMBLES_AT_ONCE = 8;
  private static final int LARGEST_BATCH = 256;

  private final Trail trail;
  private final QuickCheck quick;
  private final Drafts drafts;

  /** Keys of changes that failed among others, that failed alone, and that may never be made. */
  private final Set<String> doubted = new HashSet<>();

  private final Set<String> failed = new HashSet<>();
  private final Set<String> banned;
  private final Multiset<String> tries = HashMultiset.create();
  private final Multiset<String> wins = HashMultiset.create();

  /** The changes to {@link #studied}, for as many stages as have been needed. */
  private final List<List<Change>> stages = new ArrayList<>();

  private Variant studied;

  RewriteSearch(Trail trail, QuickCheck quick, Drafts drafts, Set<String> banned) {
    this.trail = trail;
    this.quick = quick;
    this.drafts = drafts;
    this.banned = banned;
    studied = trail.best();
  }

  /** Makes safe changes until there are none, or until the deadline. */
  void runSafely(Deadline deadline) {
    boolean more = true;
    while (more && deadline.hasTime()) {
      more = stepSafely(deadline);
    }
  }

  /** Searches until the deadline, and returns whether anything is left to try. */
  boolean run(Deadline deadline) {
    while (deadline.hasTime()) {
      if (!(stepSafely(deadline) || gamble(deadline))) {
        return false;
      }
    }
    return true;
  }

  private boolean stepSafely(Deadline deadline) {
    for (int stage = 0; stage < Change.STAGES; stage++) {
      List<Change> safe = open(stage).filter(this::isTrusted).toList();
      if (!safe.isEmpty()) {
        absorb(Change.compatible(safe, LARGEST_BATCH), deadline);
        return true;
      }
    }
    return false;
  }

  private boolean gamble(Deadline deadline) {
    List<Change> bets =
        open()
            .filter(change -> change.odds() == Odds.SAFE || change.saved() > 0)
            .sorted(Comparator.comparingDouble(change -> -promise(change)))
            .limit(GAMBLES_AT_ONCE)
            .toList();
    List<Boolean> verdicts =
        Job.onAllCores(bets, bet -> deadline.hasTime() && passing(List.of(bet)).isPresent());
    List<Change> winners = new ArrayList<>();
    for (int i = 0; i < bets.size(); i++) {
      Change bet = bets.get(i);
      tries.add(bet.rewrite());
      if (verdicts.get(i)) {
        wins.add(bet.rewrite());
        winners.add(bet);
      } else if (deadline.hasTime()) {
        failed.add(bet.key());
      }
    }
    winners.sort(Comparator.comparingInt(change -> -change.saved()));
    absorb(Change.compatible(winners, LARGEST_BATCH), deadline);
    return !bets.isEmpty();
  }

  /** The bytes that a bet can be expected to save, going by its rewrite's record so far. */
  private double promise(Change bet) {
    double record = (wins.count(bet.rewrite()) + 0.5) / (tries.count(bet.rewrite()) + 2);
    // The more that a bet deletes, the less likely it is to pass.
    return Math.sqrt(bet.saved()) * (bet.odds() == Odds.SAFE ? Math.max(0.5, record) : record);
  }

  private void absorb(List<Change> changes, Deadline deadline) {
    Variant reached = bisect(changes, studied, deadline);
    if (reached != studied) {
      trail.add(reached);
      study(reached);
    }
  }

  /** Returns the text with as many of the changes as pass, on top of those that were accepted. */
  private Variant bisect(List<Change> changes, Variant accepted, Deadline deadline) {
    if (changes.isEmpty() || !deadline.hasTime()) {
      return accepted;
    }
    List<Change> made = accepted == studied ? List.of() : accepted.changes;
    Optional<Variant> all = passing(Stream.concat(made.stream(), changes.stream()).toList());
    if (all.isPresent()) {
      return all.get();
    }
    if (changes.size() == 1) {
      (made.isEmpty() ? failed : doubted).add(changes.get(0).key());
      return accepted;
    }
    Variant half = bisect(changes.subList(0, changes.size() / 2), accepted, deadline);
    return bisect(changes.subList(changes.size() / 2, changes.size()), half, deadline);
  }

  private Optional<Variant> passing(List<Change> changes) {
    return Optional.of(trail.after(studied, changes))
        .filter(next -> next.size <= studied.size)
        .filter(
            next -> studied.path().stream().noneMatch(earlier -> earlier.text.equals(next.text)))
        .filter(quick::passes);
  }

  private void study(Variant variant) {
    studied = variant;
    stages.clear();
  }

  private boolean isTrusted(Change change) {
    return change.odds() == Odds.SAFE && !doubted.contains(change.key());
  }

  private Stream<Change> open() {
    return Stream.iterate(0, stage -> stage + 1).limit(Change.STAGES).flatMap(this::open);
  }

  private Stream<Change> open(int stage) {
    if (!studied.stands()) {
      study(trail.best());
    }
    while (stages.size() <= stage) {
      stages.add(drafts.changes(studied, stages.size()));
    }
    return stages.get(stage).stream()
        .filter(change -> !failed.contains(change.key()) && !banned.contains(change.key()));
  }
}
