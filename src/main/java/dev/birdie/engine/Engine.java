package dev.birdie.engine;

import com.google.common.base.Ticker;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Comparators;
import com.google.common.hash.Hashing;
import dev.birdie.course.CourseProgram;
import dev.birdie.course.Puzzle;
import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Conversation.Speaker;
import dev.birdie.job.Job;
import dev.birdie.sandbox.Sandbox;
import dev.birdie.source.BadInputException;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.source.EntryText;
import dev.birdie.source.UsageException;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.Prospects;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.Samples;
import dev.birdie.worker.protocol.WireIn;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Compiles and runs code in child processes of one JDK. It is thread-safe, and runs as many things
 * at once as it has callers. An interrupted caller gets a {@link CancellationException}.
 */
public final class Engine implements Runner, AutoCloseable {
  private static final long COMPILED_BYTES = 8 << 20;
  private static final int BYTES_BESIDE_CLASSES = 4 << 10;

  /** Whether code outside the allowlist may run where there is no kernel sandbox. */
  public enum Trust {
    NONE,
    FULL
  }

  private final Jdk jdk;
  private final Sandbox sandbox;
  private final Trust trust;
  private final Cache cache;
  private final Watchdog watchdog = new Watchdog(Ticker.systemTicker());
  private final ExecutorService threads = Executors.newCachedThreadPool(Job::daemon);
  private final WorkerStarter starter;
  private final Workers workers;
  private final Toolchain toolchain;
  private final NativeRunner natives;
  private final Set<Worker.Kind> javacs = ConcurrentHashMap.newKeySet();
  private final com.google.common.cache.Cache<String, Compilation> compiled =
      CacheBuilder.newBuilder()
          .maximumWeight(COMPILED_BYTES)
          .weigher((String key, Compilation made) -> made.bytes() + BYTES_BESIDE_CLASSES)
          .build();
  private final Thread onExit = new Thread(this::stop);

  public Engine(Jdk jdk, Sandbox sandbox, Trust trust, Cache cache) {
    this(jdk, sandbox, trust, cache, Toolchain.usual());
  }

