package dev.birdie.rank;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.birdie.course.Course;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.source.BadInputException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Assesses many entries: from the cache where it can, else on all cores. */
final class Assessor {
  /** An interrupted command keeps what it had judged up to this long before. */
  private static final long SAVE_EVERY_NANOS = 2_000_000_000L;

  private final Judge judge;
  private final VerdictCache cache;
  private final Progress progress;

  Assessor(Course course, Judge judge, Progress progress) {
    this.judge = judge;
    this.progress = progress;
    cache = new VerdictCache(StateFolder.file(course, "verdicts.db"));
  }

  /** One assessment for each file, in order. A file that is no entry is refused, not an error. */
  List<Assessment> assess(List<Path> files) {
    Map<String, Assessment> known =
        new ConcurrentHashMap<>(cache.load(judge.puzzle().name(), judge.fingerprint()));
    Map<String, Supplier<Scorecard>> wanted = new ConcurrentHashMap<>();
    // With nothing to judge, reading the files is most of the work.
    List<String> keys = files.parallelStream().map(file -> sort(file, known, wanted)).toList();
    known.putAll(judgeAll(wanted));
    return keys.stream().map(key -> requireNonNull(known.get(key))).toList();
  }

  /** Returns a file's key, which is then in one of the two maps. */
  private String sort(
      Path file, Map<String, Assessment> known, Map<String, Supplier<Scorecard>> wanted) {
    try {
      Entry entry = Entry.read(file);
      String key = keyOf(entry);
      if (!known.containsKey(key)) {
        judge.requireValid(entry);
        wanted.put(key, () -> judge.examine(entry).scorecard());
      }
      return key;
    } catch (BadInputException e) {
      known.put(file.toString(), Assessment.unreadable(String.valueOf(e.getMessage())));
      return file.toString();
    }
  }

  Assessment assessReference() {
    String key = "reference";
    Assessment known = cache.load(judge.puzzle().name(), judge.fingerprint()).get(key);
    return known != null
        ? known
        : requireNonNull(judgeAll(Map.of(key, judge::examineReference)).get(key));
  }

  void remember(Entry entry, Scorecard card) {
    save(Map.of(keyOf(entry), Assessment.of(card)));
  }

  private static String keyOf(Entry entry) {
    return entry.text().digest() + entry.declarations().toToml();
  }

  private Map<String, Assessment> judgeAll(Map<String, Supplier<Scorecard>> wanted) {
    Map<String, Assessment> done = new HashMap<>();
    Map<String, Assessment> unsaved = new HashMap<>();
    ExecutorService cores =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      CompletionService<Map.Entry<String, Assessment>> results =
          new ExecutorCompletionService<>(cores);
      wanted.forEach(
          (key, card) -> results.submit(() -> Map.entry(key, Assessment.of(card.get()))));
      long lastSave = System.nanoTime();
      while (done.size() < wanted.size()) {
        Map.Entry<String, Assessment> result = results.take().get();
        done.put(result.getKey(), result.getValue());
        if (!result.getValue().undecided()) {
          unsaved.put(result.getKey(), result.getValue());
        }
        progress.judged(judge.puzzle().name(), done.size(), wanted.size());
        if (System.nanoTime() - lastSave > SAVE_EVERY_NANOS) {
          save(unsaved);
          unsaved.clear();
          lastSave = System.nanoTime();
        }
      }
      save(unsaved);
      return done;
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      cores.shutdownNow();
    }
  }

  private void save(Map<String, Assessment> assessments) {
    if (!assessments.isEmpty()) {
      cache.store(judge.puzzle().name(), judge.fingerprint(), assessments);
    }
  }
}
