package dev.birdie.web.page;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.round.Announcements;
import dev.birdie.course.settings.Round;
import dev.birdie.rank.JudgedEntry;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/**
 * What every page needs: where it is, when it is, and who is looking.
 *
 * @param accountTag what stands for the visitor through a rename
 * @param formKey what a form sends back to show that it is one of ours
 * @param refreshes whether the page can be fetched again from its address
 */
public record Frame(
    Links links,
    Round round,
    Instant now,
    Optional<Golfer> visitor,
    Optional<String> accountTag,
    boolean isHost,
    String formKey,
    boolean refreshes,
    Notices notices) {
  /** The content security policy, as far as a page can state it for itself. */
  public static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
          + " connect-src 'self'; form-action 'self'; base-uri 'none'";

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
          .withZone(ZoneOffset.UTC);

  public static String format(Instant time) {
    return TIME.format(time);
  }

  public boolean isLive() {
    return links == Links.SERVER;
  }

  public boolean isVisitor(Golfer golfer) {
    return visitor.equals(Optional.of(golfer));
  }

  public boolean showsSourceOf(Golfer golfer) {
    return isVisitor(golfer) || isHost || round.showsSource(now);
  }

  /** Whether the visitor may know of an entry. */
  public boolean shows(JudgedEntry judged) {
    return !judged.isHidden() || isHost || isVisitor(judged.entry().golfer());
  }

  public boolean hasEnded() {
    return round.hasEnded(now);
  }

  /** For a static site, which shows what a server shows a visitor who is signed out. */
  static Frame ofFiles(Course course) {
    return new Frame(
        Links.FILES,
        course.round(),
        Instant.now(),
        Optional.empty(),
        Optional.empty(),
        false,
        "",
        false,
        new Notices(new Announcements(course).all(), 0, Optional.empty()));
  }
}
