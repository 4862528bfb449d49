package dev.birdie.cli.resident;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Longs;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.engine.Cache;
import dev.birdie.files.Disk;
import dev.birdie.job.Deadline;
import dev.birdie.sandbox.Scratch;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The file that names a build's resident process. That process holds it open and locked, by which
 * it is told from a stranger that has since been given the same id.
 */
public record Nameplate(Path file) {
  /** The launcher opens it as this descriptor. */
  private static final int DESCRIPTOR = 4;

  private static final String ENDING = ".resident";
  private static final Duration STOP_TIME = Duration.ofSeconds(5);

  /** The resident processes of all builds that use this cache. */
  public static List<ProcessHandle> residents(Cache cache) {
    return Disk.list(cache.folder().resolveSibling("launch")).values().stream()
        .filter(file -> Disk.name(file).endsWith(ENDING))
        .flatMap(file -> new Nameplate(file).holder().stream())
        .toList();
  }

  /** Returns once the process and its workers have ended. */
  public static void stop(ProcessHandle resident) {
    List<ProcessHandle> all = Stream.concat(Stream.of(resident), resident.children()).toList();
    // Its workers die with it, and its launchers finish their commands themselves.
    resident.destroyForcibly();
    Deadline deadline = Deadline.after(STOP_TIME);
    while (deadline.hasTime()
        && all.stream().anyMatch(each -> IdleMemory.residentBytes(each) > 0)) {
      Uninterruptibles.sleepUninterruptibly(2, TimeUnit.MILLISECONDS);
    }
    Scratch.sweep();
  }

  /** Puts this process's name up, for as long as the channel is open; empty if another's is. */
  Optional<FileChannel> claim() throws IOException {
    FileChannel channel =
        FileChannel.open(heldBy(ProcessHandle.current().pid()), StandardOpenOption.WRITE);
    if (channel.tryLock() == null) {
      return Optional.empty();
    }
    channel.truncate(0).write(UTF_8.encode(ProcessHandle.current().pid() + "\n"));
    return Optional.of(channel);
  }

  boolean isOurs() {
    return isHeldBy(ProcessHandle.current().pid());
  }

  /** Makes way for another resident. */
  void takeDown() {
    if (isOurs()) {
      file.toFile().delete();
    }
  }

  private Optional<ProcessHandle> holder() {
    try {
      return Optional.ofNullable(Longs.tryParse(Files.readString(file).strip()))
          .filter(this::isHeldBy)
          .flatMap(ProcessHandle::of);
    } catch (IOException gone) {
      return Optional.empty();
    }
  }

  private boolean isHeldBy(long pid) {
    try {
      return Files.isSameFile(file, heldBy(pid));
    } catch (IOException gone) {
      return false;
    }
  }

  private static Path heldBy(long pid) {
    return new ClientProcess(pid).descriptor(DESCRIPTOR);
  }
}
