package dev.birdie.course.settings;

import dev.birdie.files.Disk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/**
 * What {@code course.toml} says: when play starts and ends, and who may read the entries.
 *
 * @param openSource whether a course with no end shows every entry to everyone
 */
public record Round(
    String title, Optional<Instant> start, Optional<Instant> end, boolean openSource) {
  public static final String FILE = "course.toml";
  private static final String USUAL_TITLE = "Birdie";

  private record CourseToml(
      Optional<String> title,
      Optional<Instant> start,
      Optional<Instant> end,
      Optional<Boolean> openSource) {}

  public static Round read(Path root) {
    Path file = Disk.refuseLink(root.resolve(FILE));
    if (!Files.exists(file)) {
      return new Round(USUAL_TITLE, Optional.empty(), Optional.empty(), false);
    }
    Document toml = Toml.open(file);
    CourseToml keys = toml.as(CourseToml.class);
    boolean openSource = keys.openSource.orElse(false);
    if (keys.start.isPresent()
        && keys.end.isPresent()
        && !keys.end.get().isAfter(keys.start.get())) {
      throw toml.error("end", "is not after the start. Correct one of the two.");
    }
    if (openSource && keys.end.isPresent()) {
      throw toml.error("open-source", "would show entries before the end. Remove one of the two.");
    }
    return new Round(keys.title.orElse(USUAL_TITLE), keys.start, keys.end, openSource);
  }

  public boolean hasStarted(Instant time) {
    return start.isEmpty() || !time.isBefore(start.get());
  }

  /** An entry made at such a time is late. */
  public boolean hasEnded(Instant time) {
    return end.isPresent() && !time.isBefore(end.get());
  }

  /** Whether golfers may read each other's entries. */
  public boolean showsSource(Instant time) {
    return hasStarted(time) && (openSource || hasEnded(time));
  }
}
