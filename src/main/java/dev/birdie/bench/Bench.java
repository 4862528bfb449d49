package dev.birdie.bench;

import com.google.common.base.Suppliers;
import dev.birdie.bench.Measurement.Sized;
import dev.birdie.course.Language;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.engine.Cache;
import dev.birdie.engine.Engine;
import dev.birdie.engine.TimedInputs;
import dev.birdie.job.Job;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.source.UsageException;
import dev.birdie.worker.protocol.Samples;
import dev.birdie.workspace.Workspace;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.OperatingSystemMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Measures one puzzle's passing entries and its reference, one at a time and on the same cases. */
public final class Bench {
  private static final String NOT_ALONE =
      "cannot be timed alone, since the puzzle has an interactor or several passes.";

  private final Engine engine;
  private final Judge judge;
  private final Effort effort;
  private final Cache.Section<Timing> known;
  private final Supplier<List<TestCase>> scoreCases;
  private final Supplier<Map<Integer, List<TestCase>>> sizedCases;

  public Bench(Workspace workspace, Judge judge, Effort effort) {

    this.judge = judge;
    this.effort = effort;
    engine = workspace.engine();
    known = workspace.cached(Timing.class, judge, machine(engine));
    Workloads workloads = new Workloads(judge);
    scoreCases = Suppliers.memoize(workloads::forScore);
    sizedCases = Suppliers.memoize(workloads::bySize);
  }

  /** How many cases a score is the mean of; throws if the puzzle has none that may be used. */
  public int caseCount() {
    if (judge.puzzle().isRefereed()) {
      throw new UsageException(
          "An entry " + NOT_ALONE + " `birdie check --cases` gives its CPU time on each case.");
    }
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

  /** Empty if the puzzle has no reference in Java. */
  public Optional<Measurement> measureReference() {
    return judge
            .puzzle()
            .program(Role.SOLVER)
            .filter(solver -> solver.language() == Language.JAVA)
            .isPresent()
        ? Optional.of(measure(judge.reference(), sizedCases.get()))
        : Optional.empty();
  }

  /** An entry's score alone, measured now unless the cache knows it. */
  public Measurement score(Entry entry) {
    if (judge.puzzle().isRefereed()) {
      return Measurement.failed(NOT_ALONE);
    }
    Optional<Timing> timing = known.get(keyOf(entry));
    if (timing.isPresent()) {
      return new Measurement(timing, List.of(), Optional.empty());
    }
    return scoreCases.get().isEmpty()
        ? Measurement.failed("cannot be timed, since the puzzle has no open case.")
        : measure(entry, Map::of);
  }

  private Measurement measure(Entry entry, Supplier<Map<Integer, List<TestCase>>> sized) {
    Scorecard card = judge.examine(entry);
    if (!card.passes()) {
      return Measurement.failed(card.summary());
    }
    Measurement measurement = measure(card.entry().orElseThrow(), sized.get());
    measurement.score().ifPresent(timing -> keep(entry, timing));
    return measurement;
  }

  private Measurement measure(BoundEntry entry, Map<Integer, List<TestCase>> sized) {
    caseCount();
    Stopwatch stopwatch = new Stopwatch(engine, judge, entry);
    List<TimedInputs> sets = new ArrayList<>();
    sets.add(stopwatch.inputs(scoreCases.get(), effort.forScore()));
    List<Samples> scores = new ArrayList<>();
    List<Samples> last = List.of();
    for (int sitting = 1; sitting <= effort.sittings(); sitting++) {
      if (sitting == effort.sittings()) {
        // After the score, which must not depend on whether the sizes are wanted.
        sized.values().forEach(cases -> sets.add(stopwatch.inputs(cases, effort.forSize())));
      }
      last = stopwatch.sit(sets);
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

  void keep(Entry entry, Timing timing) {
    known.put(keyOf(entry), timing);
  }

  private String keyOf(Entry entry) {
    return effort.seconds() + "\n" + entry.key();
  }

  /** All that can change a timing, beyond what can change a verdict. */
  private static String machine(Engine engine) {
    OperatingSystemMXBean system = ManagementFactory.getOperatingSystemMXBean();
    return List.of(
            engine.sandbox().description(),
            system.getName(),
            system.getVersion(),
            system.getArch(),
            Job.CORES,
            processorModels())
        .toString();
  }

  /** As Linux names them on x86-64 and on ARM. */
  private static List<String> processorModels() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines
          .filter(line -> line.startsWith("model name") || line.startsWith("CPU part"))
          .distinct()
          .toList();
    } catch (IOException notLinux) {
      return List.of();
    }
  }
}
