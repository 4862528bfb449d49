package dev.birdie.web;

import dev.birdie.course.entries.Golfer;
import dev.birdie.web.page.EditorParts;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;
import java.util.function.BiFunction;

/** What the editor's script calls to have an entry judged. */
record EditorRoutes(Services services, GolferActions actions, EditorJobs jobs) {
  void addTo(RoutesConfig routes) {
    Workbench bench = new Workbench(services, actions);
    Map<String, BiFunction<Golfer, Context, Task<String>>> tools =
        Map.of(
            "check",
            (golfer, request) ->
                actions.check(golfer, request).then(card -> EditorParts.result(card, "")),
            "submit",
            (golfer, request) -> actions.submit(golfer, request).then(EditorParts::submission),
            "run",
            bench::run,
            "hunt",
            bench::hunt,
            "trim",
            bench::trim,
            "ungolf",
            bench::ungolf);
    tools.forEach(
        (name, tool) ->
            routes.post(
                "/puzzles/{puzzle}/" + name,
                request -> {
                  Golfer golfer = golfer(request);
                  jobs.start(tagOf(golfer), tool.apply(golfer, request), request);
                }));
    routes.get(
        "/jobs/{id}",
        request -> jobs.answer(tagOf(golfer(request)), request.pathParam("id"), request));
    routes.post(
        "/jobs/{id}/cancel",
        request -> jobs.cancel(tagOf(golfer(request)), request.pathParam("id")));
    routes.post(
        "/puzzles/{puzzle}/count",
        request -> request.result("" + actions.count(golfer(request), request)));
  }

  private Golfer golfer(Context request) {
    return services.visitors().requireSignedIn(request);
  }

  private String tagOf(Golfer golfer) {
    return services.accounts().tagOf(golfer).orElseThrow(Visitors::signedOut);
  }
}
