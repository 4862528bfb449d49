package dev.birdie.engine;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.io.Resources;
import dev.birdie.course.settings.Limits;
import dev.birdie.job.Job;
import dev.birdie.sandbox.Launch;
import dev.birdie.sandbox.NativeLaunch;
import dev.birdie.sandbox.Sandbox;
import dev.birdie.sandbox.Scratch;
import dev.birdie.sandbox.StandardInput;
import dev.birdie.source.BadInputException;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Lane;
import dev.birdie.worker.protocol.Program;
import dev.birdie.worker.protocol.Request;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Starts every child, and sees that none outlives it. */
final class WorkerStarter implements AutoCloseable {
  private static final List<String> OPTIONS =
      List.of(
          "-Dfile.encoding=UTF-8",
          "-Dstdout.encoding=UTF-8",
          "-Dstderr.encoding=UTF-8",
          "-Dstdin.encoding=UTF-8",
          "-Duser.language=en",
          "-Duser.country=US",
          "-Duser.timezone=UTC",
          "-Djava.awt.headless=true",
          "-Dline.separator=\n",
          // A JVM in a container cannot read its CPU quota from inside the sandbox.
          "-XX:ActiveProcessorCount=" + Job.CORES,
          // A signal from outside then ends it as a signal, and not as an exit that could be the
          // entry's.
          "-Xrs",
          "-XX:+DisableAttachMechanism",
          "-XX:MetaspaceSize=64m");

  /** It keeps up with plain Java's where many objects stay alive, and starts far sooner. */
  private static final List<String> COLLECTOR =
      List.of(
          "-XX:-UseSerialGC",
          "-XX:+UseParallelGC",
          "-XX:ParallelGCThreads=" + Math.min(2, Job.CORES),
          "-XX:-UseGCOverheadLimit");

  /** Most of javac runs too briefly to repay compiling; a hot loop waits only milliseconds more. */
  private static final String WARM_JIT = "-XX:CompileThresholdScaling=3";

  /** Code that is hot from earlier cases must still get its exceptions' messages. */
  private static final String FULL_EXCEPTIONS = "-XX:-OmitStackTraceInFastThrow";

  private static final Duration PRIVATE_PATIENCE = Duration.ofSeconds(1);
  private static final String WARM_MAIN = "WarmMain";
  private static final String FRESH_MAIN = "FreshMain";
  private static final String BENCH_MAIN = "bench.BenchMain";

  /** An entry can read its class path, so that is not Birdie's jar, which holds the puzzles. */
  private static final String WORKER_JAR = "worker.jar";

  private static final long RECORDING_BYTES = 1L << 30;

  private final Jdk jdk;
  private final Sandbox sandbox;
  private final Cache cache;
  private final Watchdog watchdog;
  private final Executor threads;
  private final Set<Child> living = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean swept = new AtomicBoolean();
  private boolean closed;

  WorkerStarter(Jdk jdk, Sandbox sandbox, Cache cache, Watchdog watchdog, Executor threads) {
    this.jdk = jdk;
    this.sandbox = sandbox;
    this.cache = cache;
    this.watchdog = watchdog;
    this.threads = threads;
  }

  boolean isConfined() {
    return sandbox.whyUnavailable().isEmpty();
  }

  Worker.Kind warm(Side side, Profile profile) {
    return warm(side, profile, Feed.ofArguments(List.of()));
  }

  /**
   * A JVM can be made to remember, so secret cases and each compartment have workers of their own.
   */
  Worker.Kind warm(Side side, Profile profile, Feed like) {
    return new Worker.Kind(
        List.of(side, profile.options(), like.isSecret(), like.compartment()),
        () -> startWarm(profile, List.of(WARM_JIT, FULL_EXCEPTIONS, profile.sharedStackOption())));
  }

  /** It serves one program. An entry's is soon of no use, unlike a course's. */
  Worker.Kind privateTo(Program program, Side side, Profile profile, Feed like) {
    List<Object> serves =
        new ArrayList<>(List.of(side, profile.options(), like.isSecret(), like.compartment()));
    program.classes().values().forEach(classFile -> serves.add(ByteBuffer.wrap(classFile)));
    return new Worker.Kind(
        serves,
        side == Side.COURSE ? Worker.Kind.USUAL_PATIENCE : PRIVATE_PATIENCE,
        () ->
            startWarm(
                profile,
                List.of(profile.privateOption(), FULL_EXCEPTIONS, profile.sharedStackOption())));
  }

  /** For one run whose outcome must owe nothing to any other. It has the whole stack. */
  Worker.Kind alone(Profile profile) {
    return new Worker.Kind(
        List.of(), () -> startWarm(profile, List.of("-D" + Request.Run.ALONE + "=true")));
  }

  /** It runs no program, so none can cost it its warm javac. */
  Worker.Kind javac(Side side, Profile profile) {
    return new Worker.Kind(
        List.of(side, profile.options()),
        () -> startWarm(profile, List.of(ClassArchive.QUICK_JIT)));
  }

  /** It serves one run, so it can be anyone's. */
  Worker.Kind fresh(Profile profile, long maxFileBytes) {
    return new Worker.Kind(
        List.of(profile.options(), maxFileBytes), () -> startFresh(profile, maxFileBytes));
  }

  private void sweepOnce() {
    if (!swept.getAndSet(true)) {
      Scratch.sweep();
    }
  }

  /** The child owns the scratch folder from here on. */
  Child startNative(NativeLaunch launch, Scratch scratch) throws IOException {
    sweepOnce();
    Child child = new Child(sandbox.start(launch), Optional.of(scratch), Optional.empty(), living);
    synchronized (this) {
      living.add(child);
      if (closed) {
        child.close();
        throw new CancellationException();
      }
    }
    return child;
  }

