package dev.birdie.web;

import static java.util.Objects.requireNonNullElse;

import dev.birdie.course.TestCase;
import dev.birdie.course.entries.Golfer;
import dev.birdie.job.Job;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.rank.JudgedEntries.Submission;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.web.account.Accounts;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import java.time.Instant;
import java.util.function.Supplier;

/** Everything that a golfer can have judged, by page or by API: rationed, and then queued. */
final class GolferActions {
  private static final int COUNTS_A_MINUTE = 600;

  private final LiveCourse course;
  private final Challenges challenges;

  private final RateLimit runs;
  private final RateLimit counts = new RateLimit(COUNTS_A_MINUTE, "byte counts");
  private final FairQueue queue = new FairQueue(FairQueue.Capacity.forCores(Job.CORES));
  private final SecretCases secrets = new SecretCases(queue::waitAside);

  GolferActions(LiveCourse course, Accounts accounts, int rateLimit) {
    this.course = course;
    challenges = new Challenges(accounts);
    runs = new RateLimit(rateLimit, "runs");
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
    return run(golfer, () -> judge.judge(entry, sampling));
  }

  Submission submit(Golfer golfer, Context request) {
    LivePuzzle puzzle = course.puzzle(request);
    Entry entry = Requests.entry(request, puzzle.judge());
    // Only now that the body is in, or a request could be held open until after the end.
    Instant received = Instant.now();
    return run(golfer, () -> puzzle.submit(golfer, entry, received, secrets)).ranked(puzzle::board);
  }

  /** The size of the entry in the request, as the judge counts it. */
  int count(Golfer golfer, Context request) {
    Judge judge = course.puzzle(request).judge();
    Entry entry = Requests.entry(request, judge);
    counts.spend(golfer.name());
    return queue.take(golfer, () -> judge.counted(entry).bytes());
  }

  Challenges.Decision challenge(Golfer golfer, Context request) {
    LivePuzzle puzzle = course.puzzle(request);
    String input = Requests.input(request, Challenges.MAX_INPUT_BYTES);
    if (course.course().round().hasEnded(Instant.now())) {
      throw new ForbiddenResponse("The round has ended, and its ranking is final.");
    }
    Golfer rival = new Golfer(requireNonNullElse(request.queryParam("golfer"), ""));
    if (rival.equals(golfer)) {
      throw new BadRequestResponse("You cannot challenge yourself. Name another golfer.");
    }
    Standing target =
        puzzle
            .view()
            .board()
            .standingOf(rival)
            .orElseThrow(() -> new NotFoundResponse("Name a golfer who is on this leaderboard."));
    return run(golfer, () -> challenges.decide(puzzle, golfer, target.entry(), input));
  }

  private <T> T run(Golfer golfer, Supplier<T> job) {
    runs.spend(golfer.name());
    return queue.take(golfer, job);
  }
}
