package dev.birdie.engine;

import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Watchdog.Allowance;
import dev.birdie.engine.Watchdog.Lap;
import dev.birdie.engine.Watchdog.Watch;
import dev.birdie.engine.Watchdog.Work;
import dev.birdie.engine.Worker.Runs;
import dev.birdie.sandbox.Signals;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.LiveFrames;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.Reply;
import dev.birdie.worker.protocol.Request;
import dev.birdie.worker.protocol.WireIn;
import dev.birdie.worker.protocol.WireOut;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A living worker, which takes request after request. */
final class WarmWorker implements Worker, AutoCloseable {
  private static final long MAX_COMPILATION_BYTES = 64 << 20;

  /** A warm worker has no folder to fill, but for the recording of a training run. */
  private static final long NO_SCRATCH = Long.MAX_VALUE;

  /** A JVM's memory creeps up with all that it has compiled and loaded, so a worker retires. */
  private static final int MAX_PROGRAMS = 2000;

  private final Child child;
  private final Watchdog watchdog;
  private final WireIn in;
  private final WireOut out;
  private boolean idle = true;
  private boolean suspect;
  private @Nullable Program lastProgram;
  private int programs;
  private int compiles;

  WarmWorker(Child child, Watchdog watchdog) {
    this.child = child;
    this.watchdog = watchdog;
    in = new WireIn(child.process().getInputStream());
    out = new WireOut(child.process().getOutputStream());
  }

  @Override
  public boolean isReusable() {
    return idle && Math.max(programs, compiles) < MAX_PROGRAMS && child.process().isAlive();
  }

  @Override
  public boolean isSuspect() {
    return suspect;
  }

  Compilation compile(Request.Compile request, Limits limits) {
    return ask(request, limits, Compilation::read, Compilation::failed);
  }

  /** Has javac work on a text; {@code refused} is told why, if the worker cannot answer. */
  <T> T ask(
      Request.ForJavac request,
      Limits limits,
      WireIn.Decoder<T> answer,
      Function<String, T> refused) {
    compiles++;
    // A long source honestly takes longer: up to twice the limit, at the largest size.
    long bytes = (long) limits.sourceBytes() + request.text().length();
    Duration time = limits.compileTime().multipliedBy(bytes).dividedBy(limits.sourceBytes());
    try (Watch watch =
        begin(
            Work.COMPILE,
            Profile.toCompile(limits).allowance(time, 1, NO_SCRATCH),
            Optional.empty())) {
      try {
        send(request);
        String refusal = in.message(MAX_COMPILATION_BYTES, WireIn::text);
        T result = refusal.isEmpty() ? answer.read(in) : refused.apply(refusal);
        idle = in.constant(Reply.values()) == Reply.IDLE && watch.lap().breach().isEmpty();
        suspect = !idle && programs > 0;
        return result;
      } catch (IOException e) {
        Ending cause = causeOfDeath(child, e, watch.lap());
        suspect = (programs > 0 || compiles > 1) && mayBeInherited(cause);
        return refused.apply(
            switch (cause) {
              case HEAP ->
                  "Compiling takes more than " + limits.compileMemoryMib() + " MiB of memory.";
              case NATIVE_MEMORY ->
                  "Compiling takes more than "
                      + limits.nativeMemoryMib()
                      + " MiB of memory outside the heap.";
              case CPU_TIME, ELAPSED_TIME ->
                  "Compiling takes more than " + time.toMillis() / 1000.0 + " s.";
              // No source makes javac sleep or start threads.
              default ->
                  throw child.fault(
                      "A worker passed its limit on "
                          + cause.name().toLowerCase(Locale.ROOT).replace('_', ' ')
                          + " while compiling");
            });
      }
    }
  }

  @Override
  public Runs run(Invocation invocation, List<Feed> feeds) {
    return run(invocation, feeds, Optional.empty());
  }

