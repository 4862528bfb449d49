package dev.birdie.web;

import dev.birdie.course.entries.Golfer;
import dev.birdie.rank.JudgedEntries.Submission;
import dev.birdie.report.SubmissionText;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.page.Asset;
import dev.birdie.web.page.Pages;
import dev.birdie.web.page.PuzzleView;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.List;
import java.util.Optional;

/** The pages about puzzles and golfers, and what their script calls. */
record PageRoutes(
    LiveCourse course,
    GolferActions actions,
    Accounts accounts,
    Visitors visitors,
    PageRenderer renderer) {
  void addTo(RoutesConfig routes) {
    routes.get("/", request -> renderer.show(request, pages -> pages.home(course.views())));
    routes.get(
        "/leaderboard", request -> renderer.show(request, pages -> pages.overall(course.views())));
    routes.get(
        "/puzzles/{puzzle}",
        request -> renderer.show(request, pages -> pages.puzzle(course.puzzle(request).view())));
    routes.get(
        "/puzzles/{puzzle}/leaderboard",
        request -> renderer.show(request, pages -> pages.board(course.puzzle(request).view())));
    routes.get("/golfers/{golfer}", this::golfer);
    routes.get("/assets/{name}", PageRoutes::asset);
    routes.post("/puzzles/{puzzle}/check", this::check);
    routes.post("/puzzles/{puzzle}/submit", this::submit);
    routes.post("/puzzles/{puzzle}/challenge", this::challenge);
    routes.post(
        "/puzzles/{puzzle}/count",
        request -> request.result("" + actions.count(visitors.requireSignedIn(request), request)));
  }

  private void golfer(Context request) {
    Golfer golfer = new Golfer(request.pathParam("golfer"));
    List<PuzzleView> views = course.views();
    if (!PuzzleView.golfersIn(views).contains(golfer)
        && !accounts.named(golfer.name()).equals(Optional.of(golfer))) {
      throw new NotFoundResponse("There is no golfer of that name.");
    }
    renderer.show(request, pages -> pages.golfer(golfer, views));
  }

  private void check(Context request) {
    PageRenderer.send(
        request, Pages.result(actions.check(visitors.requireSignedIn(request), request), ""));
  }

  private void submit(Context request) {
    Submission submission = actions.submit(visitors.requireSignedIn(request), request);
    String outcome =
        submission.stored().isEmpty()
            ? "Nothing was stored."
            : "Stored. " + SubmissionText.place(submission);
    PageRenderer.send(request, Pages.result(submission.scorecard(), outcome));
  }

  private void challenge(Context request) {
    Challenges.Decision result = actions.challenge(visitors.requireSignedIn(request), request);
    PageRenderer.send(request, Pages.challenge(result.found().isPresent(), result.message()));
  }

  private static void asset(Context request) {
    Asset asset = Asset.named(request.pathParam("name")).orElseThrow(NotFoundResponse::new);
    request.header("Cache-Control", "max-age=31536000, immutable");
    request.contentType(asset.mediaType()).result(asset.content());
  }
}
