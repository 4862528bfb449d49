package dev.birdie.web;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.web.account.Account;
import dev.birdie.web.account.Accounts;
import dev.birdie.workspace.Workspace;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import java.net.URI;
import java.util.Optional;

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
  Course course() {
    return live.course();
  }

  /** The account's present name, which holds for as long as the course's ledgers are locked. */
  Golfer golferOf(Account account) {
    return accounts
        .golferOf(account)
        .orElseThrow(
            () ->
                new ConflictResponse("The host has removed your account, so nothing was stored."));
  }

  /** The puzzle in the request's path, if its sender may see it. */
  LivePuzzle puzzle(Context request) {
    return live.puzzle(
        request.pathParam("puzzle"), !RequestGuard.isApi(request) && visitors.isHost(request));
  }

  /** The server's address as the request's sender knows it, with no final slash. */
  String addressFor(Context request) {
    return hosting.url().map(URI::toString).orElse("http://" + request.host());
  }

  /** The code that signing up takes now. */
  Optional<String> invitation() {
    return accounts.settings().invitation(hosting.invitation());
  }
}
