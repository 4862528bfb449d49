package dev.birdie.engine;

import com.google.common.base.Joiner;
import dev.birdie.course.settings.Limits;
import dev.birdie.sandbox.Launch;
import dev.birdie.sandbox.Sandbox;
import dev.birdie.sandbox.Scratch;
import dev.birdie.worker.FreshMain;
import dev.birdie.worker.WarmMain;
import dev.birdie.worker.bench.BenchMain;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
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
          // Method handles would be spun again for every class loader.
          "-Djdk.reflect.useNativeAccessorOnly=true",
          // Code that is hot from earlier cases must still get its exceptions' messages.
          "-XX:-OmitStackTraceInFastThrow",
          "-XX:MetaspaceSize=64m");

  /** Most of javac runs too briefly to repay compiling; a hot loop waits only milliseconds more. */
  private static final String WARM_JIT = "-XX:CompileThresholdScaling=3";

  /** The same for the code that locks a JVM down, which a fresh one runs for a single case. */
  private static final String FRESH_JIT = "-XX:CompileThresholdScaling=10";

  private static final long RECORDING_BYTES = 1L << 30;

  private final Jdk jdk;
  private final Sandbox sandbox;
  private final BuildCache cache = BuildCache.get();
  private final Set<Child> living = ConcurrentHashMap.newKeySet();
  private boolean closed;

  WorkerStarter(Jdk jdk, Sandbox sandbox) {
    this.jdk = jdk;
    this.sandbox = sandbox;
  }

  Child startWarm(Profile profile) {
    List<Path> archive = archive(WarmMain.class, child -> Training.warm(child, jdk.release()));
    List<String> options = using(archive, profile);
    options.add(WARM_JIT);
    return start(WarmMain.class, options, archive, ScratchUse.NONE, 0);
  }

  Child startFresh(Profile profile, long maxFileBytes) {
    List<Path> archive =
        archive(FreshMain.class, child -> Training.fresh(child, startWarm(profile), jdk.release()));
    List<String> options = using(archive, profile);
    options.add(FRESH_JIT);
    return start(FreshMain.class, options, archive, ScratchUse.OWN, maxFileBytes);
  }

  /** JMH comes last on the class path, where it leaves the warm worker's archive valid. */
  Child startBench(Profile profile, List<String> ownOptions, long maxFileBytes) {
    List<Path> archive = archive(WarmMain.class, child -> Training.warm(child, jdk.release()));
    try {
      List<Path> jars = List.of(WorkerJar.in(cache), WorkerJar.jmhIn(cache));
      List<String> options = using(archive, profile);
      options.addAll(ownOptions);
      List<String> arguments = arguments(BenchMain.class, options, jars);
      List<Path> readable = new ArrayList<>(archive);
      readable.addAll(jars);
      return adopt(arguments, readable, ScratchUse.OWN, maxFileBytes);
    } catch (IOException e) {
      throw new EngineException("Cannot start a worker on " + jdk, e);
    }
  }

  private enum ScratchUse {
    NONE,
    OWN
  }

  private List<String> using(List<Path> archive, Profile profile) {
    List<String> options = new ArrayList<>(profile.options());
    archive.forEach(file -> options.addAll(new ClassArchive(jdk).usingOptions(file)));
    return options;
  }

  /** The class archive for a kind of worker, built on first use; none if that is not possible. */
  private List<Path> archive(Class<?> main, Consumer<Child> training) {
    if (!cache.isLasting()) {
      return List.of();
    }
    try {
      String name = main.getSimpleName() + "-" + jdk.stamp() + ".archive";
      Path archive = cache.once(name, file -> train(main, training, file));
      return Files.size(archive) > 0 ? List.of(archive) : List.of();
    } catch (IOException onlySlower) {
      return List.of();
    }
  }

  private void train(Class<?> main, Consumer<Child> training, Path file) throws IOException {
    ClassArchive archive = new ClassArchive(jdk);
    Path recording = Path.of("recording");
    List<String> options = new ArrayList<>(Profile.toRun(Limits.DEFAULT).options());
    options.addAll(archive.recordingOptions(recording));
    try (Child child = start(main, options, List.of(), ScratchUse.OWN, RECORDING_BYTES)) {
      training.accept(child);
      child.awaitExit();
      archive.build(child.scratch().resolve(recording), WorkerJar.in(cache).toString(), file);
    } catch (EngineException cannotRecord) {
      Files.write(file, new byte[0]);
    }
  }

  private Child start(
      Class<?> main, List<String> options, List<Path> archive, ScratchUse use, long maxFileBytes) {
    try {
      Path jar = WorkerJar.in(cache);
      List<String> arguments = arguments(main, options, List.of(jar));
      List<Path> readable = new ArrayList<>(archive);
      readable.add(jar);
      return adopt(arguments, readable, use, maxFileBytes);
    } catch (IOException e) {
      throw new EngineException("Cannot start a worker on " + jdk, e);
    }
  }

  private static List<String> arguments(Class<?> main, List<String> options, List<Path> jars) {
    List<String> arguments = new ArrayList<>(ClassArchive.SHARED_OPTIONS);
    arguments.addAll(OPTIONS);
    arguments.addAll(options);
    arguments.addAll(List.of("-cp", Joiner.on(File.pathSeparator).join(jars), main.getName()));
    return arguments;
  }

  private synchronized Child adopt(
      List<String> arguments, List<Path> readable, ScratchUse use, long maxFileBytes)
      throws IOException {
    if (closed) {
      throw new CancellationException();
    }
    Optional<Scratch> scratch =
        use == ScratchUse.OWN ? Optional.of(Scratch.create()) : Optional.empty();
    try {
      Launch launch =
          new Launch(jdk.home(), arguments, readable, scratch.map(Scratch::path), maxFileBytes);
      Child child = new Child(sandbox.start(launch), scratch, living);
      living.add(child);
      return child;
    } catch (IOException e) {
      scratch.ifPresent(Scratch::close);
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
