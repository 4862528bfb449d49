package dev.birdie.rank;

import static java.util.Objects.requireNonNull;

import dev.birdie.engine.Cache;
import dev.birdie.engine.EngineException;
import dev.birdie.job.Job;
import dev.birdie.job.Progress;
import dev.birdie.judge.CheckerException;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.source.BadInputException;
import dev.birdie.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Gives the verdicts on many files: from the cache where it can, else on all cores. */
final class CachedVerdicts {
  /** No entry has this key, which lacks a line end. */
  static final String REFERENCE = "reference";

  private final Judge judge;
  private final EarlierVerdicts earlier;
  private final Cache.Section<ShortScorecard> known;

  CachedVerdicts(Workspace workspace, Judge judge) {
    // A puzzle that lacks a case or an answer is broken, whatever the cache holds.
    judge.puzzle().cases();
    this.judge = judge;
    known = workspace.cached(ShortScorecard.class, judge, "");
    earlier = new EarlierVerdicts(workspace.engine().cache(), judge);
  }

  /** One for each file, in order. A file that is no entry is refused, not an error. */
  List<ShortScorecard> of(List<Path> files, Progress progress) {
    Map<Path, ShortScorecard> cards = new ConcurrentHashMap<>();
    Map<Entry, Queue<Path>> unknown = new ConcurrentHashMap<>();
    // With nothing to judge, reading the files is most of the work.
    files.parallelStream().forEach(file -> lookUp(file, cards, unknown));
    AtomicInteger done = new AtomicInteger();
    Job.onAllCores(
        unknown.entrySet(),
        copies -> {
          ShortScorecard card = verdictOn(copies.getKey());
          copies.getValue().forEach(file -> cards.put(file, card));
          String judged = done.incrementAndGet() + " of " + unknown.size();
          progress.report(judge.puzzle().name() + ": judged " + judged);
          return card;
        });
    return files.stream().map(file -> requireNonNull(cards.get(file))).toList();
  }

  ShortScorecard ofReference() {
    return cached(REFERENCE, () -> ShortScorecard.of(judge.examineReference()));
  }

  /** Keeps a thorough verdict that was reached elsewhere. */
  void remember(Entry entry, Scorecard card) {
    cached(entry.key(), () -> kept(entry, card));
  }

  private ShortScorecard verdictOn(Entry entry) {
    try {
      return cached(
          entry.key(),
          () ->
              earlier
                  .resume(entry.key())
                  .orElseGet(() -> kept(entry, judge.examineThoroughly(entry, List.of()))));
    } catch (CheckerException | EngineException fault) {
      return ShortScorecard.unjudged(fault);
    }
  }

  private ShortScorecard kept(Entry entry, Scorecard card) {
    earlier.keep(entry.key(), card);
    return ShortScorecard.of(card);
  }

  private ShortScorecard cached(String key, Supplier<ShortScorecard> judging) {
    return known.get(key, judging, card -> !card.undecided());
  }

  private void lookUp(Path file, Map<Path, ShortScorecard> cards, Map<Entry, Queue<Path>> unknown) {
    try {
      Entry entry = Entry.read(file);
      Optional<ShortScorecard> card = known.get(entry.key());
      if (card.isPresent()) {
        cards.put(file, card.get());
      } else {
        judge.requireValid(entry);
        unknown.computeIfAbsent(entry, first -> new ConcurrentLinkedQueue<>()).add(file);
      }
    } catch (BadInputException e) {
      cards.put(file, ShortScorecard.unreadable(String.valueOf(e.getMessage())));
    }
  }
}
