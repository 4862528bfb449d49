package dev.birdie.web;

import dev.birdie.course.Course;
import dev.birdie.web.page.Frame;
import dev.birdie.web.page.Links;
import dev.birdie.web.page.Pages;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.function.Function;

/** Renders pages for whoever asked. */
record PageRenderer(Course course, Visitors visitors) {
  private static final String HTML = "text/html; charset=utf-8";

  Pages pages(Context request) {
    return new Pages(
        new Frame(
            Links.SERVER,
            course.round(),
            Instant.now(),
            visitors.signedIn(request),
            visitors.formKey(request)));
  }

  void show(Context request, Function<Pages, String> page) {
    send(request, page.apply(pages(request)));
  }

  static void send(Context request, String html) {
    request.contentType(HTML).result(html);
  }
}
