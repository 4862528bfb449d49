package dev.birdie.worker.protocol;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gathers the files that a run has left, on a real disk or in memory, once nothing of it lives. */
public final class LeftFiles {
  /** What a file is charged besides its content, which covers its name. */
  private static final int FILE_BYTES = 8192;

  private LeftFiles() {}

  /**
   * The outcome with the files in the folder that its feed collects, or else ended for their size.
   * No link is followed out of the {@code working} folder.
   */
  public static Outcome addTo(Outcome outcome, Feed feed, Path working, long maxBytes) {
    if (feed.collected().isEmpty() || outcome.ending() != Ending.EXITED) {
      return outcome;
    }
    Path folder = working.resolve(feed.collected());
    Map<String, byte[]> files = new TreeMap<>();
    long room = Math.min(maxBytes, Integer.MAX_VALUE);
    try (Stream<Path> found = Files.walk(folder)) {
      Path real = working.toRealPath();
      for (Path file : (Iterable<Path>) found::iterator) {
        if (Files.isRegularFile(file) && file.toRealPath().startsWith(real)) {
          room -= FILE_BYTES + Files.size(file);
          if (room < 0) {
            return outcome.endedBy(Ending.SCRATCH);
          }
          // Unlike a channel, a stream is not closed by the interrupt that ends a private run.
          try (InputStream in = Files.newInputStream(file)) {
            files.put(folder.relativize(file).toString(), in.readAllBytes());
          }
        }
      }
    } catch (IOException | UncheckedIOException lockedOrRemoved) {
      // To go on without a file could change a verdict.
      return outcome.endedBy(Ending.SCRATCH);
    }
    return outcome.withFiles(files);
  }
}
