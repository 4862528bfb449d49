package dev.birdie.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.report.JsonObject;
import dev.birdie.web.account.Account;
import dev.birdie.web.account.SavedDrafts;
import dev.birdie.web.account.SavedDrafts.SavedDraft;
import dev.birdie.web.page.Brief;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;

/** What the editor's script calls to keep its text. */
final class DraftRoutes {
  private static final int SAVES_A_MINUTE = 300;
  private static final int MAX_DECLARED_CHARS = 1000;

  private final Services services;
  private final SavedDrafts drafts;
  private final RateLimit saves = new RateLimit(SAVES_A_MINUTE, "saves");

  DraftRoutes(Services services) {
    this.services = services;
    drafts = services.accounts().drafts();
  }

  void addTo(RoutesConfig routes) {
    routes.get("/puzzles/{puzzle}/draft", this::open);
    routes.post("/puzzles/{puzzle}/draft", this::save);
    routes.post(
        "/puzzles/{puzzle}/draft/discard",
        request ->
            drafts.discard(
                services.visitors().requireAccount(request),
                services.puzzle(request).brief().name(),
                number(request, "id")));
  }

  /** Gives the entry that is named; else a draft; else the golfer's ranked entry. */
  private void open(Context request) {
    Account account = services.visitors().requireAccount(request);
    LivePuzzle puzzle = services.puzzle(request);
    String version = request.queryParam("version");
    SavedDraft draft =
        version != null
            ? unsaved(
                PageRoutes.version(
                        services.renderer().frame(request),
                        puzzle.view(),
                        requireNonNullElse(request.queryParam("golfer"), ""),
                        version)
                    .entry())
            : drafts
                .get(account, puzzle.brief().name(), number(request, "id"))
                .or(
                    () ->
                        puzzle
                            .view()
                            .board()
                            .standingOf(services.golferOf(account))
                            .map(standing -> unsaved(standing.entry())))
                .orElse(new SavedDraft(0, 0, "", ""));
    ApiRoutes.send(request, draft);
  }

  private void save(Context request) {
    Account account = services.visitors().requireAccount(request);
    Brief brief = services.puzzle(request).brief();
    saves.spend(account.tag());
    String declared =
        Ascii.truncate(
            requireNonNullElse(request.queryParam("declared"), ""), MAX_DECLARED_CHARS, "");
    String source = new String(Requests.source(request, brief.settings()), UTF_8);
    SavedDraft edit =
        new SavedDraft(number(request, "id"), number(request, "revision"), source, declared);
    SavedDraft saved = drafts.save(account, brief.name(), edit).orElseThrow(Visitors::signedOut);
    ApiRoutes.send(request, JsonObject.of("id", saved.id()).put("revision", saved.revision()));
  }

  private static SavedDraft unsaved(StoredEntry entry) {
    return new SavedDraft(0, 0, entry.text().text(), Remote.query(entry.declarations()));
  }

  private static long number(Context request, String name) {
    return requireNonNullElse(Longs.tryParse(requireNonNullElse(request.queryParam(name), "")), 0L);
  }
}
