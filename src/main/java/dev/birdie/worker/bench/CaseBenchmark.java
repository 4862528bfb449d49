package dev.birdie.worker.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * One case as a JMH benchmark, whose clock stops between cases.
 *
 * <p>An iteration is a counted batch and not a span of time: a span would end part of the way
 * through the inputs, and so weigh them differently for each entry.
 */
@State(Scope.Thread)
public class CaseBenchmark {
  /** JMH makes the instances, so only static fields can carry anything in and out. */
  private static @Nullable Rotation next;

  private static final Queue<Overheads> OVERHEADS = new ConcurrentLinkedQueue<>();

  private final Rotation rotation = requireNonNull(next);
  private final Preemption preemption = new Preemption();
  private long start;

  /**
   * What an iteration came to, without its waits for a CPU.
   *
   * @param caseNanos the mean time of a case
   * @param passNanos the mean time of a pass, with the steps that are not timed
   */
  record Sample(double caseNanos, long passNanos) {}

  /** What JMH does not see of an iteration. */
  private record Overheads(long lostNanos, long elapsedNanos) {}

  /** For JMH. */
  public CaseBenchmark() {}

  /** Runs some iterations, each of some passes over the inputs. */
  static List<Sample> sample(Rotation rotation, int iterations, long passes)
      throws RunnerException {
    next = rotation;
    int cases = rotation.size();
    int batch = (int) Math.min(passes, Integer.MAX_VALUE / cases) * cases;
    Options options =
        new OptionsBuilder()
            .include(CaseBenchmark.class.getName())
            .mode(Mode.SingleShotTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            // The sandbox allows neither a process nor the socket that JMH would reach it by.
            .forks(0)
            .warmupIterations(0)
            .measurementIterations(iterations)
            .measurementBatchSize(batch)
            // Time limits are the watchdog's.
            .timeout(TimeValue.days(1))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    List<Sample> samples = new ArrayList<>();
    for (IterationResult iteration :
        new Runner(options).runSingle().getAggregatedResult().getIterationResults()) {
      Overheads overheads = OVERHEADS.remove();
      double nanos = iteration.getPrimaryResult().getScore() - overheads.lostNanos();
      samples.add(new Sample(nanos / batch, overheads.elapsedNanos() / (batch / cases)));
    }
    return samples;
  }

  @Setup(Level.Iteration)
  public void beginIteration() {
    rotation.resume();
    preemption.begin();
    start = System.nanoTime();
  }

  @Setup(Level.Invocation)
  public void prepare() {
    rotation.prepare();
  }

  /** Needs no blackhole, since the answer is read afterwards. */
  @Benchmark
  public void call() {
    rotation.call();
  }

  @TearDown(Level.Invocation)
  public void finish() throws IOException {
    rotation.finish();
  }

  @TearDown(Level.Iteration)
  public void endIteration() {
    long elapsed = System.nanoTime() - start;
    OVERHEADS.add(new Overheads(rotation.lostNanos(), elapsed - preemption.end(elapsed)));
  }
}
