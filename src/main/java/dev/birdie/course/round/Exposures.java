package dev.birdie.course.round;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.common.collect.Comparators;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.settings.Round;
import dev.birdie.files.Disk;
import dev.birdie.files.FileStamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * When everyone could read the entries, so that moving the end ranks nothing that was made then.
 *
 * @param end the round's end when it was last looked at
 * @param from when that end opens the entries: a past end opens them only once it is written
 */
public record Exposures(Optional<Instant> end, Optional<Instant> from, List<Exposure> earlier) {
  private static final Exposures NONE =
      new Exposures(Optional.empty(), Optional.empty(), List.of());

  /** A time between an end and its being moved. */
  public record Exposure(Instant from, Instant until) {}

  /** Brings the record up to date with the round. */
  public static Exposures of(Course course, Round round) {
    return Ledger.of(course, "ends", new TypeReference<Exposures>() {}, NONE)
        .note(known -> known.end.equals(round.end()) ? known : known.moved(course, round.end()));
  }

  public boolean cover(Instant time) {
    return earlier.stream()
        .anyMatch(each -> !time.isBefore(each.from) && time.isBefore(each.until));
  }

  /** Whether the round has an end, or had one pass. */
  public boolean knowAnEnd() {
    return end.isPresent() || !earlier.isEmpty();
  }

  /** Whether the entries had ever been public by then, under an end that has since been moved. */
  public boolean beganBy(Instant time) {
    return earlier.stream().anyMatch(each -> !time.isBefore(each.from));
  }

  private Exposures moved(Course course, Optional<Instant> newEnd) {
    Path file = course.root().resolve(Round.FILE);
    Instant written = Instant.now();
    Instant arrived = written;
    try {
      if (course.seedSalt().isEmpty() && Files.exists(file)) {
        // No server shows this copy, so the time of a clone or a pull says nothing.
        written =
            Comparators.min(Entries.dateOf(file), Files.getLastModifiedTime(file).toInstant());
        arrived = written;
      } else if (Files.exists(file)) {
        written = Files.getLastModifiedTime(file).toInstant();
        arrived = FileStamp.ofAnyChange(file).modified().toInstant();
      }
    } catch (IOException e) {
      throw Disk.cannotRead(file, e);
    }
    // As a submission's date is, or one from the same millisecond would seem to come before.
    written = written.truncatedTo(ChronoUnit.MILLIS);
    arrived = arrived.truncatedTo(ChronoUnit.MILLIS);
    List<Exposure> all = new ArrayList<>(earlier);
    if (from.isPresent() && from.get().isBefore(arrived)) {
      all.add(new Exposure(from.get(), arrived));
    }
    Instant since = Comparators.min(written, arrived);
    return new Exposures(newEnd, newEnd.map(time -> Comparators.max(time, since)), all);
  }
}
