package dev.birdie.web;

import dev.birdie.course.entries.Golfer;
import dev.birdie.web.page.Asset;
import dev.birdie.web.page.PuzzleView;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.List;
import java.util.Optional;

/** The pages about puzzles and golfers. */
record PageRoutes(Services services) {
  void addTo(RoutesConfig routes) {
    routes.get(
        "/",
        request -> services.renderer().show(request, pages -> pages.home(services.live().views())));
    routes.get(
        "/leaderboard",
        request ->
            services.renderer().show(request, pages -> pages.overall(services.live().views())));
    routes.get(
        "/puzzles/{puzzle}",
        request ->
            services
                .renderer()
                .show(request, pages -> pages.puzzle(services.live().puzzle(request).view())));
    routes.get(
        "/puzzles/{puzzle}/leaderboard",
        request ->
            services
                .renderer()
                .show(request, pages -> pages.board(services.live().puzzle(request).view())));
    routes.get("/golfers/{golfer}", this::golfer);
    routes.get("/assets/{name}", PageRoutes::asset);
  }

  private void golfer(Context request) {
    Golfer golfer = new Golfer(request.pathParam("golfer"));
    List<PuzzleView> views = services.live().views();
    if (!PuzzleView.golfersIn(views).contains(golfer)
        && !services.accounts().named(golfer.name()).equals(Optional.of(golfer))) {
      throw new NotFoundResponse("There is no golfer of that name.");
    }
    services.renderer().show(request, pages -> pages.golfer(golfer, views));
  }

  private static void asset(Context request) {
    Asset asset = Asset.named(request.pathParam("name")).orElseThrow(NotFoundResponse::new);
    request.header("Cache-Control", "max-age=31536000, immutable");
    request.contentType(asset.mediaType()).result(asset.content());
  }
}