  private Worker startFresh(Profile profile, long maxFileBytes) {
    sweepOnce();
    List<Path> archive = archive(FRESH_MAIN, this::trainFresh);
    Child child = start(FRESH_MAIN, profile, List.of(), archive, maxFileBytes);
    return new FreshWorker(child, watchdog, threads);
  }

  Child startBench(Profile profile, List<String> options, long maxFileBytes) {
    return start(
        BENCH_MAIN,
        profile,
        ImmutableList.<String>builder().add(FULL_EXCEPTIONS).addAll(options).build(),
        archive(WARM_MAIN, this::trainWarm),
        maxFileBytes);
  }

  private WarmWorker startWarm(Profile profile, List<String> options) {
    List<Path> archive = archive(WARM_MAIN, this::trainWarm);
    return new WarmWorker(start(WARM_MAIN, profile, options, archive, 0), watchdog);
  }

  private void trainWarm(Child child) {
    Training.warm(
        new WarmWorker(child, watchdog), jdk.release(), isConfined() ? Lane.PRIVATE : Lane.WARM);
    child.endInput();
  }

  private void trainFresh(Child child) {
    try (WarmWorker compiler =
        startWarm(Profile.toCompile(Limits.DEFAULT), List.of(ClassArchive.QUICK_JIT))) {
      Training.fresh(new FreshWorker(child, watchdog, threads), compiler, jdk.release());
    }
  }

  /** The class archive for a kind of worker, built on first use; none if that is not possible. */
  private List<Path> archive(String main, Consumer<Child> training) {
    if (!cache.isLasting()) {
      return List.of();
    }
    try {
      Path archive =
          shared().once(main + "-" + jdk.stamp() + ".archive", file -> train(main, training, file));
      return Files.size(archive) > 0 ? List.of(archive) : List.of();
    } catch (IOException onlySlower) {
      return List.of();
    }
  }

  private void train(String main, Consumer<Child> training, Path file) throws IOException {
    ClassArchive archive = new ClassArchive(jdk);
    Path recording = Path.of("recording");
    Profile profile = Profile.toRun(Limits.DEFAULT);
    List<String> options = new ArrayList<>(archive.recordingOptions(recording));
    if (main.equals(WARM_MAIN) && isConfined()) {
      options.add(profile.privateOption());
    }
    try (Child child = start(main, profile, options, List.of(), RECORDING_BYTES)) {
      training.accept(child);
      child.awaitExit();
      archive.build(child.scratch().resolve(recording), jar(WORKER_JAR).toString(), file);
    } catch (EngineException cannotRecord) {
      Files.write(file, new byte[0]);
    }
  }

  /** A child that may write no bytes gets no scratch folder. */
  private Child start(
      String main, Profile profile, List<String> options, List<Path> archive, long maxFileBytes) {
    try {
      List<Path> files = new ArrayList<>(List.of(jar(WORKER_JAR)));
      if (main.equals(BENCH_MAIN)) {
        // Last on the class path, it leaves the warm worker's archive valid.
        files.add(jar("jmh.jar"));
      }
      List<String> arguments = new ArrayList<>(ClassArchive.SHARED_OPTIONS);
      arguments.addAll(OPTIONS);
      arguments.addAll(COLLECTOR);
      if (!main.equals(FRESH_MAIN) && !options.contains(profile.privateOption())) {
        arguments.add(ClassArchive.NATIVE_REFLECTION);
      }
      arguments.addAll(profile.options());
      archive.forEach(file -> arguments.addAll(new ClassArchive(jdk).usingOptions(file)));
      arguments.addAll(options);
      arguments.addAll(
          List.of("-cp", Joiner.on(File.pathSeparator).join(files), "dev.birdie.worker." + main));
      files.addAll(archive);
      return adopt(arguments, files, maxFileBytes, main.equals(FRESH_MAIN) && isConfined());
    } catch (IOException e) {
      throw new EngineException("Cannot start a worker on " + jdk, e);
    }
  }

  /** A worker may have been lost to a damaged jar or archive, which is then made again. */
  void checkFiles() {
    try {
      shared().dropDamaged();
    } catch (IOException
        | BadInputException goneMeanwhile) { // The next start makes what is missing.
    }
  }

  /** Maven builds the workers' jars into Birdie's. */
  private Path jar(String name) throws IOException {
    return (name.equals(WORKER_JAR) ? shared() : cache).unpack(WorkerStarter.class, name);
  }

  /** An archive holds the path of its jar, so builds that share the one share the other. */
  private Cache shared() throws IOException {
    return cache.sharedBy(Resources.asByteSource(Resources.getResource(getClass(), WORKER_JAR)));
  }

  private synchronized Child adopt(
      List<String> arguments, List<Path> readable, long maxFileBytes, boolean readsAFile)
      throws IOException {
    if (closed) {
      throw new CancellationException();
    }
    Optional<Scratch> scratch = Optional.empty();
    Optional<Scratch> inbox = Optional.empty();
    try {
      scratch = maxFileBytes > 0 ? Optional.of(Scratch.create()) : scratch;
      if (readsAFile) {
        inbox = Optional.of(Scratch.create());
        readable.add(inbox.get().path());
        arguments.add(0, StandardInput.option(inbox.get()));
      }
      Launch launch =
          new Launch(jdk.home(), arguments, readable, scratch.map(Scratch::path), maxFileBytes);
      Child child = new Child(sandbox.start(launch), scratch, inbox, living);
      living.add(child);
      return child;
    } catch (IOException e) {
      scratch.ifPresent(Scratch::close);
      inbox.ifPresent(Scratch::close);
      throw e;
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    living.forEach(Child::abandon);
    living.forEach(Child::close);
  }
}
