package dev.birdie.worker.shim;

import dev.birdie.worker.protocol.Outcome.Return;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Everything that one warm-lane run can see; one is current at a time. */
public final class World implements AutoCloseable {
  private static @Nullable World current;

  private final StandardStreams streams;
  private final Map<String, byte[]> files;
  private final byte @Nullable [] anyFile;
  private final long scratchLimit;
  private @Nullable MemoryDisk disk;
  private OptionalInt exitStatus = OptionalInt.empty();
  private boolean outputLimitExceeded;
  private boolean scratchLimitExceeded;
  private boolean sawErrorBeforeClose;

  private World(
      StandardStreams streams,
      Map<String, byte[]> files,
      byte @Nullable [] anyFile,
      long scratchLimit) {
    this.streams = streams;
    this.files = files;
    this.anyFile = anyFile;
    this.scratchLimit = scratchLimit;
  }

  /**
   * Makes a new world current, with {@code files} in its working folder and {@code anyFile}, if
   * given, as the content of every file that the entry reads without having written it.
   */
  public static World enter(
      byte[] stdin,
      Map<String, byte[]> files,
      byte @Nullable [] anyFile,
      int outputLimit,
      long scratchLimit) {
    if (current != null) {
      current.close();
    }
    World world = new World(new StandardStreams(stdin, outputLimit), files, anyFile, scratchLimit);
    Unwinding.pending = null;
    Unwinding.sawError = false;
    current = world;
    return world;
  }

  /** Returns what plain {@code java} would have put on its standard output by now. */
  public byte[] stdout() {
    return streams.stdout();
  }

  /** Returns the first few KiB of the standard error. */
  public byte[] stderr() {
    return streams.stderr();
  }

  /** Notes that a call of a function has come back with this value. */
  public static void addReturn(byte[] value) {
    running().streams.addReturn(value);
  }

  public List<Return> returns() {
    return streams.returns();
  }

  /** Returns the argument of {@code exit} or {@code halt}, if either was called. */
  public OptionalInt exitStatus() {
    return exitStatus;
  }

  /** Returns whether the run was ended for printing too much. */
  public boolean outputLimitExceeded() {
    return outputLimitExceeded;
  }

  /** Returns whether the run was ended for filling its disk. */
  public boolean scratchLimitExceeded() {
    return scratchLimitExceeded;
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
      disk = new MemoryDisk(files, anyFile, streams.stdin(), scratchLimit);
    }
    return disk;
  }

  Unwinding endByExit(int status) {
    exitStatus = OptionalInt.of(status);
    return Unwinding.start();
  }

  Unwinding endByOutputLimit() {
    outputLimitExceeded = true;
    return Unwinding.start();
  }

  Unwinding endByScratchLimit() {
    scratchLimitExceeded = true;
    return Unwinding.start();
  }

  /** Returns the failure of a write, or ends the run if it is Jimfs's report of a full disk. */
  IOException unlessDiskIsFull(IOException failure) {
    if ("out of disk space".equals(failure.getMessage())) {
      throw endByScratchLimit();
    }
    return failure;
  }
}
