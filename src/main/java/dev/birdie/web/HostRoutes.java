package dev.birdie.web;

import dev.birdie.course.entries.Golfer;
import dev.birdie.job.Progress;
import dev.birdie.rank.JudgedEntries;
import dev.birdie.source.UsageException;
import dev.birdie.web.host.HostAction;
import dev.birdie.web.host.HostDesk;
import dev.birdie.web.host.HostReport;
import dev.birdie.web.page.HostPages;
import dev.birdie.web.page.Links;
import dev.birdie.web.page.Notices;
import dev.birdie.workspace.Workspace;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;

/** The host's page. */
record HostRoutes(Services services) {
  void addTo(RoutesConfig routes) {
    routes.get("/host", this::show);
    routes.post("/host/{action}", this::act);
  }

  private void show(Context request) {
    services.visitors().requireHost(request);
    services.live().look();
    HostReport report =
        HostReport.of(desk(request), services.live().troubles(), services.invitation());
    services
        .renderer()
        .show(request, frame -> new HostPages(frame).host(report, services.log().recent()));
  }

  private void act(Context request) {
    services.visitors().requireHost(request);
    HostAction action = HostAction.named(request.pathParam("action"));
    List<String> operands =
        action.operands().stream().map(name -> Requests.field(request, name)).toList();
    String from = Requests.field(request, "from-golfer");
    services
        .renderer()
        .act(
            request,
            from.isEmpty() ? "/host" : Links.SERVER.golfer(new Golfer(from)),
            () -> {
              // A host may be told of any fault.
              HostDesk.Done done =
                  UsageException.whileReading(() -> desk(request).run(action, operands));
              services.live().lookNow();
              return new Notices.Note(true, done.message(), done.link());
            });
  }

  private HostDesk desk(Context request) {
    return new HostDesk(
        services.course(), services.accounts(), services.addressFor(request), this::rerank);
  }

  private void rerank(String puzzle) {
    Workspace workspace = services.workspace();
    new JudgedEntries(workspace, services.course(), workspace.judge(services.course(), puzzle))
        .rerank(Progress.SILENT);
  }
}
