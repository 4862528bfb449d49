package dev.birdie.web;

import dev.birdie.web.account.Account;
import dev.birdie.web.page.EditorParts;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;
import java.util.function.BiFunction;

/** What the editor's script calls to have an entry judged. */
record EditorRoutes(Services services, GolferActions actions, EditorJobs jobs) {
  void addTo(RoutesConfig routes) {
    Workbench bench = new Workbench(services, actions);
    Map<String, BiFunction<Account, Context, Task<String>>> tools =
        Map.of(
            "check",
            (account, request) ->
                actions.check(account, request).then(card -> EditorParts.result(card, "")),
            "submit",
            (account, request) -> actions.submit(account, request).then(EditorParts::submission),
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
                  Account account = account(request);
                  jobs.start(account, tool.apply(account, request), request);
                }));
    routes.get(
        "/jobs/{id}", request -> jobs.answer(account(request), request.pathParam("id"), request));
    routes.post(
        "/jobs/{id}/cancel", request -> jobs.cancel(account(request), request.pathParam("id")));
    routes.post(
        "/puzzles/{puzzle}/count",
        request -> request.result("" + actions.count(account(request), request)));
  }

  private Account account(Context request) {
    return services.visitors().requireAccount(request);
  }
}