  @Override
  public Runs talk(Invocation invocation, Feed feed, Line line) {
    return run(invocation, List.of(feed), Optional.of(line));
  }

  private Runs run(Invocation invocation, List<Feed> feeds, Optional<Line> line) {
    if (lastProgram == null || !lastProgram.hasSameClasses(invocation.program())) {
      programs++;
    }
    lastProgram = invocation.program();
    List<Outcome> runs = exchange(invocation, feeds, line);
    Ending last = runs.get(runs.size() - 1).ending();
    boolean hasAPast = programs > 1 || invocation.program().lane() == Lane.PRIVATE;
    return new Runs(runs, !idle && (last == Ending.EXITED || (hasAPast && mayBeInherited(last))));
  }

  private static boolean mayBeInherited(Ending ofWorker) {
    return ofWorker == Ending.EXITED
        || ofWorker == Ending.HEAP
        || ofWorker == Ending.NATIVE_MEMORY
        || ofWorker == Ending.THREADS;
  }

  private List<Outcome> exchange(Invocation invocation, List<Feed> feeds, Optional<Line> line) {
    Limits limits = invocation.limits();
    List<Outcome> runs = new ArrayList<>();
    boolean isPrivate = invocation.program().lane() == Lane.PRIVATE;
    Allowance allowance =
        Profile.toRun(limits)
            .allowance(invocation.time(), isPrivate ? limits.threads() : 1, NO_SCRATCH);
    try (Watch watch = begin(isPrivate ? Work.PRIVATE_RUN : Work.WARM_RUN, allowance, line)) {
      try {
        send(invocation.request(feeds));
        if (line.isPresent()) {
          line.get().connect(child, new LiveFrames.Sender(out));
          line.get().relay(new LiveFrames.Receiver(in), limits.outputBytes() + 1);
        }
        Reply reply;
        do {
          Outcome outcome =
              in.message(invocation.outcomeBytes(feeds.get(runs.size())), Outcome::read);
          line.ifPresent(Line::endInput);
          reply = in.constant(Reply.values());
          Lap lap = watch.lap();
          Cost cost = outcome.cost().asleepFor(lap.asleepNanos());
          outcome = outcome.withCost(isPrivate ? cost.withCpuOfAtLeast(lap.cpuNanos()) : cost);
          runs.add(lap.breach().map(outcome::endedBy).orElse(outcome));
          reply = lap.breach().isPresent() ? Reply.SPOILED : reply;
        } while (reply == Reply.MORE && runs.size() < feeds.size());
        idle = reply == Reply.IDLE;
      } catch (IOException e) {
        Lap lap = watch.lap();
        Cost cost =
            new Cost(lap.cpuNanos(), lap.cpuNanos() + lap.asleepNanos(), 0)
                .asleepFor(lap.asleepNanos());
        runs.add(Outcome.stopped(causeOfDeath(child, e, lap), cost));
      }
    }
    return runs;
  }

  private Watch begin(Work work, Allowance allowance, Optional<Line> line) {
    idle = false;
    child.awaitGreeting();
    return watchdog.watch(child.watchedOn(line), allowance, work);
  }

  private void send(Request request) throws IOException {
    request.write(out);
    out.flush();
  }

  /** The limit that ended the worker; anything else that ends one is not the entry's doing. */
  static Ending causeOfDeath(Child child, IOException failure, Lap lap) {
    if (lap.breach().isPresent()) {
      return lap.breach().get();
    }
    if (failure instanceof StreamCorruptedException) {
      throw child.fault("A worker sent nonsense");
    }
    if (child.awaitExit() == Reply.OUT_OF_HEAP_STATUS) {
      return Ending.HEAP;
    }
    if (child.awaitExit() == Reply.GAVE_UP_STATUS) {
      return Ending.EXITED;
    }
    throw child.fault(
        Signals.wasKilled(child.process()) ? "A worker was killed from outside" : "A worker died");
  }

  @Override
  public void close() {
    child.close();
  }
}
