package dev.birdie.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Watchdog.Allowance;
import dev.birdie.engine.Watchdog.Lap;
import dev.birdie.engine.Watchdog.Watch;
import dev.birdie.engine.Worker.Runs;
import dev.birdie.sandbox.Signals;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.LeftFiles;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Outcome.Return;
import dev.birdie.worker.protocol.Receipt;
import dev.birdie.worker.protocol.ReturnFrames;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;

/** A JVM for one run, whose streams and exit status are the entry's. */
final class FreshWorker implements Worker {
  private static final byte[] CRASH_REPORT = "# A fatal error has been detected".getBytes(UTF_8);

  /** About what it takes to start one. */
  private static final Duration PRICE = Duration.ofMillis(50);

  private final Child child;
  private final Watchdog watchdog;
  private final Executor threads;
  private boolean used;

  FreshWorker(Child child, Watchdog watchdog, Executor threads) {
    this.child = child;
    this.watchdog = watchdog;
    this.threads = threads;
  }

  /** What may lie in the scratch folder: the limit, and the files that the run was given. */
  static long scratchAllowance(Limits limits, Feed feed) {
    long given = feed.size() - feed.stdin().length;
    return limits.scratchBytes() + Long.highestOneBit(given >> 20) * 2 * (1 << 20);
  }

  @Override
  public Runs run(Invocation invocation, List<Feed> feeds) {
    return run(invocation, feeds.get(0), Optional.empty());
  }

  @Override
  public Runs talk(Invocation invocation, Feed feed, Line line) {
    return run(invocation, feed, Optional.of(line));
  }

  private Runs run(Invocation invocation, Feed feed, Optional<Line> line) {
    used = true;
    Limits limits = invocation.limits();
    long scratch = scratchAllowance(limits, feed);
    Allowance allowance =
        Profile.toRun(limits).allowance(invocation.time(), limits.threads(), scratch);
    ReturnFrames frames = new ReturnFrames(ThreadLocalRandom.current().nextLong());
    boolean isProgram = invocation.call().entryPoint().form() == Form.PROGRAM;
    int calls = isProgram ? 0 : Math.max(1, feed.arguments().size());
    int maxBytes = limits.outputBytes() + calls * ReturnFrames.HEADER_BYTES;
    byte[] piped = child.leaveStdin(feed.stdin());
    child.awaitGreeting();
    try (Watch watch = watchdog.watch(child.watchedOn(line), allowance, Watchdog.Work.FRESH_RUN)) {
      long start = System.nanoTime();
      threads.execute(() -> writeStdin(frames, invocation, feed, piped, line));
      ChildStreams streams = new ChildStreams(child);
      CompletableFuture<byte[]> stderr =
          CompletableFuture.supplyAsync(
              () -> streams.readStderr(invocation.stderrBytes()), threads);
      byte[] stream = streams.readStdout(maxBytes + 1, line);
      Optional<Ending> ending = Optional.empty();
      if (stream.length > maxBytes) {
        ending = Optional.of(Ending.OUTPUT);
        child.kill();
      }
      int status = child.awaitExit();
      long wall = System.nanoTime() - start;
      Lap lap = watch.lap();
      if (ending.isEmpty() && lap.breach().isEmpty() && Signals.wasKilled(child.process())) {
        throw child.fault("A worker was killed from outside");
      }
      Receipt receipt = Receipt.findIn(stderr.join()).orElse(new Receipt(Ending.EXITED, 0, 0));
      long cpu = Math.max(lap.cpuNanos(), Math.min(wall, receipt.cpuNanos()));
      List<Return> returns = new ArrayList<>();
      byte[] stdout = isProgram ? stream : frames.takeOut(stream, returns);
      Outcome outcome =
          new Outcome(
              ending.or(lap::breach).orElseGet(() -> endingAfterExit(receipt, scratch)),
              status,
              stdout,
              Receipt.removeFrom(stderr.join()),
              returns,
              new Cost(cpu, wall, receipt.allocatedBytes(), lap.asleepNanos(), PRICE.toNanos()));
      return new Runs(
          List.of(LeftFiles.addTo(outcome, feed, child.scratch(), limits.scratchBytes())),
          lap.breach().isEmpty() && ending.isEmpty() && hasCrashed(status, stream, stderr.join()));
    }
  }

  @Override
  public boolean isReusable() {
    return !used && child.process().isAlive();
  }

  @Override
  public void close() {
    child.close();
  }

  /**
   * The entry may have done that, or a signal from outside. The JVM reports those that it handles.
   */
  private boolean hasCrashed(int status, byte[] stdout, byte[] stderr) {
    return Signals.wasSignalled(child.process())
        || (status != 0 && Bytes.indexOf(Bytes.concat(stderr, stdout), CRASH_REPORT) >= 0);
  }

  private Ending endingAfterExit(Receipt receipt, long scratchAllowance) {
    if (receipt.ending() != Ending.EXITED) {
      return receipt.ending();
    }
    return child.usage().scratchBytes() > scratchAllowance ? Ending.SCRATCH : Ending.EXITED;
  }

  private void writeStdin(
      ReturnFrames frames, Invocation invocation, Feed feed, byte[] piped, Optional<Line> line) {
    byte[] request = invocation.request(List.of(feed.withoutStdin())).toBytes();
    byte[] key = Longs.toByteArray(frames.key());
    OutputStream stdin = child.process().getOutputStream();
    try {
      // One write, so that available() sees the input as soon as the entry starts.
      stdin.write(Bytes.concat(key, Ints.toByteArray(request.length), request, piped));
      stdin.flush();
      if (line.isEmpty()) {
        stdin.close();
      }
    } catch (IOException entryIsDone) {
      // An entry need not read all of its input.
    }
    line.ifPresent(own -> own.connect(child, stdin));
  }
}
