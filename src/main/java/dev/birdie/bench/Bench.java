package dev.birdie.bench;

import com.google.common.base.Suppliers;
import dev.birdie.bench.Measurement.Sized;
import dev.birdie.course.Course;
import dev.birdie.engine.TimedInputs;
import dev.birdie.judge.Contender;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Judge.Examination;
import dev.birdie.judge.TestCase;
import dev.birdie.rank.StateFolder;
import dev.birdie.source.UsageException;
import dev.birdie.worker.bench.Samples;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Measures one puzzle's passing entries and its reference, one at a time and on the same cases. */
public final class Bench {
  private final Judge judge;
  private final Effort effort;
  private final TimeCache cache;
  private final Supplier<List<TestCase>> scoreCases;
  private final Supplier<Map<Integer, List<TestCase>>> sizedCases;

  public Bench(Course course, Judge judge, Effort effort) {
    this.judge = judge;
    this.effort = effort;
    String fileName = "times-" + judge.puzzle().name() + ".properties";
    cache = new TimeCache(StateFolder.file(course, fileName), TimeCache.contextOf(judge));
    Workloads workloads = new Workloads(judge);
    scoreCases = Suppliers.memoize(workloads::forScore);
    sizedCases = Suppliers.memoize(workloads::bySize);
  }

  /** How many cases a score is the mean of; throws if the puzzle has none that may be used. */
  public int caseCount() {
    if (scoreCases.get().isEmpty()) {
      throw new UsageException(
          judge.puzzle().name()
              + " has no case to time, since secret cases are never used. Add an official one.");
    }
    return scoreCases.get().size();
  }

  /** Measures an entry now, with its growth, and keeps its score for {@link #score}. */
  public Measurement measure(Entry entry) {
    return measure(entry, sizedCases);
  }

  /** Empty if the puzzle has no reference. */
  public Optional<Measurement> measureReference() {
    return judge.oracle().exists()
        ? Optional.of(measure(judge.oracle().reference(), sizedCases.get()))
        : Optional.empty();
  }

  /** An entry's score alone, measured now unless the cache knows it. */
  public Measurement score(Entry entry) {
    Optional<Timing> known = cache.get(entry, effort);
    if (known.isPresent()) {
      return new Measurement(known, List.of(), Optional.empty());
    }
    return scoreCases.get().isEmpty()
        ? Measurement.failed("cannot be timed, since the puzzle has no open case.")
        : measure(entry, Map::of);
  }

  private Measurement measure(Entry entry, Supplier<Map<Integer, List<TestCase>>> sized) {
    Examination examination = judge.examine(entry);
    if (!examination.scorecard().passes()) {
      return Measurement.failed(examination.scorecard().summary());
    }
    Measurement measurement = measure(examination.contender().orElseThrow(), sized.get());
    measurement.score().ifPresent(timing -> cache.put(entry, effort, timing));
    return measurement;
  }

  private Measurement measure(Contender contender, Map<Integer, List<TestCase>> sized) {
    caseCount();
    Stopwatch stopwatch = new Stopwatch(judge.referee(), contender);
    List<TimedInputs> stints = new ArrayList<>();
    stints.add(stopwatch.stint(scoreCases.get(), effort.forScore()));
    List<Samples> scores = new ArrayList<>();
    List<Samples> last = List.of();
    for (int sitting = 1; sitting <= effort.sittings(); sitting++) {
      if (sitting == effort.sittings()) {
        // After the score, which must not depend on whether the sizes are wanted.
        sized.values().forEach(cases -> stints.add(stopwatch.stint(cases, effort.forSize())));
      }
      last = stopwatch.sit(stints);
      if (last.isEmpty()) {
        return Measurement.failed(stopwatch.problem().orElseThrow());
      }
      scores.add(last.get(0));
    }
    List<Sized> growth = new ArrayList<>();
    Iterator<Integer> sizes = sized.keySet().iterator();
    for (Samples samples : last.subList(1, last.size())) {
      growth.add(new Sized(sizes.next(), Timing.of(stopwatch.technique(), List.of(samples))));
    }
    return new Measurement(
        Optional.of(Timing.of(stopwatch.technique(), scores)), growth, stopwatch.problem());
  }
}
