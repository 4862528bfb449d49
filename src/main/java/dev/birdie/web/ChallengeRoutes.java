package dev.birdie.web;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import dev.birdie.course.entries.Golfer;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.report.JsonObject;
import dev.birdie.web.account.Account;
import dev.birdie.web.page.Pages;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;

/** Takes challenges, from a leaderboard's page and from the API. */
record ChallengeRoutes(Services services) {
  void addTo(RoutesConfig routes) {
    routes.post("/puzzles/{puzzle}/challenge", this::byPage);
    routes.post("/api/puzzles/{puzzle}/challenge", this::byApi);
  }

  private void byPage(Context request) {
    Challenges.Decision result = decide(services.visitors().requireAccount(request), request);
    PageRenderer.send(request, Pages.challenge(result.found().isPresent(), result.message()));
  }

  private void byApi(Context request) {
    Challenges.Decision result = decide(services.visitors().requireToken(request), request);
    JsonObject json = JsonObject.of("hit", result.found().isPresent());
    ApiRoutes.send(request, json.put("case", result.found()).put("message", result.message()));
  }

  private Challenges.Decision decide(Account account, Context request) {
    LivePuzzle puzzle = services.puzzle(request);
    String input = Requests.input(request, Challenges.MAX_INPUT_BYTES);
    Challenges challenges = new Challenges(services);
    challenges.requireInPlay();
    Leaderboard board = puzzle.view().board();
    String name = requireNonNullElse(request.queryParam("golfer"), "");
    if (services.golferOf(account).answersTo(name)) {
      throw new BadRequestResponse("You cannot challenge yourself. Name another golfer.");
    }
    Standing target =
        Golfer.among(Lists.transform(board.standings(), Standing::golfer), name)
            .flatMap(board::standingOf)
            .orElseThrow(() -> new NotFoundResponse("Name a golfer who is on this leaderboard."));
    services.runs().spend(account.tag());
    return services
        .queue()
        .take(
            account,
            Errand.THOROUGH,
            () -> challenges.decide(puzzle, account, target.entry(), input));
  }
}
