package dev.birdie.web;

import dev.birdie.course.TestCase;
import dev.birdie.course.entries.Golfer;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.rank.JudgedEntries.Submission;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.time.Instant;

/** Everything that a golfer can have judged, by page or by API: rationed, and then queued. */
final class GolferActions {
  private static final int COUNTS_A_MINUTE = 600;

  private final Services services;
  private final LiveCourse course;
  private final RateLimit counts = new RateLimit(COUNTS_A_MINUTE, "byte counts");
  private final SecretCases secrets;

  GolferActions(Services services) {
    this.services = services;
    course = services.live();
    secrets = new SecretCases(services.queue()::waitAside);
  }

  Scorecard check(Golfer golfer, Context request) {
    LivePuzzle puzzle = course.puzzle(request);
    Judge judge = puzzle.judge();
    Entry entry = Requests.entry(request, judge);
    if (!judge.puzzle().generatesCases()
        && judge.puzzle().cases().stream().allMatch(TestCase::isSecret)) {
      throw new BadRequestResponse(
          "This puzzle has only secret cases. Submit the entry to have it judged.");
    }
    Sampling sampling = Requests.sampling(request, judge.sampling(entry));
    return services.inTurn(golfer, Errand.QUICK, () -> judge.judge(entry, sampling));
  }

  Submission submit(Golfer golfer, Context request) {
    LivePuzzle puzzle = course.puzzle(request);
    Entry entry = Requests.entry(request, puzzle.judge());
    // Only now that the body is in, or a request could be held open until after the end.
    Instant received = Instant.now();
    boolean hasSecrets = puzzle.judge().puzzle().cases().stream().anyMatch(TestCase::isSecret);
    Errand errand = hasSecrets ? Errand.SECRET : Errand.THOROUGH;
    return services
        .inTurn(golfer, errand, () -> puzzle.submit(golfer, entry, received, secrets))
        .ranked(puzzle::board);
  }

  /** The size of the entry in the request, as the judge counts it. */
  int count(Golfer golfer, Context request) {
    Judge judge = course.puzzle(request).judge();
    Entry entry = Requests.entry(request, judge);
    counts.spend(golfer.name());
    return services.queue().take(golfer, Errand.QUICK, () -> judge.counted(entry).bytes());
  }
}
