package dev.birdie.course.round;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.birdie.course.Course;
import dev.birdie.source.UsageException;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** What the host has told all golfers. */
public record Announcements(Course course) {
  public static final int MOST_CHARS = 500;

  /**
   * Plain text. One that is taken down keeps its number, with no text, so that no other gets it.
   */
  public record Announcement(int number, Instant time, String text) {}

  /** The newest first. */
  public List<Announcement> all() {
    return ledger().read().stream().filter(each -> !each.text.isEmpty()).toList();
  }

  public Announcement add(String typed) {
    String text = typed.replace("\r\n", "\n").strip();
    if (text.isEmpty() || text.length() > MOST_CHARS) {
      throw new UsageException("An announcement takes 1 to " + MOST_CHARS + " characters.");
    }
    return ledger()
        .update(
            old -> {
              int number = old.stream().mapToInt(Announcement::number).max().orElse(0) + 1;
              return Stream.concat(
                      Stream.of(new Announcement(number, Instant.now(), text)), old.stream())
                  .toList();
            })
        .get(0);
  }

  public void retract(String number) {
    ledger()
        .update(
            old -> {
              List<Announcement> rest =
                  old.stream()
                      .map(
                          each ->
                              number.equals("" + each.number)
                                  ? new Announcement(each.number, each.time, "")
                                  : each)
                      .toList();
              if (rest.equals(old)) {
                throw new UsageException(
                    "No announcement has the number " + number + ". `birdie host` lists them.");
              }
              return rest;
            });
  }

  private Ledger<List<Announcement>> ledger() {
    return Ledger.of(
        course, "announcements", new TypeReference<List<Announcement>>() {}, List.of());
  }
}
