package dev.birdie.web;

import dev.birdie.course.TestCase;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.rank.JudgedEntries.Submission;
import dev.birdie.web.account.Account;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.function.Function;

/** Everything that a golfer can have judged, by page or by API: rationed, and then queued. */
final class GolferActions {
  private static final int COUNTS_A_MINUTE = 600;

  private final Services services;
  private final RateLimit counts = new RateLimit(COUNTS_A_MINUTE, "byte counts");
  private final SecretCases secrets;

  GolferActions(Services services) {
    this.services = services;
    secrets = new SecretCases(services.queue()::waitAside);
  }

  static boolean hasOpenCases(Judge judge) {
    return !judge.puzzle().cases().stream().allMatch(TestCase::isSecret);
  }

  static BadRequestResponse onlySecretCases() {
    return new BadRequestResponse(
        "This puzzle has only secret cases. Submit the entry to have it judged.");
  }

  /** Spends one of the golfer's runs now, and does the work in its turn. */
  <T> Task<T> queued(
      Account account, Errand errand, String doing, Function<Task.Onlooker, T> work) {
    services.runs().spend(account.tag());
    return onlooker -> {
      onlooker.follow(
          () ->
              services.queue().waitsForSearch(account, errand)
                  ? "Waiting until your hunt or trim ends, or you cancel that"
                  : "Waiting for its turn");
      return services
          .queue()
          .take(
              account,
              errand,
              () -> {
                onlooker.report(doing);
                return work.apply(onlooker);
              });
    };
  }

  Task<Scorecard> check(Account account, Context request) {
    Judge judge = services.puzzle(request).judge();
    Entry entry = Requests.entry(request, judge);
    if (!judge.puzzle().generatesCases() && !hasOpenCases(judge)) {
      throw onlySecretCases();
    }
    Sampling sampling = Requests.sampling(request, judge.sampling(entry));
    return queued(
        account, Errand.QUICK, "Running the cases", onlooker -> judge.judge(entry, sampling));
  }

  Task<Submission> submit(Account account, Context request) {
    LivePuzzle puzzle = services.puzzle(request);
    Entry entry = Requests.entry(request, puzzle.judge());
    // Only now that the body is in, or a request could be held open until after the end.
    Instant received = Instant.now();
    boolean hasSecrets = puzzle.judge().puzzle().cases().stream().anyMatch(TestCase::isSecret);
    return queued(
            account,
            hasSecrets ? Errand.SECRET : Errand.THOROUGH,
            "Judging it thoroughly",
            onlooker -> {
              // Whether a cancel came in time would tell how long the secret cases took.
              onlooker.commit();
              Judge judge = puzzle.judge();
              SecretCases.Ruling ruling = secrets.judge(judge, account, entry);
              return puzzle.store(judge, () -> services.golferOf(account), entry, ruling, received);
            })
        .then(submission -> submission.ranked(puzzle::board));
  }

  /** The size of the entry in the request, as the judge counts it. */
  int count(Account account, Context request) {
    Judge judge = services.puzzle(request).judge();
    Entry entry = Requests.entry(request, judge);
    counts.spend(account.tag());
    return services.queue().take(account, Errand.QUICK, () -> judge.counted(entry).bytes());
  }
}
