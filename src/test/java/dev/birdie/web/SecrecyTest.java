package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.JsonNode;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.settings.Round;
import dev.birdie.job.Progress;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.rank.JudgedEntries;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.web.account.Account;
import io.javalin.http.TooManyRequestsResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class SecrecyTest extends WithHost {
  private static final String MARKED = "/*MARK<script>*/" + Host.SUM;
  private static final List<String> ROUTES =
      List.of(
          "/",
          "/leaderboard",
          "/puzzles/p",
          "/puzzles/p/leaderboard",
          "/golfers/author",
          "/api/puzzles",
          "/api/puzzles/p",
          "/api/puzzles/p/leaderboard",
          "/api/leaderboard");

  private static String everyPage(Client client) {
    return ROUTES.stream().map(route -> client.get(route).body()).collect(Collectors.joining());
  }

  @Test
  void onlyItsAuthorSeesAnEntryUntilTheEnd() {
    host.write(Round.FILE, "end = 2999-01-01T00:00:00Z");
    host.write("golf/p/author/broken.java", "a->MARK");
    Client author = host.signedIn("author");
    Client rival = host.signedIn("rival");
    author.api("p/submit", MARKED);
    host.awaitRanking("p", "author");

    assertThat(everyPage(rival) + everyPage(host.stranger())).doesNotContain("MARK");
    assertThat(author.get("/golfers/author").body()).contains("MARK");

    host.write(Round.FILE, "end = " + Instant.now());
    assertThat(everyPage(host.stranger())).contains("MARK");
    assertThat(everyPage(host.stranger())).doesNotContain("<script>");
  }

  @Test
  void nothingOfAPuzzleIsShownOrJudgedBeforeTheStart() {
    host.write("reference/p/README.md", "MARK");
    host.write(Round.FILE, "start = 2999-01-01T00:00:00Z");
    Client golfer = host.signedIn("author");

    assertThat(everyPage(golfer)).doesNotContain("MARK");
    assertThat(golfer.api("p/check", Host.SUM).status()).isEqualTo(403);
    assertThat(golfer.script("p/submit", Host.SUM).status()).isEqualTo(403);

    host.write(Round.FILE, "start = 2001-01-01T00:00:00.0Z");
    assertThat(golfer.get("/puzzles/p").body()).contains("MARK");
  }

  @Test
  void aLateEntryIsJudgedAndStoredButRankedByNoFront() {
    host.withToken("early").api("p/submit", " " + Host.SUM);
    host.write(Round.FILE, "end = " + Instant.now().truncatedTo(ChronoUnit.MILLIS));

    Client.Reply late = host.withToken("late").api("p/submit", Host.SUM);

    assertThat(late.text("verdict")).isEqualTo("pass");
    assertThat(late.text("late")).isEqualTo("true");
    assertThat(host.awaitRanking("p", "early")).containsExactly("early");
    List<JudgedEntry> stored =
        new JudgedEntries(
                Fixtures.WORKSPACE, host.course, Fixtures.WORKSPACE.judge(host.course, "p"))
            .all(Progress.SILENT);
    assertThat(stored).hasSize(2);
    assertThat(Leaderboard.of(stored).standings().stream().map(Standing::golfer))
        .containsExactly(new Golfer("early"));
  }

  @Test
  void aSecretCaseAndWhatAnEntrySaysOnItAreNeverShown() {
    host.write("testcases/p/secret/MARK.ans", "9876543");
    host.write("testcases/p/secret/MARK.in", "987654 8888889");
    Client golfer = host.signedIn("author");
    String telling =
        "(int[]a)->{System.err.print(a[0]);return a.length==2&&a[1]>1000000?a[0]:java.util.Arrays.stream(a).sum();}";

    Client.Reply json = golfer.api("p/submit", telling);
    String all = json.body() + golfer.script("p/submit", telling).body() + everyPage(golfer);

    assertThat(json.json().at("/failure/case").asText()).isEqualTo("a secret case");
    assertThat(all).doesNotContainMatch("987654|8888889|MARK");
  }

  @Test
  void aReplyHoldsNothingOfTheSecretCasesButPassOrFail() {
    for (int number = 1; number <= 3; number++) {
      host.write("testcases/p/secret/" + number + ".in", "" + 7_000_000 * number);
      host.write("testcases/p/secret/" + number + ".ans", "" + 7_000_000 * number);
    }
    Client golfer = host.withToken("author");
    String entry = "(int[]a)->{if(a[0]==%s)%s;return java.util.Arrays.stream(a).sum();}";
    assertThat(
            golfer
                .api("p/check", entry.formatted(7_000_000, "Thread.sleep(99999)"))
                .text("verdict"))
        .isEqualTo("pass");
    assertThat(golfer.get("/api/puzzles/p").text("stored")).isEqualTo("1");
    List<JsonNode> replies =
        Stream.of(entry.formatted(7_000_000, "return 0"), entry.formatted(21_000_000, "throw null"))
            .map(source -> golfer.api("p/submit", source).json())
            .toList();
    for (String field : List.of("verdict", "passed", "total", "message", "failure", "proving")) {
      assertThat(replies.get(0).get(field)).isEqualTo(replies.get(1).get(field));
    }
    assertThat(replies.get(0).get("total").asInt()).isEqualTo(11);
    assertThat(replies.get(1).toString()).doesNotContainMatch("secret #|runtime-error");
  }

  @Test
  void theTimeOfAReplyTakesFewValues() {
    Duration slot = Duration.ofSeconds(1);
    assertThat(
            LongStream.range(0, 500_000)
                .mapToObj(
                    millis -> SecretCases.roundedUp(Duration.ofMillis(millis), slot).toSeconds())
                .distinct())
        .containsExactly(1L, 4L, 16L, 64L, 256L, 1024L);
  }

  @Test
  void failedTriesAtTheSecretCasesRunOut() {
    host.write("testcases/p/secret/1.in", "7000000");
    host.write("testcases/p/secret/1.ans", "7000000");
    Judge judge = Fixtures.WORKSPACE.judge(host.course, "p");
    List<Duration> waits = new ArrayList<>();
    SecretCases secrets = new SecretCases((golfer, time) -> waits.add(time));
    Entry wrong = Entry.of("(int[]a)->java.util.Arrays.stream(a).sum()%6000000");
    for (int i = 0; i < SecretCases.TELLING_TRIES_AN_HOUR; i++) {
      assertThat(secrets.judge(judge, new Account("a"), wrong).shown().passes()).isFalse();
    }
    assertThrows(
        TooManyRequestsResponse.class,
        () -> secrets.judge(judge, new Account("a"), Entry.of(Host.SUM)));
    assertThat(secrets.judge(judge, new Account("b"), Entry.of(Host.SUM)).shown().passes())
        .isTrue();
    assertThat(waits).hasSize(SecretCases.TELLING_TRIES_AN_HOUR + 1);
  }

  @Test
  void theFaultsOfACourseGoToTheHostAlone() {
    Client golfer = host.signedIn("author");
    host.write("testcases/p/secret/MARK.in", "1");

    Client.Reply reply = golfer.api("p/check", Host.SUM);

    assertThat(reply.status()).isEqualTo(500);
    assertThat(reply.body() + everyPage(golfer)).doesNotContain("MARK");
    assertThat(String.join("", host.log)).contains("MARK.in has no answer");
  }

  @Test
  void statementsNamesAndOutputStayText() {
    host.write(
        "reference/p/README.md",
        "<img src=x>\n\n[a](javascript:alert(1)) [b](data:text/html,x) [c](https://example.org)");
    host.write("golf/p/<img src=x>.java", Host.SUM);
    host.awaitRanking("p", "<img src=x>");
    Client golfer = host.signedIn("author");

    String all =
        golfer.get("/").body()
            + golfer.get("/puzzles/p").body()
            + golfer.script("p/check", "a->\"<img src=x>\"").body()
            + golfer.script("p/check", "<img src=x>").body();

    assertThat(all).contains("&lt;img");
    assertThat(all).contains("href=\"https://example.org\"");
    assertThat(all).doesNotContainMatch("href=\"(javascript|data)");
    assertThat(all).doesNotContain("<img src=x");
    assertThat(golfer.get("/golfers/%3Cimg%20src=x%3E").body())
        .contains("<bdi>&lt;img src=x&gt;</bdi>");
  }

  @Test
  void theEditorsToolsNeverMeetASecretCase() {
    host.write("testcases/p/secret/MARK.in", "7654321");
    host.write("testcases/p/secret/MARK.ans", "7654321");
    Client golfer = host.signedIn("author");
    String telling =
        "(int[]a)->{if(a[0]>1000000)for(;;)System.err.print(a[0]);return java.util.Arrays.stream(a).sum();}";
    String all =
        golfer.script("p/run?input-bytes=3", "4 5" + telling).body()
            + golfer.script("p/hunt", telling.replace("return", "if(a[0]>9)a[0]++;return")).body();
    assertThat(all).contains("right on your input");
    assertThat(all).contains("found: wrong answer");
    assertThat(all).doesNotContainMatch("7654321|secret");
  }

  @Test
  void anOwnInputIsNotAnsweredWhereThePuzzleMakesNoCases() {
    host.write("reference/p/puzzle.toml", "");
    String reply = host.signedIn("author").script("p/run?input-bytes=7", "400 444" + "s->0").body();
    assertThat(reply).contains("the puzzle keeps other answers to itself");
    assertThat(reply).doesNotContain("844");
  }

  @Test
  void aJobIsItsGolfersAloneAndASubmissionThatHasBegunCannotBeCancelled() {
    host.write("testcases/p/secret/a.in", "5");
    host.write("testcases/p/secret/a.ans", "5");
    Client author = host.signedIn("author");
    Client.Reply reply = author.post("/puzzles/p/submit", Host.SUM);
    String job = reply.text("job");
    while (reply.text("cancellable").equals("true")) {
      reply = author.get(job);
    }
    assertThat(host.signedIn("rival").get(job).status()).isEqualTo(404);
    author.post(job + "/cancel", "");
    while (reply.status() == 202) {
      reply = author.get(job);
    }
    assertThat(reply.body()).contains("Stored.");
  }
}
