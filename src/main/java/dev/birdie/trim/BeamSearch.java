package dev.birdie.trim;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.util.concurrent.AtomicLongMap;
import dev.birdie.course.TestCase;
import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import dev.birdie.source.Lexer;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Prospects;
import dev.birdie.worker.protocol.Prospects.Move;
import dev.birdie.worker.protocol.Prospects.Quest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Goes on where {@link RewriteSearch} ends, on all cores. It shares its time among three kinds of
 * work, and trusts the screen for all but a text that is the shortest yet or that changes form.
 */
final class BeamSearch {
  private static final Duration STEPS_TIME = Duration.ofMillis(60);
  private static final Duration PAIRS_TIME = Duration.ofMillis(250);
  private static final Duration IDIOMS_TIME = Duration.ofSeconds(2);
  private static final int SCREENED_CASES = 200;
  private static final int RECORDED_CASES = 3000;

  /** How far behind the best a text may be, and still get the dearer kinds of work. */
  private static final int FURTHEST_BEHIND = 30;

  /** A kind of work, and its share of the time. */
  private enum Chore {
    STEPS(6),
    FORMULAS(4),
    PAIRS(1);

    final double share;

    Chore(double share) {
      this.share = share;
    }
  }

  private final Trail trail;
  private final QuickCheck quick;
  private final Drafts drafts;
  private final Set<String> banned;
  private final int patience;
  private final Beam beam = new Beam();
  private final Formulas formulas = new Formulas();
  private final Set<String> failed = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean knowsIdioms = new AtomicBoolean();
  private final AtomicLong seeds = new AtomicLong();
  private final AtomicInteger busy = new AtomicInteger();
  private final AtomicInteger barren = new AtomicInteger();
  private final AtomicLongMap<Chore> spentNanos = AtomicLongMap.create();

  /** The texts that have been gone on from and can be interpreted, and their dearer tries. */
  private final List<Beam.Lead> explored = new ArrayList<>();

  private final Multiset<Object> paired = HashMultiset.create();
  private final Multiset<Object> recorded = HashMultiset.create();

  /**
   * It gives up after so many tries without a gain; the keys of {@code banned} changes may grow.
   */
  BeamSearch(Trail trail, QuickCheck quick, Drafts drafts, Set<String> banned, int patience) {
    this.trail = trail;
    this.quick = quick;
    this.drafts = drafts;
    this.banned = banned;
    this.patience = patience;
  }

  boolean canScreen(Variant variant) {
    return drafts
        .explore(variant, Quest.PAIRS, quick.sample(SCREENED_CASES), Duration.ZERO, 0)
        .isInterpreted();
  }

  /** Searches until the deadline, and returns whether anything is left to try. */
  boolean run(Deadline deadline) {
    trail.standing().stream()
        .filter(each -> each.text.equals(Lexer.squeeze(each.text)))
        .forEach(each -> beam.add(each, true, null));
    Job.onAllCores(IntStream.range(0, Job.CORES).boxed().toList(), core -> work(deadline));
    return !deadline.hasTime();
  }

  /** Takes account of a counterexample. */
  void rethink() {
    beam.forget();
    formulas.forget();
    barren.set(0);
    synchronized (explored) {
      recorded.clear();
    }
  }

  private boolean work(Deadline deadline) {
    while (deadline.hasTime() && barren.incrementAndGet() <= patience) {
      busy.incrementAndGet();
      // While texts are getting shorter, the dearer work would be spent on one that is soon gone.
      boolean isGaining = beam.isGaining(trail.best().size);
      boolean worked =
          isGaining && step()
              || Stream.of(Chore.values())
                  .sorted(Comparator.comparingDouble(chore -> spentNanos.get(chore) / chore.share))
                  .anyMatch(chore -> perform(chore, deadline));
      if (busy.decrementAndGet() == 0 && !worked) {
        break;
      }
      if (!worked) {
        // Another core's work may yet give this one some.
        barren.decrementAndGet();
        LockSupport.parkNanos(STEPS_TIME.toNanos() / 4);
      }
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
    }
    return true;
  }

  private boolean perform(Chore chore, Deadline deadline) {
    long start = System.nanoTime();
    boolean worked =
        switch (chore) {
          case STEPS -> step();
          case FORMULAS -> seekFormula(deadline);
          case PAIRS -> seekPairs();
        };
    spentNanos.addAndGet(chore, System.nanoTime() - start);
    return worked;
  }

