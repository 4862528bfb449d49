package dev.birdie.web.page;

import dev.birdie.course.round.Announcements;
import java.util.List;
import java.util.Optional;

/**
 * What a page tells its visitor besides its content.
 *
 * @param troubles how much a host has to mend; 0 for anyone else
 */
public record Notices(
    List<Announcements.Announcement> announcements, int troubles, Optional<Note> note) {
  /** How a form's action went, and a secret to copy if it made one. */
  public record Note(boolean isGood, String text, Optional<String> secret) {
    public static Note good(String text) {
      return new Note(true, text, Optional.empty());
    }

    public static Note bad(String text) {
      return new Note(false, text, Optional.empty());
    }
  }
}
