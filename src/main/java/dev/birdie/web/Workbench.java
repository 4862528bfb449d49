package dev.birdie.web;

import dev.birdie.engine.Engine;
import dev.birdie.hunt.Hunt;
import dev.birdie.hunt.HuntedEntry;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.OwnInput;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Trial;
import dev.birdie.report.Amounts;
import dev.birdie.report.TrimReport;
import dev.birdie.trim.Trim;
import dev.birdie.trim.Trimmed;
import dev.birdie.web.account.Account;
import dev.birdie.web.page.EditorParts;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadLocalRandom;

/** The command line's tools, for the editor. None of them sees a secret case. */
final class Workbench {
  private static final Duration HUNT_TIME = Duration.ofSeconds(10);
  private static final Duration TRIM_TIME = Duration.ofSeconds(20);
  private static final int MAX_INPUT_BYTES = 64 << 10;

  private final Services services;
  private final GolferActions actions;
  private final Engine engine;

  Workbench(Services services, GolferActions actions) {
    this.services = services;
    this.actions = actions;
    engine = services.workspace().engine();
  }

  /** Runs the entry on an input that comes first in the body. */
  Task<String> run(Account account, Context request) {
    Judge judge = openJudge(request);
    String typed = Requests.leadingInput(request, MAX_INPUT_BYTES);
    Entry entry = Requests.entry(request, judge);
    return actions.queued(
        account,
        Errand.QUICK,
        "Running it on your input",
        onlooker -> {
          // Failures on generated cases show the reference's answers anyway; other puzzles keep
          // them.
          OwnInput input = OwnInput.of(judge, typed, judge.puzzle().generatesCases());
          Scorecard card = input.examine(judge, entry);
          return card.entry()
              .map(
                  bound ->
                      EditorParts.trial(
                          Trial.of(engine, judge, bound, input.text(), input.known()),
                          input.remark()))
              .orElseGet(() -> EditorParts.result(card, ""));
        });
  }

  Task<String> hunt(Account account, Context request) {
    Judge judge = openJudge(request);
    Entry entry = Requests.entry(request, judge);
    if (Hunt.obstacle(judge.puzzle()).isPresent()) {
      throw new BadRequestResponse(
          "This puzzle cannot make and answer new inputs, so there is nothing to hunt with.");
    }
    long seed = ThreadLocalRandom.current().nextLong();
    return actions.queued(
        account,
        Errand.SEARCH,
        "Hunting",
        onlooker ->
            EditorParts.hunt(
                HuntedEntry.of(
                    judge,
                    entry,
                    HUNT_TIME,
                    seed,
                    status -> onlooker.report("Hunting: " + status))));
  }

  Task<String> trim(Account account, Context request) {
    Judge judge = openJudge(request);
    Entry entry = Requests.entry(request, judge);
    Trim.requireOneFile(entry);
    if (judge.puzzle().settings().files().areUsed()) {
      throw new BadRequestResponse("A program on named files cannot be trimmed.");
    }
    return actions.queued(
        account,
        Errand.SEARCH,
        "Trimming, for up to " + TRIM_TIME.toSeconds() + " s",
        onlooker -> {
          List<String> steps = new CopyOnWriteArrayList<>();
          Trimmed trimmed =
              new Trim(engine, judge, new Trim.Aim(false, false))
                  .run(
                      entry,
                      TRIM_TIME,
                      event -> {
                        steps.add(TrimReport.line(event));
                        onlooker.report(
                            "Trimming: " + Amounts.count(event.size(), "byte") + " so far");
                      });
          return EditorParts.trim(trimmed, steps);
        });
  }

  Task<String> ungolf(Account account, Context request) {
    Judge judge = services.puzzle(request).judge();
    Entry entry = Requests.entry(request, judge);
    return actions.queued(
        account,
        Errand.QUICK,
        "Laying it out",
        onlooker ->
            EditorParts.ungolfed(
                engine.ungolf(
                    entry.text(), judge.puzzle().settings().limits(), "Run it to see where.")));
  }

  private Judge openJudge(Context request) {
    Judge judge = services.puzzle(request).judge();
    if (!GolferActions.hasOpenCases(judge)) {
      throw GolferActions.onlySecretCases();
    }
    return judge.withoutSecrets(engine);
  }
}
