package dev.birdie.web;

import dev.birdie.course.entries.Golfer;
import dev.birdie.web.account.Accounts;
import dev.birdie.workspace.Workspace;
import java.util.function.Supplier;

/**
 * What all of a server's routes share.
 *
 * @param runs each golfer's ration of work for the judge
 */
record Services(
    Workspace workspace,
    Hosting hosting,
    LiveCourse live,
    Accounts accounts,
    Visitors visitors,
    PageRenderer renderer,
    HostLog log,
    FairQueue queue,
    RateLimit runs) {
  /** Does a golfer's job in its turn, or answers 429. */
  <T> T inTurn(Golfer golfer, Errand errand, Supplier<T> job) {
    runs.spend(golfer.name());
    return queue.take(golfer, errand, job);
  }
}
