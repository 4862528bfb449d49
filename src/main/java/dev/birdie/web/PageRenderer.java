package dev.birdie.web;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.settings.Round;
import dev.birdie.web.page.Frame;
import dev.birdie.web.page.Links;
import dev.birdie.web.page.Pages;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;

/** Renders pages for whoever asked. */
record PageRenderer(Course course, Visitors visitors) {
  private static final String HTML = "text/html; charset=utf-8";

  void show(Context request, Function<Pages, String> page) {
    Round round = course.round();
    Optional<Golfer> visitor = visitors.signedIn(request);
    Frame frame = new Frame(Links.SERVER, round, Instant.now(), visitor, visitors.formKey(request));
    send(request, page.apply(new Pages(frame)));
  }

  static void send(Context request, String html) {
    request.contentType(HTML).result(html);
  }
}
