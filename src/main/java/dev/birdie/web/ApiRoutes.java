package dev.birdie.web;

import dev.birdie.course.round.Announcements;
import dev.birdie.judge.Scorecard;
import dev.birdie.rank.JudgedEntries.Submission;
import dev.birdie.rank.Metric;
import dev.birdie.report.Json;
import dev.birdie.report.JsonObject;
import dev.birdie.report.PuzzleReport;
import dev.birdie.report.RankReport;
import dev.birdie.report.ScorecardJson;
import dev.birdie.report.ScorecardText;
import dev.birdie.report.Style;
import dev.birdie.report.SubmissionText;
import dev.birdie.web.page.PuzzleView;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Optional;

/** The API, which answers with the command line's JSON, or its text if that is asked for. */
record ApiRoutes(Services services, GolferActions actions) {
  void addTo(RoutesConfig routes) {
    routes.get("/api/puzzles", this::puzzles);
    routes.get("/api/puzzles/{puzzle}", this::puzzle);
    routes.get("/api/puzzles/{puzzle}/leaderboard", this::board);
    routes.get("/api/leaderboard", this::overall);
    routes.get(
        "/api/announcements", request -> send(request, new Announcements(services.course()).all()));
    routes.post("/api/puzzles/{puzzle}/check", this::check);
    routes.post("/api/puzzles/{puzzle}/submit", this::submit);
  }

  static void send(Context request, Object json) {
    request.contentType("application/json").result(Json.write(json) + "\n");
  }

  private void puzzles(Context request) {
    List<PuzzleView> views = services.live().views();
    sendRanked(request, views, views.stream().map(ApiRoutes::summary).toList());
  }

  private static JsonObject summary(PuzzleView view) {
    return JsonObject.of("puzzle", view.brief().name())
        .put("title", view.brief().title())
        .put("record", view.leader().map(RankReport::json));
  }

  private void puzzle(Context request) {
    send(request, PuzzleReport.withoutSecrets(services.puzzle(request).judge().puzzle()));
  }

  private void board(Context request) {
    PuzzleView view = services.puzzle(request).view();
    sendRanked(request, List.of(view), RankReport.json(view.board()));
  }

  private void overall(Context request) {
    List<PuzzleView> views = services.live().views();
    sendRanked(request, views, RankReport.json(PuzzleView.totals(views), Metric.BYTES));
  }

  private static void sendRanked(Context request, List<PuzzleView> views, List<?> rows) {
    send(request.header("Birdie-Ranking", PuzzleView.freshnessOf(views).toString()), rows);
  }

  private void check(Context request) {
    Scorecard card =
        actions.check(services.visitors().requireToken(request), request).run(Task.Onlooker.NOBODY);
    sendVerdict(request, card, ScorecardJson.of(card), "");
  }

  private void submit(Context request) {
    Submission submission =
        actions
            .submit(services.visitors().requireToken(request), request)
            .run(Task.Onlooker.NOBODY);
    String outcome = SubmissionText.of(services.course().root(), submission);
    sendVerdict(request, submission.scorecard(), ScorecardJson.of(submission), outcome);
  }

  private static void sendVerdict(Context request, Scorecard card, Object json, String outcome) {
    request.header(Remote.VERDICT_HEADER, card.verdict().toString());
    if (Remote.TEXT.equals(request.header("Accept"))) {
      request
          .contentType(Remote.TEXT + "; charset=utf-8")
          .result(ScorecardText.of(card, Optional.empty(), Style.PLAIN) + outcome);
    } else {
      send(request, json);
    }
  }
}
