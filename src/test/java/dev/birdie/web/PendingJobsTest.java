package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.course.entries.Golfer;
import dev.birdie.course.round.Finds;
import dev.birdie.course.round.Ledger;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.host.HostAction;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A job stays its account's, whatever the host does to names while it waits. */
@Timeout(300)
final class PendingJobsTest extends WithHost {
  private static final String HELD_UP = "Waiting until your hunt or trim ends";

  private Client stream;

  @BeforeEach
  void signIn() throws IOException {
    host.allowALongCase();
    host.write("testcases/p/secret/1.ans", "9");
    host.write("testcases/p/secret/1.in", "4 5");
    stream = host.signedIn("stream");
  }

  /** Returns the job's address, once its progress starts with these words. */
  private String start(String tool, String source, String progress) {
    String job = stream.post("/puzzles/p/" + tool, source).text("job");
    while (!progressOf(job).startsWith(progress)) {
      Thread.onSpinWait();
    }
    return job;
  }

  private String progressOf(String job) {
    Client.Reply reply = stream.poll(job);
    assertThat(reply.status()).isEqualTo(202);
    return reply.text("progress");
  }

  private void cancel(String job) {
    stream.post(job + "/cancel", "");
    assertThat(stream.outcome(stream.poll(job)).status()).isEqualTo(410);
  }

  private List<String> owners() {
    return host.course.entries("p").allUndated().stream()
        .map(each -> each.golfer().name())
        .toList();
  }

  @Test
  void aSubmissionFollowsItsGolferThoughAnotherTakesTheName() {
    host.withToken("rival");
    String trim = start("trim", Host.ENDLESS, "Trimming");
    String submission = start("submit", Host.SUM, HELD_UP);
    host.act(HostAction.RENAME, "stream", "pipeline");
    host.act(HostAction.RENAME, "rival", "stream");
    cancel(trim);

    assertThat(stream.outcome(stream.poll(submission)).body()).contains("Stored. pipeline has");
    assertThat(owners()).containsExactly("pipeline");
  }

  @Test
  void aRemovedGolfersSubmissionIsNotGivenToTheNextOfThatName() {
    // The secret cases take at least three seconds, so the removal all but surely comes first.
    start("submit", Host.SUM, "Judging");
    host.act(HostAction.REMOVE_GOLFER, "stream");
    // This takes as long, so by its end the other would have been stored.
    host.withToken("stream").api("p/submit", Host.SUM + " ".repeat(9) + "+0");

    assertThat(owners()).containsExactly("stream");
  }

  @Test
  void aRenameLetsNoSearchRunBesideTheSecretCases() {
    start("trim", Host.ENDLESS, "Trimming");
    host.act(HostAction.RENAME, "stream", "pipeline");

    assertThat(progressOf(start("submit", Host.SUM, "Waiting"))).startsWith(HELD_UP);
  }

  @Test
  void aWaitIsNotBlamedOnASearchThatIsOver() {
    String trim = start("trim", Host.ENDLESS, "Trimming");
    start("check", Host.ENDLESS, "Running the cases");
    String submission = start("submit", Host.SUM, HELD_UP);
    cancel(trim);

    assertThat(progressOf(submission)).isEqualTo("Waiting for its turn");
  }

  @Test
  void aChallengeIsCreditedToItsGolfersNewName() {
    Client.Reply reply = challengeAcrossARename("stream", "pipeline");

    assertThat(reply.text("hit")).isEqualTo("true");
    assertThat(new Finds(host.course, "p").all().get(0).by()).isEqualTo(Optional.of("pipeline"));
    assertThat(new Accounts(host.course).hits().get(0).golfer()).isEqualTo("pipeline");
  }

  @Test
  void aChallengeIsNotRecordedAgainstANameThatIsGone() {
    Client.Reply reply = challengeAcrossARename("flawed", "quadratic");

    assertThat(reply.status()).isAnyOf(404, 409);
    assertThat(new Finds(host.course, "p").all()).isEmpty();
  }

  @Test
  void aChallengeUnderWayAddsNoCaseOnceItsGolferIsBanned() {
    host.write("golf/p/flawed.java", Host.FLAWED);
    host.awaitRanking("p", "flawed");
    // While the ledgers are locked, the challenge cannot be saved.
    CompletableFuture<Client.Reply> reply =
        Ledger.locked(
            host.course,
            () -> {
              CompletableFuture<Client.Reply> pending =
                  CompletableFuture.supplyAsync(
                      () -> stream.api("p/challenge?golfer=flawed", "777 1"));
              assertThrows(TimeoutException.class, () -> pending.get(1, TimeUnit.SECONDS));
              host.act(HostAction.BAN, "stream");
              return pending;
            });

    assertThat(reply.join().status()).isEqualTo(403);
    assertThat(new Finds(host.course, "p").all()).isEmpty();
  }

  private Client.Reply challengeAcrossARename(String golfer, String name) {
    host.write("golf/p/flawed.java", Host.FLAWED);
    host.awaitRanking("p", "flawed");
    String check = start("check", Host.ENDLESS, "Running the cases");
    CompletableFuture<Client.Reply> reply =
        CompletableFuture.supplyAsync(() -> stream.api("p/challenge?golfer=flawed", "777 1"));
    // This takes a while, in which the challenge all but surely joins the queue.
    progressOf(check);
    host.act(HostAction.RENAME, golfer, name);
    cancel(check);
    return reply.join();
  }

  @Test
  void aTokenASessionAndADraftHoldThroughRenames() {
    stream.post("/puzzles/p/draft", "a->1");
    Accounts accounts = new Accounts(host.course);
    CompletableFuture<Void> renames =
        CompletableFuture.runAsync(
            () -> {
              for (int i = 0; i < 300; i++) {
                accounts.rename(new Golfer(i == 0 ? "stream" : "g" + i), new Golfer("g" + (i + 1)));
              }
            });
    do {
      // Each is refused only once its sender is known.
      assertThat(stream.api("none/check", "").status()).isEqualTo(404);
      assertThat(stream.poll("/jobs/none").status()).isEqualTo(404);
      assertThat(stream.poll("/puzzles/p/draft").text("source")).isEqualTo("a->1");
    } while (!renames.isDone());
    renames.join();
  }

  @Test
  void draftsAndTokensAreStoredThroughRenames() {
    Accounts accounts = new Accounts(host.course);
    for (int i = 0; i < 40; i++) {
      Golfer golfer = new Golfer(i == 0 ? "stream" : "g" + i);
      Golfer renamed = new Golfer("g" + (i + 1));
      CompletableFuture<Void> rename =
          CompletableFuture.runAsync(() -> accounts.rename(golfer, renamed));
      assertThat(stream.post("/puzzles/p/draft", "a->" + i).status()).isEqualTo(200);
      assertThat(stream.form("/token").status()).isEqualTo(303);
      rename.join();
    }
  }

  @Test
  void aFailingSubmissionGetsItsVerdictThoughNothingCanBeRecorded() {
    host.write("golf/_round/.birdie-lock.tmp/in-the-way", "");

    assertThat(stream.api("p/submit", "a->0").text("verdict")).isEqualTo("wrong-answer");
  }
}
