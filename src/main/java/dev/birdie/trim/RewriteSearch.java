package dev.birdie.trim;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.protocol.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Walks downhill through the rewrites. Safe changes are judged in bulk, and bisected if that fails.
 * Gambles are judged singly on all cores, best bets first. At a dead end it steps sideways.
 */
final class RewriteSearch {
  private static final int GAMBLES_AT_ONCE = 8;
  private static final int LARGEST_BATCH = 256;
  private static final int MOST_SIDEWAYS_STEPS = 24;

  private final Trail trail;
  private final QuickCheck quick;
  private final Drafts drafts;
  private final Target target;

  /** Keys of changes that failed among others, that failed alone, and that may never be made. */
  private final Set<String> doubted = new HashSet<>();

  private final Set<String> failed = new HashSet<>();
  private final Set<String> banned = new HashSet<>();
  private final Multiset<String> tries = HashMultiset.create();
  private final Multiset<String> wins = HashMultiset.create();

  /** The changes to {@link #studied}, for as many stages as have been needed. */
  private final List<List<Change>> stages = new ArrayList<>();

  private String studied = "";

  private int bytesAtLastAmnesty = Integer.MAX_VALUE;

  RewriteSearch(Trail trail, QuickCheck quick, Drafts drafts, Target target) {
    this.trail = trail;
    this.quick = quick;
    this.drafts = drafts;
    this.target = target;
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
      if (!(stepSafely(deadline) || gamble(deadline) || stepSideways() || forgive())) {
        return false;
      }
    }
    return true;
  }

  /** Keeps the search from making changes whose fault the quick check cannot see. */
  void ban(List<Change> suspects) {
    List<Change> risky = suspects.stream().filter(change -> change.odds() != Odds.SAFE).toList();
    (risky.isEmpty() ? suspects : risky).forEach(change -> banned.add(change.key()));
  }

  private boolean stepSafely(Deadline deadline) {
    for (int stage = 0; stage < Change.STAGES; stage++) {
      List<Change> safe = open(stage).filter(this::isTrusted).toList();
      if (!safe.isEmpty()) {
        absorb(compatible(safe), deadline);
        return true;
      }
    }
    return false;
  }

  private boolean gamble(Deadline deadline) {
    List<Change> bets =
        open()
            .filter(change -> change.odds() != Odds.SIDEWAYS || change.saved() > 0)
            .sorted(Comparator.comparingDouble(change -> -promise(change)))
            .limit(GAMBLES_AT_ONCE)
            .toList();
    List<Boolean> verdicts =
        Job.onAllCores(bets, bet -> deadline.hasTime() && passes(List.of(bet)));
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
    absorb(compatible(winners), deadline);
    return !bets.isEmpty();
  }

  private boolean stepSideways() {
    if (trail.stepsSinceGain() >= MOST_SIDEWAYS_STEPS) {
      return false;
    }
    // The hash spreads the steps over the text and the rewrites.
    Optional<Change> step = open().min(Comparator.comparingInt(change -> change.key().hashCode()));
    step.ifPresent(
        change -> {
          failed.add(change.key());
          if (passes(List.of(change))) {
            trail.advance(List.of(change));
          }
        });
    return step.isPresent();
  }

  /** What failed on an earlier text may pass on this one. */
  private boolean forgive() {
    int bytes = Trail.bytes(trail.last());
    if (bytes == bytesAtLastAmnesty) {
      return false;
    }
    bytesAtLastAmnesty = bytes;
    failed.clear();
    return true;
  }

  /** The bytes that a bet can be expected to save, going by its rewrite's record so far. */
  private double promise(Change bet) {
    double record = (wins.count(bet.rewrite()) + 0.5) / (tries.count(bet.rewrite()) + 2);
    // The more that a bet deletes, the less likely it is to pass.
    return Math.sqrt(bet.saved()) * (bet.odds() == Odds.SAFE ? Math.max(0.5, record) : record);
  }

  private void absorb(List<Change> changes, Deadline deadline) {
    List<Change> accepted = new ArrayList<>();
    bisect(changes, accepted, deadline);
    if (!accepted.isEmpty()) {
      trail.advance(accepted);
    }
  }

  private void bisect(List<Change> changes, List<Change> accepted, Deadline deadline) {
    if (changes.isEmpty() || !deadline.hasTime()) {
      return;
    }
    if (passes(Stream.concat(accepted.stream(), changes.stream()).toList())) {
      accepted.addAll(changes);
    } else if (changes.size() == 1) {
      (accepted.isEmpty() ? failed : doubted).add(changes.get(0).key());
    } else {
      bisect(changes.subList(0, changes.size() / 2), accepted, deadline);
      bisect(changes.subList(changes.size() / 2, changes.size()), accepted, deadline);
    }
  }

  private boolean passes(List<Change> changes) {
    String text = Trail.apply(studied, changes);
    return Trail.bytes(text) <= Trail.bytes(studied) && !trail.contains(text) && quick.passes(text);
  }

  private boolean isTrusted(Change change) {
    return change.odds() == Odds.SAFE && !doubted.contains(change.key());
  }

  private static List<Change> compatible(List<Change> changes) {
    List<Change> chosen = new ArrayList<>();
    for (Change change : changes) {
      if (chosen.size() < LARGEST_BATCH && chosen.stream().noneMatch(change::clashesWith)) {
        chosen.add(change);
      }
    }
    return chosen;
  }

  private Stream<Change> open() {
    return Stream.iterate(0, stage -> stage + 1).limit(Change.STAGES).flatMap(this::open);
  }

  private Stream<Change> open(int stage) {
    if (!studied.equals(trail.last())) {
      studied = trail.last();
      stages.clear();
    }
    while (stages.size() <= stage) {
      stages.add(drafts.changes(studied, target, stages.size()));
    }
    return stages.get(stage).stream()
        .filter(change -> !failed.contains(change.key()) && !banned.contains(change.key()));
  }
}
