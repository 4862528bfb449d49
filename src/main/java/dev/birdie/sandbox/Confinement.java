package dev.birdie.sandbox;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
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
 *
 * <p>A native program runs none of Birdie's code, so it must inherit its filter too. Its starter
 * loads that on itself, and a {@link ProcessGate} answers for the calls that a filter cannot judge.
 * Such a program is a stranger's from its first instruction, while the starter still lives in its
 * domain. So that starter closes its copies of Birdie's descriptors, and does not only mark them.
 */
record Confinement(JnaStub stub, Landlock landlock, Libseccomp libseccomp) {
  private static final long SIGCHLD = 17;

  private static final AtomicReference<@Nullable FilterProgram> NATIVE_FILTER =
      new AtomicReference<>();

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
    Starter.probe();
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
      Starter starter = new Starter(ruleset, readable, spawn, Optional.empty());
      Process child =
          launch.isBrokered()
              ? startBrokered(launch, readable, spawn, starter)
              : spawn.adopt(starter.startChild(), Optional.empty());
      offerToOomKiller(child.pid());
      return child;
    } finally {
      Libc.close(ruleset);
    }
  }

  Process start(NativeLaunch launch) throws IOException {
    ProcessGate gate = new ProcessGate(launch, libseccomp, nativeFilter());
    int ruleset = landlock.ruleset(launch);
    try (Spawn spawn = new Spawn(launch.command(), launch.environment(), launch.scratch())) {
      if (launch.stdin().isPresent()) {
        spawn.readFrom(launch.stdin().get());
      }
      gate.start();
      int pid = new Starter(ruleset, List.of(), spawn, Optional.of(gate)).startChild();
      Process child = spawn.adopt(pid, Optional.of(new ProcessGroup(pid, gate)));
      offerToOomKiller(pid);
      return child;
    } catch (IOException | RuntimeException | Error e) {
      gate.close();
      throw e;
    } finally {
      Libc.close(ruleset);
    }
  }

  private FilterProgram nativeFilter() throws IOException {
    FilterProgram filter = NATIVE_FILTER.get();
    if (filter == null) {
      filter = SyscallFilter.forNativePrograms(libseccomp);
      NATIVE_FILTER.set(filter);
    }
    return filter;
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
      child = spawn.adopt(starter.startChild(), Optional.empty());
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
}
