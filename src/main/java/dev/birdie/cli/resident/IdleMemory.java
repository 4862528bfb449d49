package dev.birdie.cli.resident;

import dev.birdie.cli.context.Workspaces;
import dev.birdie.sandbox.Usage;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Keeps the memory of an idle resident and its workers within bounds. */
public final class IdleMemory {
  /** With a margin below the promised 500 MiB. */
  private static final long MOST_BYTES = 485L << 20;

  /** Only a heavy entry or puzzle makes one process this large. */
  private static final long SWOLLEN_BYTES = 220L << 20;

  private IdleMemory() {}

  /** Of a process and its children. Pages that they share count for each. */
  public static long totalBytes(ProcessHandle process) {
    return residentBytes(process) + process.children().mapToLong(IdleMemory::residentBytes).sum();
  }

  /** Zero once it has ended. */
  static long residentBytes(ProcessHandle process) {
    return Usage.residentBytes(Path.of("/proc/" + process.pid()));
  }

  /** Returns whether this process now fits. No worker may be in use. */
  static boolean shed(Workspaces workspaces) {
    ProcessHandle self = ProcessHandle.current();
    if (residentBytes(self) > SWOLLEN_BYTES) {
      workspaces.forgetPuzzles();
      System.gc();
    }
    // The oldest workers are the warmest.
    List<ProcessHandle> workers = new ArrayList<>(self.children().toList());
    workers.sort(
        Comparator.comparing(
            worker ->
                residentBytes(worker) > SWOLLEN_BYTES
                    ? Instant.MAX
                    : worker.info().startInstant().orElse(Instant.MAX)));
    long total = residentBytes(self);
    for (ProcessHandle worker : workers) {
      long bytes = residentBytes(worker);
      if (total + bytes > MOST_BYTES) {
        worker.destroyForcibly();
      } else {
        total += bytes;
      }
    }
    return residentBytes(self) <= SWOLLEN_BYTES;
  }
}
