package dev.birdie.sandbox;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** All the processes that a native program has started, itself included. */
final class ProcessGroup {
  private static final int STATE = 0;
  private static final int THREADS = 17;
  private static final int MAX_LOOKS = 2000;
  private static final long LOOK_PERIOD_NANOS = 1_000_000;

  private final int id;
  private final ProcessGate gate;

  /** A process takes its times with it as it ends, unless one of the others waits for it. */
  private final Map<Path, Duration> cpuSeen = new HashMap<>();

  ProcessGroup(int id, ProcessGate gate) {
    this.id = id;
    this.gate = gate;
  }

  /** The folder in {@code /proc} of each that lives. */
  List<Path> members() {
    if (!gate.hasForked()) {
      return List.of(Path.of("/proc/" + id));
    }
    List<Path> members = new ArrayList<>();
    for (String name : requireNonNull(new File("/proc").list())) {
      if (Character.isDigit(name.charAt(0))
          && Libc.call("getpgid", Integer.parseInt(name)) == id
          && isLiving(Path.of("/proc", name))) {
        members.add(Path.of("/proc", name));
      }
    }
    return members;
  }

  synchronized Duration cpu() {
    members().forEach(member -> cpuSeen.merge(member, Usage.cpuOf(member), Comparators::max));
    return cpuSeen.values().stream().reduce(Duration.ZERO, Duration::plus);
  }

  /** Waits until those that were killed can no longer touch their files. */
  void awaitEnd() {
    for (int i = 0; gate.hasForked() && i < MAX_LOOKS && !members().isEmpty(); i++) {
      LockSupport.parkNanos(LOOK_PERIOD_NANOS);
    }
    gate.close();
  }

  /** A process whose first thread has ended looks like a zombie while the others run. */
  private static boolean isLiving(Path process) {
    try {
      String[] fields = KernelText.read(process.resolve("stat")).statFields();
      return !fields[STATE].equals("Z") || !fields[THREADS].equals("1");
    } catch (IOException ended) {
      return false;
    }
  }
}
