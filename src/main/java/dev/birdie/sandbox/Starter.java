package dev.birdie.sandbox;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.jna.Native;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/**
 * The throwaway thread of a {@link Confinement}. It must open no file, and so load no class of
 * Birdie's, once it has its own descriptor table.
 */
final class Starter extends Thread {
  /**
   * Held to start a child, and exclusively to write a program: see {@link Sandbox#writeProgram}.
   */
  static final ReadWriteLock COPYING = new ReentrantReadWriteLock();

  private static final long SYS_CLOSE_RANGE = 436;
  private static final long CLOSE_RANGE_UNSHARE = 2;
  private static final long CLOSE_RANGE_CLOEXEC = 4;
  private static final long LAST_DESCRIPTOR = 0xffff_ffffL;
  private static final long PR_SET_NO_NEW_PRIVS = 38;
  private static final long R_OK = 4;
  private static final int EACCES = 13;

  private final int ruleset;
  private final List<Path> readable;
  private final Spawn spawn;
  private final Optional<ProcessGate> gate;
  private volatile @Nullable Path task;
  private volatile @Nullable Throwable failure;
  private volatile int pid;

  Starter(int ruleset, List<Path> readable, Spawn spawn, Optional<ProcessGate> gate) {
    super("birdie-sandbox-starter");
    this.ruleset = ruleset;
    this.readable = readable;
    this.spawn = spawn;
    this.gate = gate;
  }

  static void probe() throws IOException {
    closeRange(LAST_DESCRIPTOR, CLOSE_RANGE_CLOEXEC);
  }

  /** Returns the child's id once the kernel, and not only Java, has ended this thread. */
  int startChild() throws IOException {
    COPYING.readLock().lock();
    try {
      start();
      // An interrupt must not abandon a child that is half started.
      Uninterruptibles.joinUninterruptibly(this);
      Path ended = task;
      while (ended != null && Files.exists(ended)) {
        LockSupport.parkNanos(50_000);
      }
    } finally {
      COPYING.readLock().unlock();
    }
    Throwable cause = failure;
    if (cause != null) {
      throw new IOException(cause.getMessage(), cause);
    }
    return pid;
  }

  @Override
  public void run() {
    try (Arena arena = new Arena()) {
      task = Path.of("/proc/thread-self").toRealPath();
      Libc.require("prctl", PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
      Capabilities.dropOnThisThread();
      requireReadable(arena);
      Landlock.restrictThisThread(ruleset);
      if (gate.isPresent()) {
        // The listener must be made in the table that the gate shares.
        gate.get().guardThisThread();
      }
      closeRange(3, CLOSE_RANGE_UNSHARE | CLOSE_RANGE_CLOEXEC);
      spawn.takeStreams();
      if (gate.isPresent()) {
        closeRange(3, 0);
      }
      pid = spawn.run();
    } catch (IOException | RuntimeException | Error e) {
      failure = e;
    }
  }

  private static void closeRange(long first, long flags) throws IOException {
    Libc.check("close_range", Libc.call("syscall", SYS_CLOSE_RANGE, first, LAST_DESCRIPTOR, flags));
  }

  /** Without capabilities, root cannot read what another user keeps private. */
  private void requireReadable(Arena arena) throws IOException {
    for (Path path : readable) {
      if (Libc.call("access", arena.string(path.toString()), R_OK) < 0
          && Native.getLastError() == EACCES) {
        throw new IOException(
            "a sandboxed JVM may not read "
                + path
                + ": make it readable, or run Birdie as its owner");
      }
    }
  }
}