  public Engine(Jdk jdk, Sandbox sandbox, Trust trust, Cache cache, Toolchain toolchain) {
    this.toolchain = toolchain;
    this.jdk = jdk;
    this.sandbox = sandbox;
    this.trust = trust;
    this.cache = cache;
    starter = new WorkerStarter(jdk, sandbox, cache, watchdog, threads);
    workers = new Workers(starter::checkFiles);
    natives = new NativeRunner(starter, watchdog, threads, toolchain, jdk);

    every(Duration.ofNanos(Watchdog.TICK_NANOS), watchdog::tick);
    every(Duration.ofSeconds(1), workers.pool()::expire);
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  /** An engine on the preferred JDK, under whatever sandbox the machine has. */
  public static Engine start() {
    Environment environment = Environment.ofThisProcess();
    return start(environment, Jdk.preferred(environment), Trust.NONE, Cache.open(environment));
  }

  public static Engine start(Environment environment, Jdk jdk, Trust trust, Cache cache) {
    Cache.holdOwnBuild();
    Sandbox sandbox =
        environment.variable("BIRDIE_SANDBOX").equals(Optional.of("off"))
            ? Sandbox.unavailable("BIRDIE_SANDBOX is set to off")
            : Sandbox.detect(cache.folder().resolve("native"));
    return new Engine(jdk, sandbox, trust, cache, Toolchain.of(environment));
  }

  public Jdk jdk() {
    return jdk;
  }

  public Sandbox sandbox() {
    return sandbox;
  }

  public Cache cache() {
    return cache;
  }

  public Toolchain toolchain() {
    return toolchain;
  }

  /** Starts a worker ahead of its first request, unless one is idle. */
  public void prepare(Side side, Limits limits) {
    workers.pool().stock(starter.warm(side, Profile.toRun(limits)), 1);
  }

  /** What compiled lately is remembered, and a course's own programs stay so between commands. */
  public Compilation compile(Side side, Request.Compile request, Limits limits) {
    String digest = digest(request);
    String key = side + digest + limits.compileTime() + limits.compileMemoryMib();
    Supplier<Compilation> compiler =
        () -> withJavac(side, limits, worker -> worker.compile(request, limits));
    Compilation made = compiled.getIfPresent(key);
    if (made == null) {
      made =
          side == Side.COURSE
              ? cache
                  .section(Compilation.class, jdk.home().toString(), jdk.stamp())
                  .get(digest, compiler, each -> each.errors().isEmpty())
              : compiler.get();
    }
    if (made.errors().isEmpty()) {
      compiled.put(key, made);
    }
    return made;
  }

  /** One for each variant; none if they cannot be compiled together within the limits. */
  public List<Compilation> compile(Request.CompileVariants request, Limits limits) {
    return withJavac(
        Side.ENTRY,
        limits,
        worker -> worker.ask(request, limits, in -> in.list(Compilation::read), why -> List.of()));
  }

  /** Builds one of a puzzle's programs that is not Java; throws if it cannot be built here. */
  public Program build(Puzzle puzzle, CourseProgram source) {
    NativeBuilder builder = new NativeBuilder(this, toolchain);
    Optional<String> obstacle = builder.obstacle(source.language());
    if (obstacle.isPresent()) {
      throw new BrokenCourseException(source.path() + " cannot run. " + obstacle.get());
    }
    try {
      return builder.build(source, puzzle.settings().judging().limits());
    } catch (BadInputException e) {
      throw puzzle.fault(source.path(), String.valueOf(e.getMessage()));
    }
  }

  /** The changes that trim could make to a text; none if javac cannot read it within the limits. */
  public List<Change> listChanges(Request.ListChanges request, Limits limits) {
    return withJavac(
        Side.SYNTAX,
        limits,
        worker -> worker.ask(request, limits, in -> in.list(Change::read), reason -> List.of()));
  }

  /** Where trim could go from a text; nowhere if the worker cannot tell within the limits. */
  public Prospects explore(Request.Explore request, Limits limits) {
    return withJavac(
        Side.SYNTAX,
        limits,
        worker -> worker.ask(request, limits, Prospects::read, reason -> Prospects.NONE));
  }

  /** The text that a request asks for; if there is none, throws the reason and the advice. */
  public String reprint(Request.ForJavac request, Limits limits, String advice) {
    Function<String, String> refused =
        reason -> {
          throw new UsageException(reason + " " + advice);
        };
    return withJavac(
        Side.ENTRY, limits, worker -> worker.ask(request, limits, WireIn::text, refused));
  }

  /** An entry laid out for reading; {@code advice} follows the reason if it cannot be. */
  public String ungolf(EntryText text, Limits limits, String advice) {
    return reprint(new Request.Ungolf(text.text()), limits, advice).stripTrailing();
  }

  /** Why a program cannot run here, if it cannot. */
  public Optional<String> refusal(Program program) {
    if (trust == Trust.FULL || sandbox.whyUnavailable().isEmpty()) {
      return Optional.empty();
    }
    String reason =
        "It uses %s, which needs the kernel sandbox, and there is none here (%s). If you trust this code, pass --trust.";
    String why = sandbox.whyUnavailable().get();
    return program.inspection().forbidden().map(member -> reason.formatted(member, why));
  }

  @Override
  public void run(Invocation invocation, Iterator<Feed> feeds, Predicate<Outcome> sink) {
    runner(Lane.WARM, false).run(invocation, feeds, sink);
  }

  @Override
  public Runner inNewJvms() {
    return runner(Lane.WARM, true);
  }

  /** A runner that gives every feed a new JVM, whatever its program. */
  public Runner inFreshLane() {
    return runner(Lane.FRESH, false);
  }

  /** Runs the two at once, each reading what the other prints; see {@link Switchboard}. */
  public Conversation converse(Speaker entry, Speaker interactor, Predicate<Outcome> accepts) {
    return new Switchboard(
            speaker -> runnerOf(speaker.invocation(), Lane.WARM, false), threads, accepts)
        .hold(entry, interactor);
  }

  private Runner runner(Lane cheapest, boolean inNewJvms) {
    return (invocation, feeds, sink) ->
        runnerOf(invocation, cheapest, inNewJvms).run(invocation, feeds, sink);
  }

  private BatchRunner runnerOf(Invocation invocation, Lane cheapest, boolean inNewJvms) {
    if (refusal(invocation.program()).isPresent()) {
      throw new IllegalArgumentException("this program was refused");
    }
    Lane lane = Comparators.max(cheapest, invocation.program().lane());
    // Only the sandbox's native library can time threads that have ended.
    return new BatchRunner(
        workers,
        starter,
        natives,
        lane == Lane.PRIVATE && !starter.isConfined() ? Lane.FRESH : lane,
        inNewJvms);
  }

  /**
   * Times a program of the warm lane with JMH, in a new JVM that runs nothing else.
   *
   * @return the samples of each set of inputs, up to the first whose check objects
   */
  public List<Samples> bench(Invocation invocation, List<TimedInputs> sets) {
    return BenchWorker.run(starter, watchdog, jdk, invocation, sets);
  }

  /** A command that judges one entry has it compiled by the worker that it prepared to run it. */
  private <T> T withJavac(Side side, Limits limits, Function<WarmWorker, T> work) {
    Worker.Kind javac = starter.javac(side, Profile.toCompile(limits));
    Worker.Kind runner = starter.warm(side, Profile.toCompile(limits));
    boolean borrows = !javacs.contains(javac) && workers.pool().count(runner) > 0;
    if (!borrows) {
      javacs.add(javac);
    }
    return workers.shared(borrows ? runner : javac, worker -> work.apply((WarmWorker) worker));
  }

  private static String digest(Request request) {
    return Hashing.sha256().hashBytes(request.toBytes()).toString();
  }

  private void every(Duration period, Runnable chore) {
    threads.execute(
        () -> {
          while (!Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(period.toNanos());
            chore.run();
          }
        });
  }

  private void stop() {
    watchdog.close();
    starter.close();
    natives.close();
  }

  @Override
  public void close() {
    stop();
    threads.shutdownNow();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException alreadyExiting) {
      // The hook does no more than was just done.
    }
  }
}
