package dev.birdie.web;

import static java.util.Objects.requireNonNullElse;

import dev.birdie.course.entries.Golfer;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.report.JsonObject;
import dev.birdie.web.page.Pages;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import java.time.Instant;

/** Takes challenges, from a leaderboard's page and from the API. */
record ChallengeRoutes(Services services) {
  void addTo(RoutesConfig routes) {
    routes.post("/puzzles/{puzzle}/challenge", this::byPage);
    routes.post("/api/puzzles/{puzzle}/challenge", this::byApi);
  }

  private void byPage(Context request) {
    Challenges.Decision result = decide(services.visitors().requireSignedIn(request), request);
    PageRenderer.send(request, Pages.challenge(result.found().isPresent(), result.message()));
  }

  private void byApi(Context request) {
    Challenges.Decision result = decide(services.visitors().requireToken(request), request);
    JsonObject json = JsonObject.of("hit", result.found().isPresent());
    ApiRoutes.send(request, json.put("case", result.found()).put("message", result.message()));
  }

  private Challenges.Decision decide(Golfer golfer, Context request) {
    LivePuzzle puzzle = services.live().puzzle(request);
    String input = Requests.input(request, Challenges.MAX_INPUT_BYTES);
    if (services.live().course().round().hasEnded(Instant.now())) {
      throw new ForbiddenResponse("The round has ended, and its ranking is final.");
    }
    Golfer rival = new Golfer(requireNonNullElse(request.queryParam("golfer"), ""));
    if (rival.equals(golfer)) {
      throw new BadRequestResponse("You cannot challenge yourself. Name another golfer.");
    }
    Standing target =
        puzzle
            .view()
            .board()
            .standingOf(rival)
            .orElseThrow(() -> new NotFoundResponse("Name a golfer who is on this leaderboard."));
    return services.inTurn(
        golfer,
        Errand.THOROUGH,
        () -> new Challenges(services.accounts()).decide(puzzle, golfer, target.entry(), input));
  }
}
