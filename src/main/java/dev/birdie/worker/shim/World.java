package dev.birdie.worker.shim;

import dev.birdie.worker.protocol.Cost;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import java.io.IOException;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Everything that one warm-lane run can see; one is current at a time. */
public final class World implements AutoCloseable {
  private static @Nullable World current;

  private final StandardStreams streams;
  private final Feed feed;
  private final long scratchLimit;
  private @Nullable MemoryDisk disk;
  private OptionalInt exitStatus = OptionalInt.empty();
  private Ending ending = Ending.EXITED;
  private boolean sawErrorBeforeClose;

  private World(Feed feed, int outputLimit, long scratchLimit) {
    this.streams = new StandardStreams(feed.stdin(), outputLimit);
    this.feed = feed;
    this.scratchLimit = scratchLimit;
  }

  /** Makes a new world current, with the feed's stdin and files. */
  public static World enter(Feed feed, int outputLimit, long scratchLimit) {
    if (current != null) {
      current.close();
    }
    World world = new World(feed, outputLimit, scratchLimit);
    Unwinding.pending = null;
    Unwinding.sawError = false;
    Unwinding.catchesLeft = Integer.MAX_VALUE;
    current = world;
    return world;
  }

  /** The outcome so far of a run that came to {@code status}, unless it exited with another. */
  public Outcome outcome(int status, Cost cost) {
    // A process's exit status is one byte.
    return streams.outcome(ending, exitStatus.orElse(status) & 0xff, cost);
  }

  /** Notes that a call of a function has come back with this value. */
  public static void addReturn(byte[] value) {
    running().streams.addReturn(value);
  }

  /** Returns the limit that ended the run, or else {@link Ending#EXITED}. */
  public Ending ending() {
    return ending;
  }

  /** Returns whether a handler of the entry met an {@link Error}, which may have hurt the JVM. */
  public boolean sawError() {
    return current == this ? Unwinding.sawError : sawErrorBeforeClose;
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
    sawErrorBeforeClose = Unwinding.sawError;
    current = null;
    if (disk != null) {
      disk.close();
      disk = null;
    }
  }

  /** Returns the current world, or goes on unwinding if its run has ended. */
  static World running() {
    if (Unwinding.pending != null) {
      throw Unwinding.pending;
    }
    if (current == null) {
      throw new IllegalStateException("warm-lane code ran outside a World");
    }
    return current;
  }

  StandardStreams streams() {
    return streams;
  }

  MemoryDisk disk() {
    if (disk == null) {
      disk = new MemoryDisk(feed.files(), feed.anyFile(), feed.stdin(), scratchLimit);
    }
    return disk;
  }

  Unwinding endByExit(int status) {
    exitStatus = OptionalInt.of(status);
    return Unwinding.start();
  }

  Unwinding endBy(Ending limit) {
    ending = limit;
    return Unwinding.start();
  }

  /** Returns the failure of a write, or ends the run if it is Jimfs's report of a full disk. */
  IOException unlessDiskIsFull(IOException failure) {
    if ("out of disk space".equals(failure.getMessage())) {
      throw endBy(Ending.SCRATCH);
    }
    return failure;
  }
}
