package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.entries.Golfer;
import dev.birdie.course.settings.Round;
import dev.birdie.job.Progress;
import dev.birdie.judge.Fixtures;
import dev.birdie.rank.JudgedEntries;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.Leaderboard.Standing;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Collectors;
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
        "(int[]a)->{System.err.print(a[0]);return a[0]==987654?a[0]:java.util.Arrays.stream(a).sum();}";

    Client.Reply json = golfer.api("p/check", telling);
    String all = json.body() + golfer.script("p/submit", telling).body() + everyPage(golfer);

    assertThat(json.json().at("/failure/case").asText()).isEqualTo("secret #1");
    assertThat(all).doesNotContainMatch("987654|8888889|MARK");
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
}