  private boolean step() {
    Beam.Lead lead = beam.next(trail.best().size).orElse(null);
    if (lead == null || !admit(lead)) {
      return lead != null;
    }
    if (explore(lead, Quest.STEPS, STEPS_TIME).isInterpreted()) {
      synchronized (explored) {
        explored.add(lead);
      }
      if (knowsIdioms.compareAndSet(false, true)) {
        explore(lead, Quest.IDIOMS, IDIOMS_TIME);
      }
    }
    return true;
  }

  private boolean admit(Beam.Lead lead) {
    Variant variant = lead.variant();
    boolean isRecord = variant.size < trail.best().size;
    if (variant.isChecked() || (lead.isScreened() && !isRecord && variant.reform().isEmpty())) {
      return true;
    }
    if (!lead.isScreened()
        && variant.changes.stream().map(Change::key).anyMatch(failed::contains)) {
      return false;
    }
    int lessons = quick.lessons();
    if (quick.passes(variant)) {
      trail.add(variant);
      barren.updateAndGet(tries -> isRecord ? 0 : tries);
      return true;
    }
    // The screen may have let an earlier step through.
    Variant culprit =
        variant.parent().orElseThrow().isChecked()
            ? variant
            : Trail.refute(variant, each -> each.isChecked() || quick.passes(each));
    culprit.refute();
    if (culprit.changes.size() == 1) {
      failed.add(culprit.changes.get(0).key());
    }
    if (quick.lessons() > lessons && formulas.withdraw(culprit.changes)) {
      synchronized (explored) {
        recorded.clear();
      }
    }
    return false;
  }

  private Prospects explore(Beam.Lead lead, Quest quest, Duration time) {
    List<TestCase> sample =
        quick.sample(
            quest == Quest.TABLES && takesNumbers(lead.variant())
                ? RECORDED_CASES
                : SCREENED_CASES);
    Prospects found = drafts.explore(lead.variant(), quest, sample, time, seeds.incrementAndGet());
    found.moves().forEach(move -> follow(lead, move));
    return found;
  }

  /** Other inputs hold many values each, and take long to read. */
  private static boolean takesNumbers(Variant variant) {
    return List.of("int", "long").containsAll(variant.entry().entryPoint().parameterTypes());
  }

  private void follow(Beam.Lead lead, Move move) {
    if (move.changes().stream()
        .map(Change::key)
        .noneMatch(key -> banned.contains(key) || failed.contains(key))) {
      beam.add(trail.after(lead.variant(), move.changes()), move.isScreened(), lead.line());
    }
  }

  private boolean seekPairs() {
    Optional<Beam.Lead> lead = choose(paired, 3);
    lead.ifPresent(each -> explore(each, Quest.PAIRS, PAIRS_TIME));
    return lead.isPresent();
  }

  private boolean seekFormula(Deadline deadline) {
    int best = trail.best().size;
    Optional<Beam.Lead> unrecorded = formulas.wantsMore() ? choose(recorded, 1) : Optional.empty();
    unrecorded.ifPresent(
        lead -> formulas.add(lead, explore(lead, Quest.TABLES, STEPS_TIME).tables(), this::follow));
    return formulas.seek(best, deadline, this::follow) || unrecorded.isPresent();
  }

  /** A short text that has had fewer than {@code most} tries, of a line that has had few. */
  private Optional<Beam.Lead> choose(Multiset<Object> tries, int most) {
    int best = trail.best().size;
    synchronized (explored) {
      Optional<Beam.Lead> chosen =
          explored.stream()
              .filter(
                  lead ->
                      lead.variant().size <= best + FURTHEST_BEHIND
                          && tries.count(lead) < most
                          && lead.variant().stands())
              .min(
                  Comparator.comparingInt(
                      lead ->
                          lead.variant().size
                              + tries.count(lead)
                              + 2 * tries.count(List.of(lead.variant().size))
                              + 4 * tries.count(List.of(lead.line(), lead.variant().size))));
      chosen.ifPresent(
          lead ->
              tries.addAll(
                  List.of(
                      lead,
                      List.of(lead.variant().size),
                      List.of(lead.line(), lead.variant().size))));
      return chosen;
    }
  }
}
