package dev.birdie.sandbox;

import dev.birdie.sandbox.SeccompListener.Notice;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The thread that rules on each call by which a native program starts or signals a process.
 *
 * <p>The first {@code setsid} is Birdie's own, between fork and exec, and no other succeeds. So all
 * that the program starts stays in one process group, which is measured, paused and killed as one.
 * A filter alone could neither count nor know that group, whose id is drawn after it is loaded.
 */
final class ProcessGate extends Thread {
  private static final int MAX_PROCESSES = 1000;
  private static final int EPERM = 1;
  private static final int EAGAIN = 11;

  /** In the kernel's {@code sigaction}, the flags follow the handler. */
  private static final int FLAGS_OFFSET = 8;

  private static final long SA_RESTART = 0x1000_0000;

  private final NativeLaunch launch;
  private final Libseccomp libseccomp;
  private final FilterProgram filter;
  private final CompletableFuture<OptionalInt> descriptor = new CompletableFuture<>();
  private final AtomicInteger started = new AtomicInteger();
  private volatile boolean isWanted = true;
  private int group;

  ProcessGate(NativeLaunch launch, Libseccomp libseccomp, FilterProgram filter) {
    super("birdie-sandbox-gate");
    this.launch = launch;
    this.filter = filter;
    this.libseccomp = libseccomp;
    setDaemon(true);
  }

  /** Binds the calling thread, and all that it starts, to a filter that ends here. */
  void guardThisThread() throws IOException {
    descriptor.complete(OptionalInt.of(filter.loadWithListener("a native program")));
  }

  /** Whether the program has started another. */
  boolean hasForked() {
    return started.get() > 1;
  }

  /** The calls that come here fail from now on, or within a second. */
  void close() {
    isWanted = false;
    descriptor.complete(OptionalInt.empty());
  }

  @Override
  public void run() {
    OptionalInt own = descriptor.join();
    if (own.isPresent()) {
      try (SeccompListener listener = new SeccompListener(own.getAsInt())) {
        for (Optional<Notice> next; (next = listener.next(() -> isWanted)).isPresent(); ) {
          int errno = refusal(listener, next.get());
          if (errno == 0) {
            listener.letPass(next.get());
          } else {
            listener.answer(next.get(), 0, errno);
          }
        }
      } catch (IOException cannotRule) {
        // With no listener, each such call fails.
      }
    }
  }

  /** The error with which a call ends, or 0 to let it pass. */
  private int refusal(SeccompListener listener, Notice notice) throws IOException {
    if (notice.number() == libseccomp.number("rt_sigaction")) {
      makeRestarting(listener, notice);
      return 0;
    }
    if (notice.number() == libseccomp.number("setsid")) {
      if (group != 0) {
        return EPERM;
      }
      group = notice.thread();
      ResourceLimits.impose(group, launch.maxFileBytes(), 0);
      ResourceLimits.setStack(group, launch.stackBytes());
      return 0;
    }
    if (notice.number() == libseccomp.number("kill")) {
      return signalRefusal((int) notice.argument(0), (int) notice.argument(1));
    }
    if (notice.number() == libseccomp.number("tgkill")) {
      return signalRefusal((int) notice.argument(0), (int) notice.argument(2));
    }
    return started.incrementAndGet() > MAX_PROCESSES ? EAGAIN : 0;
  }

  /**
   * The kernel never lets a signal fail a fork, but it does fail one that waits here. So a handler
   * for a child's end must restart calls, which that of {@code dash} does not ask for.
   */
  private void makeRestarting(SeccompListener listener, Notice notice) {
    long action = notice.argument(1);
    // Before the first setsid, the memory is still Birdie's.
    if (group == 0 || action == 0) {
      return;
    }
    try (ChildMemory memory = ChildMemory.of(notice.thread())) {
      // If it has stopped waiting, the id may be another's.
      if (listener.isWaiting(notice)) {
        memory.setBits(action + FLAGS_OFFSET, SA_RESTART);
      }
    } catch (IOException | CallFailure outOfReach) {
      // The handler is set as it is.
    }
  }

  /** With SIGCONT, a program could undo a pause. */
  private int signalRefusal(int target, int signal) {
    boolean isOwn =
        target == 0 || target == -group || (target > 0 && Libc.call("getpgid", target) == group);
    return group != 0 && isOwn && signal != ChildProcess.SIGCONT ? 0 : EPERM;
  }
}
