package dev.birdie.worker.shim;

import static java.util.Objects.requireNonNull;

import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.LeftFiles;
import dev.birdie.worker.protocol.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Everything that one warm-lane run can see; one is current at a time. */
public final class World implements AutoCloseable {
  private static @Nullable World current;

  private final StandardStreams streams;
  private final Feed feed;
  private final long scratchLimit;
  private final boolean isContest;
  private @Nullable MemoryDisk disk;
  private @Nullable RunProperties properties;
  private OptionalInt exitStatus = OptionalInt.empty();
  private Ending ending = Ending.EXITED;
  private @Nullable Reach reach;
  private @Nullable Runnable onEnd;
  private volatile Thread.@Nullable UncaughtExceptionHandler defaultHandler;
  private int unnamedThreads;
  private boolean needsNewClasses;
  private volatile boolean sawInterrupt;

  private World(Feed feed, int outputLimit, long scratchLimit, boolean isContest) {
    this.streams = new StandardStreams(feed.stdin(), outputLimit);
    this.feed = feed;
    this.scratchLimit = scratchLimit;
    this.isContest = isContest;
  }

  /** Makes a new world current, with the feed's stdin and files. */
  public static World enter(Feed feed, int outputLimit, long scratchLimit, boolean isContest) {
    if (current != null) {
      current.close();
    }
    World world = new World(feed, outputLimit, scratchLimit, isContest);
    Unwinding.pending = null;
    Unwinding.isInDoubt = false;
    Unwinding.onDoubt = null;
    Unwinding.catchesLeft = Integer.MAX_VALUE;
    current = world;
    return world;
  }

  public void keepStderr(int bytes) {
    streams.keepStderr(bytes);
  }

  /** Makes its stdin and stdout the two directions of a conversation. */
  public void connect(InputStream heard, OutputStream said) {
    streams.connect(heard, said);
  }

  /** Makes it a private-lane run; {@code stopOthers} is called on the thread that ends it early. */
  public void makePrivate(Reach allowed, Runnable stopOthers) {
    reach = allowed;
    onEnd = stopOthers;
  }

  /** The outcome so far of a run that came to {@code status}, unless it exited with another. */
  public synchronized Outcome outcome(int status, Cost cost) {
    // A process's exit status is one byte.
    Outcome outcome = streams.outcome(ending, exitStatus.orElse(status) & 0xff, cost);
    return disk == null
        ? outcome
        : LeftFiles.addTo(outcome, feed, disk.workingFolder(), scratchLimit);
  }

  /** Notes that a call of a function has come back with this value. */
  public static void addReturn(byte[] value) {
    running().streams.addReturn(value);
  }

  /** Ends a run in which an initializer that was run again has thrown, which the JVM would wrap. */
  public static Error failInitializer() {
    running();
    askForNewClasses();
    return Unwinding.INSTANCE;
  }

  /** Ends the run, if it has not ended, and has it count for nothing. */
  public static void askForNewClasses() {
    World world = requireNonNull(current);
    world.needsNewClasses = true;
    world.endByExit(1);
  }

  /** An interrupt closes a file in memory, but not a real one. */
  static void noteInterrupt() {
    if (Unwinding.pending == null) {
      running().sawInterrupt = true;
    }
  }

  /** Returns whether the run counts for nothing, and is to be done on newly loaded classes. */
  public boolean needsNewClasses() {
    return needsNewClasses;
  }

  /** Returns the limit that ended the run, or else {@link Ending#EXITED}. */
  public Ending ending() {
    return ending;
  }

  /** Returns whether a new JVM might have run it otherwise; for the current world only. */
  public synchronized boolean isInDoubt() {
    return Unwinding.isInDoubt
        || (sawInterrupt && disk != null)
        || (properties != null && properties.hasChangedTheJdks());
  }

  /** Makes the disk now, so that a run which is timed does not pay for it. */
  public void mountDisk() {
    disk();
  }

  /** Drops the files; the results stay readable. */
  @Override
  public void close() {
    if (current != this) {
      return;
    }

    current = null;
    if (disk != null) {
      disk.close();
      disk = null;
    }
  }

  /** Returns the current world, or goes on unwinding if its run has ended. */
  static World running() {
    if (Unwinding.pending != null) {
      throw Unwinding.INSTANCE;
    }
    if (current == null) {
      throw new IllegalStateException("warm-lane code ran outside a World");
    }
    return current;
  }

  boolean isLive() {
    return feed.isLive();
  }

  StandardStreams streams() {
    return streams;
  }

  synchronized MemoryDisk disk() {
    if (disk == null) {
      disk = new MemoryDisk(feed.files(), feed.anyFile(), feed.stdin(), scratchLimit);
    }
    return disk;
  }

  synchronized RunProperties properties() {
    if (properties == null) {
      properties = new RunProperties(isContest);
    }
    return properties;
  }

  Reach reach() {
    return requireNonNull(reach);
  }

  Thread.@Nullable UncaughtExceptionHandler defaultHandler() {
    return defaultHandler;
  }

  void setDefaultHandler(Thread.@Nullable UncaughtExceptionHandler handler) {
    defaultHandler = handler;
  }

  synchronized String nextThreadName() {
    return "Thread-" + unnamedThreads++;
  }

  Unwinding endByExit(int status) {
    return end(Ending.EXITED, OptionalInt.of(status));
  }

  Unwinding endBy(Ending limit) {
    return end(limit, OptionalInt.empty());
  }

  /** Ends a run that only a new JVM can do as plain Java would. */
  Unwinding giveUp() {
    Unwinding.isInDoubt = true;
    return endBy(Ending.EXITED);
  }

  /** Of several threads, the first decides. */
  private Unwinding end(Ending limit, OptionalInt status) {
    synchronized (this) {
      if (Unwinding.pending != null) {
        return Unwinding.INSTANCE;
      }
      ending = limit;
      exitStatus = status;
      Unwinding.pending = Unwinding.INSTANCE;
    }
    if (onEnd != null) {
      onEnd.run();
    }
    return Unwinding.INSTANCE;
  }

  /** Returns the failure of a write, or ends the run if it is Jimfs's report of a full disk. */
  IOException unlessDiskIsFull(IOException failure) {
    if ("out of disk space".equals(failure.getMessage())) {
      throw endBy(Ending.SCRATCH);
    }
    return failure;
  }
}
