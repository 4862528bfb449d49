package dev.birdie.sandbox;

import com.sun.jna.Native;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A spawned child, which leads a process group. As with the JDK's own, its descriptors are released
 * when it ends.
 */
final class ChildProcess extends Process {
  static final long SIGKILL = 9;
  private static final long SIGTERM = 15;
  static final long SIGCONT = 18;
  private static final long SIGSTOP = 19;
  private static final long P_PID = 1;
  private static final long WEXITED = 4;
  private static final long WNOWAIT = 0x1000000;
  private static final int EINTR = 4;
  private static final int SIGINFO_WORDS = 16;
  private static final int RUSAGE_WORDS = 18;

  private final int pid;
  private final ToChild stdin;
  private final FromChild stdout;
  private final FromChild stderr;
  private final Lifeline lifeline;
  private final Optional<ProcessGroup> group;
  private final CompletableFuture<Optional<ProcessHandle>> handle = new CompletableFuture<>();
  private final CompletableFuture<Process> exit = new CompletableFuture<>();
  private final CountDownLatch running = new CountDownLatch(1);

  /** Held to signal and to reap, so that a signal never goes to an id that has been reused. */
  private final Object identity = new Object();

  private final AtomicLong questionMarks = new AtomicLong();
  private volatile int status;
  private volatile Duration cpuAtExit = Duration.ZERO;
  private volatile boolean wasSignalled;

  private ChildProcess(int pid, Pipe stdin, Pipe stdout, Pipe stderr, Optional<ProcessGroup> group)
      throws IOException {
    this.pid = pid;
    this.group = group;
    this.stdin = new ToChild(stdin);
    this.stdout = new FromChild(stdout);
    this.stderr = new FromChild(stderr);
    this.lifeline = Lifeline.tiedTo(pid);
  }

  /** Opens its own ends of the pipes, and leaves no child behind if that fails. */
  static Process adopt(int pid, Pipe stdin, Pipe stdout, Pipe stderr, Optional<ProcessGroup> group)
      throws IOException {
    try {
      ChildProcess child = new ChildProcess(pid, stdin, stdout, stderr, group);
      child.new Reaper().start();
      return child;
    } catch (IOException | RuntimeException | Error e) {
      Libc.call("kill", -pid, SIGKILL);
      Libc.call("waitpid", pid, 0, 0);
      throw e;
    }
  }

  @Override
  public OutputStream getOutputStream() {
    return stdin;
  }

  @Override
  public InputStream getInputStream() {
    return stdout;
  }

  @Override
  public InputStream getErrorStream() {
    return stderr;
  }

  @Override
  public long pid() {
    return pid;
  }

  @Override
  public ProcessHandle toHandle() {
    return handle.join().orElseThrow();
  }

  @Override
  public boolean isAlive() {
    return running.getCount() > 0;
  }

  @Override
  public int waitFor() throws InterruptedException {
    running.await();
    return status;
  }

  @Override
  public boolean waitFor(long timeout, TimeUnit unit) throws InterruptedException {
    return running.await(timeout, unit);
  }

  @Override
  public CompletableFuture<Process> onExit() {
    return exit.copy();
  }

  @Override
  public int exitValue() {
    if (isAlive()) {
      throw new IllegalThreadStateException("process " + pid + " has not exited");
    }
    return status;
  }

  @Override
  public boolean supportsNormalTermination() {
    return true;
  }

  @Override
  public void destroy() {
    signal(SIGTERM);
  }

  @Override
  public Process destroyForcibly() {
    signal(SIGKILL);
    return this;
  }

  /** Counts up as the broker takes each question, and again as it answers. */
  AtomicLong questionMarks() {
    return questionMarks;
  }

  /** Empty for a worker, which can start no process. */
  Optional<ProcessGroup> group() {
    return group;
  }

  /** With that of the processes that it has waited for. */
  Duration cpuAtExit() {
    return cpuAtExit;
  }

  boolean wasSignalled() {
    return wasSignalled;
  }

  /** Asks the kernel to stop every thread, which takes a moment. */
  void pause() {
    signal(SIGSTOP);
  }

  void resume() {
    signal(SIGCONT);
  }

  private void signal(long signal) {
    synchronized (identity) {
      if (isAlive()) {
        Libc.call("kill", -pid, signal);
      }
    }
  }

  private final class Reaper extends Thread {
    Reaper() {
      super("birdie-sandbox-reaper-" + pid);
      setDaemon(true);
    }

    @Override
    public void run() {
      handle.complete(ProcessHandle.of(pid));
      try (lifeline;
          Arena arena = new Arena()) {
        long result = arena.longs(new long[SIGINFO_WORDS]);
        int waited;
        do {
          waited = Libc.call("waitid", P_PID, pid, result, WEXITED | WNOWAIT);
        } while (waited < 0 && Native.getLastError() == EINTR);
        if (group.isPresent()) {
          signal(SIGKILL);
          group.get().awaitEnd();
        }
        synchronized (identity) {
          long used = arena.longs(new long[RUSAGE_WORDS]);
          Libc.call("wait4", pid, result, 0, used);
          cpuAtExit =
              Duration.ofSeconds(
                  Arena.longAt(used, 0) + Arena.longAt(used, 2),
                  1000 * (Arena.longAt(used, 1) + Arena.longAt(used, 3)));
          int word = Arena.intAt(result, 0);
          int signal = word & 0x7f;
          status = signal == 0 ? word >> 8 & 0xff : 128 + signal;
          wasSignalled = signal != 0;
          running.countDown();
        }
      }
      stdin.release();
      stdout.release();
      stderr.release();
      exit.complete(ChildProcess.this);
    }
  }

  private static final class ToChild extends BufferedOutputStream {
    ToChild(Pipe pipe) throws IOException {
      super(new FileOutputStream(pipe.fileName()));
    }

    synchronized void release() {
      try {
        out.close();
      } catch (IOException e) {
        // The descriptor is gone all the same.
      }
    }
  }

  private static final class FromChild extends BufferedInputStream {
    FromChild(Pipe pipe) throws IOException {
      super(new FileInputStream(pipe.fileName()));
    }

    /** Keeps the child's last words, at most a pipe's worth, in memory. */
    synchronized void release() {
      try (InputStream pipe = in) {
        if (pipe != null) {
          byte[] rest = new byte[pipe.available()];
          in = new ByteArrayInputStream(rest, 0, pipe.readNBytes(rest, 0, rest.length));
        }
      } catch (IOException closedByReader) {
        // Nobody wants the rest.
      }
    }
  }
}
