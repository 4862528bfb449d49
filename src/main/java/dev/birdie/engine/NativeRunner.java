package dev.birdie.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Watchdog.Allowance;
import dev.birdie.engine.Watchdog.Lap;
import dev.birdie.engine.Watchdog.Watch;
import dev.birdie.job.Job;
import dev.birdie.sandbox.NativeLaunch;
import dev.birdie.sandbox.Sandbox;
import dev.birdie.sandbox.Scratch;
import dev.birdie.sandbox.Signals;
import dev.birdie.sandbox.Usage;
import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.LeftFiles;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Runs a program that is not Java, as a process for each feed. Its working folder holds the feed's
 * files, and links to its own, which it cannot change.
 */
final class NativeRunner implements AutoCloseable {
  /** About what it takes to start one. */
  private static final Duration PRICE = Duration.ofMillis(3);

  private static final String STDIN = ".stdin";

  private final WorkerStarter starter;
  private final Watchdog watchdog;
  private final Executor threads;
  private final Toolchain toolchain;
  private final Jdk jdk;

  /** Each program's files, on disk for as long as the program is in use. */
  private final com.google.common.cache.Cache<Object, Scratch> installed =
      CacheBuilder.newBuilder()
          .weakKeys()
          .<Object, Scratch>removalListener(gone -> requireNonNull(gone.getValue()).close())
          .build();

  NativeRunner(
      WorkerStarter starter, Watchdog watchdog, Executor threads, Toolchain toolchain, Jdk jdk) {
    this.starter = starter;
    this.watchdog = watchdog;
    this.threads = threads;
    this.toolchain = toolchain;
    this.jdk = jdk;
  }

  List<Outcome> run(Invocation invocation, List<Feed> feeds) {
    Function<Feed, Outcome> one = feed -> run(invocation, feed, Optional.empty());
    return feeds.size() == 1 ? List.of(one.apply(feeds.get(0))) : Job.onAllCores(feeds, one);
  }

  Outcome talk(Invocation invocation, Feed feed, Line line) {
    return run(invocation, feed, Optional.of(line));
  }

  private Outcome run(Invocation invocation, Feed feed, Optional<Line> line) {
    Limits limits = invocation.limits();
    long scratch = FreshWorker.scratchAllowance(limits, feed) + feed.stdin().length;
    Allowance allowance =
        new Allowance(
            invocation.time(),
            (long) limits.memoryMib() << 20,
            Profile.allowedThreads(limits.threads()),
            scratch);
    long start = System.nanoTime();
    try (Child child = start(invocation, feed, scratch);
        Watch watch = watchdog.watch(child.watchedOn(line), allowance, Watchdog.Work.FRESH_RUN)) {
      line.ifPresent(own -> own.connect(child, child.process().getOutputStream()));
      ChildStreams streams = new ChildStreams(child);
      CompletableFuture<byte[]> stderr =
          CompletableFuture.supplyAsync(
              () -> streams.readStderr(invocation.stderrBytes()), threads);
      byte[] stdout = streams.readStdout(limits.outputBytes() + 1, line);
      boolean overflows = stdout.length > limits.outputBytes();
      if (overflows) {
        child.kill();
      }
      int status = child.awaitExit();
      long wall = System.nanoTime() - start;
      Lap lap = watch.lap();
      if (!overflows && lap.breach().isEmpty() && Signals.wasKilled(child.process())) {
        throw child.fault("One of the course's programs was killed");
      }
      long cpu =
          Math.max(
              lap.cpuNanos(), Usage.cpuAtExit(child.process()).map(Duration::toNanos).orElse(0L));
      Ending ending =
          overflows
              ? Ending.OUTPUT
              : lap.breach()
                  .orElse(
                      Signals.passedFileLimit(child.process()) ? Ending.SCRATCH : Ending.EXITED);
      Outcome outcome =
          new Outcome(
              ending,
              status,
              stdout,
              stderr.join(),
              List.of(),
              new Cost(cpu, wall, 0, lap.asleepNanos(), PRICE.toNanos()));
      return LeftFiles.addTo(outcome, feed, child.scratch(), scratch);
    }
  }

  private Child start(Invocation invocation, Feed feed, long maxFileBytes) {
    Program program = invocation.program();
    Scratch scratch = null;
    try {
      scratch = Scratch.create();
      Path folder = scratch.path();
      Path home = install(program.classes());
      furnish(folder, feed, home);
      // A script may change its folder before it hands them on.
      List<String> command =
          Stream.concat(program.command().stream(), feed.arguments().stream())
              .map(word -> word.startsWith("./") ? folder + word.substring(1) : word)
              .toList();
      Optional<Path> javaHome =
          Optional.of(jdk.home()).filter(any -> NativeBuilder.runsAScript(program));
      return starter.startNative(
          new NativeLaunch(
              command,
              Lists.asList(jdk.home().resolve("bin"), toolchain.path().toArray(new Path[0])),
              Lists.asList(home, toolchain.runnable().toArray(new Path[0])),
              javaHome,
              folder,
              feed.isLive()
                  ? Optional.empty()
                  : Optional.of(Files.write(folder.resolve(STDIN), feed.stdin())),
              maxFileBytes + 1,
              (long) invocation.limits().memoryMib() << 20),
          scratch);
    } catch (IOException e) {
      if (scratch != null) {
        scratch.close();
      }
      throw new EngineException("Cannot start one of the course's programs", e);
    }
  }

  private static void furnish(Path folder, Feed feed, Path home) throws IOException {
    for (Map.Entry<String, byte[]> file : feed.files().entrySet()) {
      Path path = folder.resolve(file.getKey());
      if (feed.collected().equals(NativeBuilder.WHOLE_FOLDER)) {
        Sandbox.writeProgram(path, file.getValue());
      } else {
        MoreFiles.createParentDirectories(path);
        Files.write(path, file.getValue());
      }
    }
    for (Path own : MoreFiles.listFiles(home)) {
      Path link = folder.resolve(own.getFileName());
      if (!link.endsWith(STDIN) && Files.notExists(link)) {
        Files.createSymbolicLink(link, own);
      }
    }
  }

  /** Again, if whatever tidies the temporary folder has taken a file. */
  private synchronized Path install(Map<String, byte[]> files) throws IOException {
    Scratch home = installed.getIfPresent(files);
    if (home == null) {
      home = Scratch.create();
      installed.put(files, home);
    }
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      if (Files.notExists(home.path().resolve(file.getKey()))) {
        Sandbox.writeProgram(home.path().resolve(file.getKey()), file.getValue());
      }
    }
    return home.path();
  }

  @Override
  public void close() {
    installed.invalidateAll();
  }
}
