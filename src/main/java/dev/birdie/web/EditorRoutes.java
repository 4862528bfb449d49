package dev.birdie.web;

import dev.birdie.rank.JudgedEntries.Submission;
import dev.birdie.report.SubmissionText;
import dev.birdie.web.page.EditorParts;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;

/** What the editor's script calls. */
record EditorRoutes(Services services, GolferActions actions) {
  void addTo(RoutesConfig routes) {
    routes.post("/puzzles/{puzzle}/check", this::check);
    routes.post("/puzzles/{puzzle}/submit", this::submit);
    routes.post(
        "/puzzles/{puzzle}/count",
        request ->
            request.result(
                "" + actions.count(services.visitors().requireSignedIn(request), request)));
  }

  private void check(Context request) {
    PageRenderer.send(
        request,
        EditorParts.result(
            actions.check(services.visitors().requireSignedIn(request), request), ""));
  }

  private void submit(Context request) {
    Submission submission = actions.submit(services.visitors().requireSignedIn(request), request);
    String outcome =
        submission.stored().isEmpty()
            ? "Nothing was stored."
            : "Stored. " + SubmissionText.place(submission);
    PageRenderer.send(request, EditorParts.result(submission.scorecard(), outcome));
  }
}
