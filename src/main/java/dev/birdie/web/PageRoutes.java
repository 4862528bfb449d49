package dev.birdie.web;

import dev.birdie.course.entries.Golfer;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.web.account.Account;
import dev.birdie.web.page.Asset;
import dev.birdie.web.page.Frame;
import dev.birdie.web.page.History;
import dev.birdie.web.page.Links;
import dev.birdie.web.page.Pages;
import dev.birdie.web.page.Picture;
import dev.birdie.web.page.PuzzleView;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import java.util.List;
import java.util.function.BiFunction;

/** The pages about puzzles, golfers and entries. */
record PageRoutes(Services services) {
  /** A drawing may style itself, and can do nothing else. */
  private static final String PICTURE_POLICY =
      "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

  private static final String VERSION = "/golfers/{golfer}/{puzzle}/{version}";

  void addTo(RoutesConfig routes) {
    add(routes, "/", (pages, request) -> pages.home(services.live().views()));
    add(routes, "/leaderboard", (pages, request) -> pages.overall(services.live().views()));
    add(routes, "/puzzles/{puzzle}", this::puzzle);
    add(
        routes,
        "/puzzles/{puzzle}/leaderboard",
        (pages, request) -> pages.board(services.puzzle(request).view()));
    add(routes, "/golfers/{golfer}", this::golfer);
    add(
        routes,
        VERSION,
        (pages, request) ->
            pages.version(services.puzzle(request).view(), version(pages.frame(), request)));
    routes.get(
        VERSION + "/raw",
        request ->
            request
                .contentType(Remote.TEXT + "; charset=utf-8")
                .result(
                    version(services.renderer().frame(request), request).entry().text().text()));
    routes.get("/puzzles/{puzzle}/pictures/{name}", this::picture);
    routes.get("/assets/{name}", PageRoutes::asset);
  }

  /**
   * One of a golfer's entries. Whether the visitor may read them is settled first, as an id is a
   * digest.
   */
  static JudgedEntry version(Frame frame, PuzzleView view, String golfer, String id) {
    if (!frame.showsSourceOf(new Golfer(golfer))) {
      throw new ForbiddenResponse("Only its golfer can read an entry while the round is on.");
    }
    return view.entries().stream()
        .filter(
            each ->
                each.entry().golfer().name().equals(golfer)
                    && frame.shows(each)
                    && Links.idOf(each.entry()).equals(id))
        .filter(each -> History.text(each).isPresent())
        .findFirst()
        .orElseThrow(
            () ->
                new NotFoundResponse(
                    "There is no such entry. It may have been changed or removed."));
  }

  private JudgedEntry version(Frame frame, Context request) {
    return version(
        frame,
        services.puzzle(request).view(),
        request.pathParam("golfer"),
        request.pathParam("version"));
  }

  private void add(RoutesConfig routes, String path, BiFunction<Pages, Context, String> page) {
    routes.get(
        path,
        request ->
            services.renderer().show(request, frame -> page.apply(new Pages(frame), request)));
  }

  private String puzzle(Pages pages, Context request) {
    PuzzleView view = services.puzzle(request).view();
    String name = view.brief().name();
    return pages.puzzle(
        view,
        pages
            .frame()
            .accountTag()
            .map(tag -> services.accounts().drafts().list(new Account(tag), name))
            .orElse(List.of()),
        services.course().isDraft(name));
  }

  private String golfer(Pages pages, Context request) {
    String name = request.pathParam("golfer");
    List<PuzzleView> views = services.live().views();
    Golfer golfer =
        Golfer.among(PuzzleView.golfersIn(views, pages.frame()), name)
            .or(() -> services.accounts().named(name))
            .orElseThrow(() -> new NotFoundResponse("There is no golfer of that name."));
    return pages.golfer(golfer, views);
  }

  private void picture(Context request) {
    Picture picture =
        services.puzzle(request).brief().statement().pictures().stream()
            .filter(each -> each.name().equals(request.pathParam("name")))
            .findFirst()
            .orElseThrow(NotFoundResponse::new);
    request
        .header("Content-Security-Policy", PICTURE_POLICY)
        .header("Cache-Control", "private, max-age=31536000, immutable");
    request.contentType(picture.mediaType()).result(picture.content());
  }

  private static void asset(Context request) {
    Asset asset = Asset.named(request.pathParam("name")).orElseThrow(NotFoundResponse::new);
    request.header("Cache-Control", "max-age=31536000, immutable");
    request.contentType(asset.mediaType()).result(asset.content());
  }
}
