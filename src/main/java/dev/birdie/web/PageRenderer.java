package dev.birdie.web;

import com.google.common.cache.CacheBuilder;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.round.Announcements;
import dev.birdie.source.BadInputException;
import dev.birdie.source.UsageException;
import dev.birdie.web.account.Account;
import dev.birdie.web.account.Secrets;
import dev.birdie.web.page.Frame;
import dev.birdie.web.page.Links;
import dev.birdie.web.page.Notices;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Renders pages for whoever asked. */
final class PageRenderer {
  private static final String HTML = "text/html; charset=utf-8";
  private static final int MOST_NOTES = 10_000;

  private final LiveCourse live;
  private final Visitors visitors;

  /** By the form key of the browser that each is for, and an id. */
  private final Map<String, Notices.Note> notes =
      CacheBuilder.newBuilder()
          .expireAfterWrite(Duration.ofMinutes(5))
          .maximumSize(MOST_NOTES)
          .<String, Notices.Note>build()
          .asMap();

  PageRenderer(LiveCourse live, Visitors visitors) {
    this.live = live;
    this.visitors = visitors;
  }

  void show(Context request, Function<Frame, String> page) {
    send(request, page.apply(frame(request)));
  }

  Frame frame(Context request) {
    String formKey = visitors.formKey(request);
    Optional<Golfer> visitor = visitors.signedIn(request);
    boolean isHost = visitor.filter(visitors.accounts()::isHost).isPresent();
    Notices notices =
        new Notices(
            announcements(),
            isHost ? live.troubles().size() : 0,
            Optional.ofNullable(notes.remove(formKey + request.queryParam("note"))));

    return new Frame(
        Links.SERVER,
        live.course().round(),
        Instant.now(),
        visitor,
        visitor.flatMap(visitors.accounts()::of).map(Account::tag),
        isHost,
        formKey,
        request.method().equals(HandlerType.GET),
        notices);
  }

  /**
   * Does what a form asks, and shows how that went once on a page, so that a reload repeats
   * nothing.
   */
  void act(Context request, String page, Supplier<Notices.Note> action) {
    Notices.Note note;
    try {
      note = action.get();
    } catch (UsageException refusal) {
      note = Notices.Note.bad(String.valueOf(refusal.getMessage()));
    }
    String id = Secrets.fresh();
    notes.put(visitors.formKey(request) + id, note);
    request.redirect(page + "?note=" + id, HttpStatus.SEE_OTHER);
  }

  static void send(Context request, String html) {
    request.contentType(HTML).result(html);
  }

  private List<Announcements.Announcement> announcements() {
    try {
      return new Announcements(live.course()).all();
    } catch (BadInputException amongTheHostsTroubles) {
      return List.of();
    }
  }
}
