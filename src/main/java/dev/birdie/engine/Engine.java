package dev.birdie.engine;

import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Invocation.Side;
import dev.birdie.sandbox.Sandbox;
import dev.birdie.worker.bench.Samples;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.Request;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Compiles and runs code in child processes of one JDK. It is thread-safe, and runs as many things
 * at once as it has callers. An interrupted caller gets a {@link CancellationException}.
 */
public final class Engine implements AutoCloseable {
  /** A small first batch lets a wrong guess at a convention fail cheaply. */
  private static final int FIRST_BATCH = 8;

  private static final int LARGEST_BATCH = 512;
  private static final long BATCH_BYTES = 1 << 20;

  /** Whether code outside the allowlist may run where there is no kernel sandbox. */
  public enum Trust {
    NONE,
    FULL
  }

  private final Jdk jdk;
  private final Sandbox sandbox;
  private final Trust trust;
  private final WorkerStarter starter;
  private final Watchdog watchdog = new Watchdog();
  private final ExecutorService threads = Executors.newCachedThreadPool(Engine::daemon);
  private final WarmPool warm;
  private final FreshPool fresh;
  private final Thread onExit = new Thread(this::stop);

  public Engine(Jdk jdk, Sandbox sandbox, Trust trust) {
    this.jdk = jdk;
    this.sandbox = sandbox;
    this.trust = trust;
    starter = new WorkerStarter(jdk, sandbox);
    warm = new WarmPool(starter, watchdog);
    fresh = new FreshPool(starter, watchdog, threads);
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  /** An engine on the preferred JDK, under whatever sandbox the machine has. */
  public static Engine start() {
    return new Engine(Jdk.preferred(), detectSandbox(), Trust.NONE);
  }

  public static Sandbox detectSandbox() {
    return Sandbox.detect(BuildCache.get().resolve("native"));
  }

  public Jdk jdk() {
    return jdk;
  }

  public Sandbox sandbox() {
    return sandbox;
  }

  /** Daemon threads for work that waits on children. */
  public Executor threads() {
    return threads;
  }

  /** Starts a worker ahead of its first request, unless one is idle. */
  public void prepare(Side side, Limits limits) {
    warm.use(side, Profile.toRun(limits), Function.identity());
  }

  public Compilation compile(Side side, Request.Compile request, Limits limits) {
    Supplier<Compilation> compiler =
        () -> warm.use(side, Profile.toCompile(limits), worker -> worker.compile(request, limits));
    return side == Side.COURSE ? new CompilationCache(jdk).get(request, compiler) : compiler.get();
  }

  /** Why a program cannot run here, if it cannot. */
  public Optional<String> refusal(Program program) {
    if (trust == Trust.FULL || sandbox.whyUnavailable().isEmpty()) {
      return Optional.empty();
    }
    return program
        .inspection()
        .forbidden()
        .map(
            member ->
                "It uses "
                    + member
                    + ", which needs the kernel sandbox, and there is none here ("
                    + sandbox.whyUnavailable().get()
                    + "). If you trust this code, pass --trust.");
  }

  /** Runs the feeds in order, for as long as {@code sink} asks for more. */
  public void run(Invocation invocation, Iterator<Feed> feeds, Predicate<Outcome> sink) {
    if (refusal(invocation.program()).isPresent()) {
      throw new IllegalArgumentException("this program was refused");
    }
    long timeLeft = invocation.limits().totalTime().toNanos();
    List<Feed> waiting = new ArrayList<>();
    for (int size = FIRST_BATCH; feeds.hasNext() || !waiting.isEmpty(); size = LARGEST_BATCH) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException();
      }
      fill(waiting, feeds, invocation.needsFreshLane() ? 1 : size);
      List<Run> runs =
          invocation.needsFreshLane()
              ? List.of(fresh.run(invocation, waiting.get(0)))
              : warm.run(invocation, waiting);
      waiting.subList(0, runs.size()).clear();
      for (Run run : runs) {
        Outcome outcome = run.outcome();
        timeLeft -= run.chargeNanos();
        if (outcome.ending() == Ending.EXITED) {
          if (outcome.cost().cpuNanos() > invocation.time().toNanos()) {
            outcome = outcome.endedBy(Ending.CPU_TIME);
          } else if (timeLeft < 0) {
            outcome = outcome.endedBy(Ending.TOTAL_TIME);
          }
        }
        if (!sink.test(outcome)) {
          return;
        }
      }
    }
  }

  public Outcome run(Invocation invocation, Feed feed) {
    List<Outcome> outcomes = new ArrayList<>();
    run(invocation, List.of(feed).iterator(), outcomes::add);
    return outcomes.get(0);
  }

  /**
   * Times a program of the warm lane with JMH, in a new JVM that runs nothing else.
   *
   * @return the samples of each stint, up to the first whose inspector objects
   */
  public List<Samples> bench(Invocation invocation, List<TimedInputs> stints) {
    return BenchWorker.run(starter, watchdog, jdk, invocation, stints);
  }

  private static void fill(List<Feed> batch, Iterator<Feed> feeds, int size) {
    long bytes = batch.stream().mapToLong(Feed::size).sum();
    while (batch.size() < size && bytes < BATCH_BYTES && feeds.hasNext()) {
      Feed feed = feeds.next();
      batch.add(feed);
      bytes += feed.size();
    }
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "birdie-engine");
    thread.setDaemon(true);
    return thread;
  }

  private void stop() {
    watchdog.close();
    starter.close();
  }

  @Override
  public void close() {
    stop();
    threads.shutdown();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException alreadyExiting) {
      // The hook does no more than was just done.
    }
  }
}
