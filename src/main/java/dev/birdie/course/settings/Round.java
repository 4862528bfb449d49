package dev.birdie.course.settings;

import dev.birdie.files.Disk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;

/**
 * What {@code course.toml} says: when play starts and ends, and who may read the entries.
 *
 * @param openSource whether a course with no end shows every entry to everyone
 */
public record Round(
    String title, Optional<Instant> start, Optional<Instant> end, boolean openSource) {
  public static final String FILE = "course.toml";

  public static Round read(Path root) {
    Path file = Disk.refuseLink(root.resolve(FILE));
    Table table = Files.exists(file) ? Table.readToml(file) : Table.EMPTY;
    table.allowOnly(List.of("title", "start", "end", "open-source"));
    Optional<Instant> start = time(table, "start");
    Optional<Instant> end = time(table, "end");
    boolean openSource = table.flag("open-source").orElse(false);
    if (start.isPresent() && end.isPresent() && !end.get().isAfter(start.get())) {
      throw table.error("end", "is not after the start. Correct one of the two.");
    }
    if (openSource && end.isPresent()) {
      throw table.error("open-source", "would show entries before the end. Remove one of the two.");
    }
    return new Round(table.string("title").orElse("Birdie"), start, end, openSource);
  }

  private static Optional<Instant> time(Table table, String key) {
    try {
      return table.string(key).map(text -> OffsetDateTime.parse(text).toInstant());
    } catch (DateTimeParseException e) {
      throw table.error(
          key, "needs a date, a time and an offset, as in 2030-05-17T18:00:00+02:00.");
    }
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
