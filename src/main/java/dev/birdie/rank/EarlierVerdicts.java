package dev.birdie.rank;

import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.birdie.convention.Convention;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Cache;
import dev.birdie.engine.Side;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Policy;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.source.EntryText;
import dev.birdie.worker.protocol.Program;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Remembers which cases each entry has been run on, so that one which is added is all that runs.
 */
final class EarlierVerdicts {
  private final Judge judge;
  private final Cache.Section<Earlier> earlier;
  private final Cache.Section<CaseHashes> caseLists;
  private final LoadingCache<String, Optional<List<Integer>>> addedSince =
      CacheBuilder.newBuilder().build(CacheLoader.from(this::findAdded));
  private final Supplier<String> fingerprint = Suppliers.memoize(this::noteCases);

  /** The stored cases that a puzzle had under one fingerprint. */
  record CaseHashes(List<String> hashes) {}

  /**
   * A verdict, and all that it takes to give the entry more cases.
   *
   * @param fingerprint of the puzzle, with the cases that it had then
   * @param failedOn the hash of the stored case that it failed, if it did
   */
  record Earlier(
      ShortScorecard card,
      String fingerprint,
      String basis,
      Optional<String> failedOn,
      long spentNanos,
      String text,
      int release,
      Program program,
      Convention convention) {
    Earlier after(String now, long millis, long nanos) {
      return new Earlier(
          card.plusMillis(millis),
          now,
          basis,
          failedOn,
          spentNanos + nanos,
          text,
          release,
          program,
          convention);
    }
  }

  EarlierVerdicts(Cache cache, Judge judge) {
    this.judge = judge;
    String subject = judge.puzzle().directory().toUri().toString();
    earlier = cache.section(Earlier.class, subject, judge.rulesFingerprint());
    caseLists = cache.section(CaseHashes.class, subject, judge.rulesFingerprint());
  }

  void keep(String key, Scorecard card) {
    // A new case changes what the others score.
    if (card.entry().isPresent()
        && card.score().isEmpty()
        && (card.passes() || !judge.hasBarredAConvention())) {
      BoundEntry entry = card.entry().get();
      List<TestCase> stored = judge.puzzle().cases();
      Optional<String> failedOn =
          card.culprit(stored).map(stored::indexOf).filter(index -> index >= 0).map(hashes()::get);
      earlier.put(
          key,
          new Earlier(
              ShortScorecard.of(card),
              fingerprint.get(),
              judge.basis(),
              failedOn,
              card.cost().effortNanos(),
              entry.text().text(),
              entry.release(),
              entry.program(),
              entry.convention()));
    }
  }

  /** The verdict that judging it anew would give, if the added cases leave the old one standing. */
  Optional<ShortScorecard> resume(String key) {
    Earlier old = earlier.get(key).filter(kept -> kept.basis().equals(judge.basis())).orElse(null);
    List<Integer> added =
        old == null ? null : addedSince.getUnchecked(old.fingerprint()).orElse(null);
    if (old == null || added == null) {
      return Optional.empty();
    }
    Optional<Earlier> now = afterAdding(added, old);
    now.ifPresent(kept -> earlier.put(key, kept));
    return now.map(Earlier::card);
  }

  private Optional<Earlier> afterAdding(List<Integer> added, Earlier old) {
    Limits limits = judge.puzzle().settings().limits();
    BoundEntry entry =
        new BoundEntry(
            EntryText.of(old.text()),
            old.release(),
            Side.ENTRY,
            old.program(),
            old.convention(),
            limits,
            limits.caseTime());
    boolean passed = old.card().passes();
    if (entry.seesChance() || !judge.mayRun(entry)) {
      // A new case needs as many runs as any other, and a failure gets no second throw.
      return passed ? Optional.empty() : Optional.of(old.after(fingerprint.get(), 0, 0));
    }
    // What shares a run or an instance with its neighbours may fare otherwise beside a new one.
    boolean hasNeighbours = entry.canRemember() || entry.sharesRuns();
    if (hasNeighbours && !passed) {
      return Optional.empty();
    }
    List<TestCase> stored = judge.puzzle().cases();
    int end = old.failedOn().map(hashes()::indexOf).orElse(stored.size());
    List<TestCase> cases =
        hasNeighbours
            ? stored
            : added.stream().filter(index -> index < end).map(stored::get).toList();
    Scorecard card = judge.test(entry, cases, Policy.FULL);
    Earlier now =
        old.after(
            fingerprint.get(), cases == stored ? 0 : card.openMillis(), card.cost().effortNanos());
    boolean isWellInTime = !passed || now.spentNanos() < limits.totalTime().toNanos() / 2;
    return card.passes() && isWellInTime ? Optional.of(now) : Optional.empty();
  }

  /** The places of the cases that are new; empty if any has been changed or taken away. */
  private Optional<List<Integer>> findAdded(String then) {
    Set<String> now = Set.copyOf(hashes());
    return caseLists
        .get(then)
        .map(list -> Set.copyOf(list.hashes()))
        .filter(now::containsAll)
        .map(
            old ->
                IntStream.range(0, hashes().size())
                    .filter(index -> !old.contains(hashes().get(index)))
                    .boxed()
                    .toList());
  }

  private String noteCases() {
    caseLists.put(judge.puzzle().fingerprint(), new CaseHashes(hashes()));
    return judge.puzzle().fingerprint();
  }

  private List<String> hashes() {
    return judge.puzzle().hashes().get().cases();
  }
}
