package dev.birdie.sandbox;

import com.sun.jna.Native;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Starts a child that the kernel confines.
 *
 * <h2>Theory of operation</h2>
 *
 * <p>Java cannot run code between fork and exec. But Linux keeps a Landlock domain, capabilities
 * and, on request, the descriptor table for each thread, and a new process inherits them from the
 * thread that starts it. So each child is started by a throwaway thread, which:
 *
 * <ol>
 *   <li>sets {@code no_new_privs} and drops its capabilities, which keeps exec from giving root's
 *       back;
 *   <li>takes its own copy of the descriptor table and marks all of it close-on-exec, so that no
 *       file that Birdie has open, or opens meanwhile, reaches the child;
 *   <li>enters the {@link Landlock} domain, which so holds for every thread of the child from its
 *       first instruction;
 *   <li>calls {@code posix_spawn}, in a new session that has no terminal, and ends.
 * </ol>
 *
 * <p>The child then calls {@link Lockdown}, which loads the {@link SyscallFilter}. That part cannot
 * be inherited, since it forbids exec and names the child's own process id. Only Birdie's code runs
 * in the child until then. One that will run any code also gets a {@link MetadataBroker}.
 *
 * <p>No thread of Birdie's may stay in the domain. Landlock lets a process inspect any thread of
 * its own domain, so the child could reopen Birdie's pipes through that thread's {@code
 * /proc/PID/task/TID/fd}. This rules out {@link ProcessBuilder}, which starts a pooled reaper
 * thread from the calling thread (and that one starts common-pool threads, which could then read no
 * course). It also rules out {@code PR_SET_PDEATHSIG}, which needs the starting thread to live on;
 * a {@link Lifeline} does that job.
 */
record Confinement(JnaStub stub, Landlock landlock, Libseccomp libseccomp) {
  private static final long SYS_CLOSE_RANGE = 436;
  private static final long CLOSE_RANGE_UNSHARE = 2;
  private static final long CLOSE_RANGE_CLOEXEC = 4;
  private static final long LAST_DESCRIPTOR = 0xffff_ffffL;
  private static final long PR_SET_NO_NEW_PRIVS = 38;
  private static final long SIGCHLD = 17;
  private static final long R_OK = 4;
  private static final int EACCES = 13;

  /** Checks all that confinement needs, or throws an exception that names what is missing. */
  static Confinement probe(Path nativeDir, int maxAbi) throws IOException {
    String system = System.getProperty("os.name");
    if (!"Linux".equals(system)) {
      throw new IOException("it needs Linux, and this is " + system);
    }
    if (!Files.isSymbolicLink(Path.of("/proc/thread-self"))) {
      throw new IOException("/proc is not mounted");
    }
    JnaStub stub = JnaStub.installIn(nativeDir);
    stub.load();
    Landlock landlock = Landlock.probe(maxAbi);
    Spawn.probe();
    long none = LAST_DESCRIPTOR;
    Libc.check(
        "close_range", Libc.call("syscall", SYS_CLOSE_RANGE, none, none, CLOSE_RANGE_CLOEXEC));
    // Were SIGCHLD ignored, as a parent can leave it, the kernel would discard exit statuses.
    Libc.call("signal", SIGCHLD, 0);
    return new Confinement(stub, landlock, Libseccomp.open());
  }

  String description() {
    return "Landlock ABI "
        + landlock.abi()
        + ", seccomp allowlist (libseccomp "
        + libseccomp.version()
        + ")";
  }

  /** The JVM options that tell the child's {@link Lockdown} what to do. */
  List<String> options(Launch launch) throws IOException {
    return Lockdown.kernelOptions(Libc.call("getpid"), stub, libseccomp.file(), launch);
  }

  Process start(Launch launch, List<String> command, Map<String, String> environment)
      throws IOException {
    // The cache may have been deleted or damaged since the probe.
    stub.install();
    List<Path> readable = new ArrayList<>(launch.readable());
    readable.add(stub.folder());
    readable.add(libseccomp.file());
    int ruleset = landlock.ruleset(launch.javaHome(), readable, launch.scratch());
    try (Spawn spawn = new Spawn(command, environment, launch.workingDirectory())) {
      Starter starter = new Starter(ruleset, readable, spawn);
      Process child =
          launch.isBrokered()
              ? startBrokered(launch, readable, spawn, starter)
              : spawn.adopt(starter.startChild());
      offerToOomKiller(child.pid());
      return child;
    } finally {
      Libc.close(ruleset);
    }
  }

  private Process startBrokered(Launch launch, List<Path> readable, Spawn spawn, Starter starter)
      throws IOException {
    List<Path> visible = RuntimeFiles.all(launch.javaHome());
    visible.addAll(readable);
    visible.add(launch.workingDirectory());
    Handover handover = Handover.open();
    Process child = null;
    try {
      spawn.pass(handover.childEnd(), Handover.INHERITED);
      child = spawn.adopt(starter.startChild());
      new MetadataBroker(child, handover, libseccomp, visible, launch.workingDirectory()).start();
      return child;
    } catch (IOException | RuntimeException | Error e) {
      Libc.close(handover.parentEnd());
      if (child != null) {
        child.destroyForcibly();
      }
      throw e;
    } finally {
      Libc.close(handover.childEnd());
    }
  }

  /** When the machine runs out of memory before the watchdog acts, the child is what dies. */
  private static void offerToOomKiller(long pid) {
    try (OutputStream score = new FileOutputStream("/proc/" + pid + "/oom_score_adj")) {
      score.write(new byte[] {'1', '0', '0', '0'});
    } catch (IOException alreadyEnded) {
      // The caller learns of that from the process.
    }
  }

  /** The throwaway thread. It must open no file once it has its own descriptor table. */
  private static final class Starter extends Thread {
    private final int ruleset;
    private final List<Path> readable;
    private final Spawn spawn;
    private volatile @Nullable Path task;
    private volatile @Nullable Throwable failure;
    private volatile int pid;

    Starter(int ruleset, List<Path> readable, Spawn spawn) {
      super("birdie-sandbox-starter");
      this.ruleset = ruleset;
      this.readable = readable;
      this.spawn = spawn;
    }

    /** Returns the child's id once the kernel, and not only Java, has ended this thread. */
    int startChild() throws IOException {
      start();
      // An interrupt must not abandon a child that is half started.
      boolean interrupted = false;
      while (isAlive()) {
        try {
          join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
      Path ended = task;
      while (ended != null && Files.exists(ended)) {
        LockSupport.parkNanos(50_000);
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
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
        long flags = CLOSE_RANGE_UNSHARE | CLOSE_RANGE_CLOEXEC;
        Libc.check("close_range", Libc.call("syscall", SYS_CLOSE_RANGE, 3, LAST_DESCRIPTOR, flags));
        Landlock.restrictThisThread(ruleset);
        pid = spawn.run();
      } catch (IOException | RuntimeException | Error e) {
        failure = e;
      }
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
}
