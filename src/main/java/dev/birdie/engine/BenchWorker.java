package dev.birdie.engine;

import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Watchdog.Allowance;
import dev.birdie.engine.Watchdog.Lap;
import dev.birdie.engine.Watchdog.Watch;
import dev.birdie.sandbox.Usage;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Reply;
import dev.birdie.worker.protocol.Samples;
import dev.birdie.worker.protocol.Schedule;
import dev.birdie.worker.protocol.StaticState;
import dev.birdie.worker.protocol.WireIn;
import dev.birdie.worker.protocol.WireOut;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The engine's end of a conversation with a worker that runs JMH. */
final class BenchWorker {
  /** What starting JMH may add to the time of a case. */
  private static final Duration JMH_TIME = Duration.ofSeconds(2);

  private static final int JMH_MIB = 16;

  /** Only JMH's empty lock file goes there: the entry's files are in memory. */
  private static final long SCRATCH_BYTES = 1 << 20;

  private static final long SAMPLES_BYTES = 64 << 10;
  private static final int FIRST_TO_RESTRICT_UNSAFE = 23;

  private final Child child;
  private final Invocation invocation;
  private final WireIn in;
  private final WireOut out;

  private BenchWorker(Child child, Invocation invocation) {
    this.child = child;
    this.invocation = invocation;
    in = new WireIn(child.process().getInputStream());
    out = new WireOut(child.process().getOutputStream());
  }

  static List<Samples> run(
      WorkerStarter starter,
      Watchdog watchdog,
      Jdk jdk,
      Invocation invocation,
      List<TimedInputs> sets) {
    if (invocation.program().lane() != Lane.WARM) {
      throw new IllegalArgumentException("this program could tamper with JMH");
    }
    Profile profile = profile(invocation.limits(), sets);
    Allowance allowance = profile.allowance(invocation.time().plus(JMH_TIME), 1, SCRATCH_BYTES);
    try (Child child = starter.startBench(profile, options(jdk, invocation), SCRATCH_BYTES)) {
      child.awaitGreeting();
      BenchWorker worker = new BenchWorker(child, invocation);
      try (Watch watch = watchdog.watch(child, allowance, Watchdog.Work.WARM_RUN)) {
        return TimedInputs.timeEach(sets, inputs -> worker.time(inputs, watch));
      }
    }
  }

  /** The entry keeps its whole heap, though this worker holds a whole set of inputs at once. */
  private static Profile profile(Limits limits, List<TimedInputs> sets) {
    long held =
        sets.stream().flatMap(inputs -> inputs.feeds().stream()).mapToLong(Feed::size).sum();
    int heapMib = limits.memoryMib() + JMH_MIB + (int) (2 * held >> 20);
    return new Profile(heapMib, limits.stackMib(), limits.nativeMemoryMib());
  }

  private static List<String> options(Jdk jdk, Invocation invocation) {
    List<String> options = new ArrayList<>();
    if (jdk.feature() >= FIRST_TO_RESTRICT_UNSAFE) {
      options.add("--sun-misc-unsafe-memory-access=allow");
    }
    if (invocation.program().inspection().staticState() != StaticState.LASTING) {
      // With one class loader, method handles are spun once and make the cheaper call.
      options.add("-Djdk.reflect.useNativeAccessorOnly=false");
    }
    return options;
  }

  private Optional<Samples> time(TimedInputs inputs, Watch watch) {
    Duration allowed = Usage.cpuOf(child.process()).plus(totalTime(inputs.schedule()));
    int index = 0;
    try {
      invocation.request(inputs.feeds()).write(out);
      inputs.schedule().write(out);
      out.flush();
      while (in.constant(Reply.values()) == Reply.MORE) {
        index = in.readInt();
        Outcome outcome = in.message(invocation.outcomeBytes(inputs.feeds().get(0)), Outcome::read);
        Lap lap = watch.lap();
        allowed = allowed.minusNanos(lap.asleepNanos());
        if (lap.breach().isPresent()) {
          outcome = outcome.endedBy(lap.breach().get());
        } else if (Usage.cpuOf(child.process()).compareTo(allowed) > 0) {
          outcome = outcome.endedBy(Ending.TOTAL_TIME);
        }
        if (!inputs.check().accepts(index, outcome) || outcome.ending() != Ending.EXITED) {
          return Optional.empty();
        }
        index = (index + 1) % inputs.feeds().size();
      }
      return Optional.of(in.message(SAMPLES_BYTES, Samples::read));
    } catch (IOException e) {
      Ending limit = WarmWorker.causeOfDeath(child, e, watch.lap());
      inputs.check().accepts(index, Outcome.stopped(limit, Cost.NONE));
      return Optional.empty();
    }
  }

  /** An entry's total time for each pass that a timing cannot do without, and room to spare. */
  private Duration totalTime(Schedule schedule) {
    Duration planned = JMH_TIME.plus(schedule.warmUp()).plus(schedule.measuring());
    return invocation.limits().totalTime().plus(planned).multipliedBy(1 + Schedule.FEWEST_SAMPLES);
  }
}
