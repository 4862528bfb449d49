package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.JsonNode;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.source.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class ApiTest extends WithHost {
  @Test
  void checkGivesTheJudgesVerdictAndStoresNothing() {
    Client golfer = host.withToken("stream");
    String source = "\uFEFF/*é😀*/" + Host.SUM + ";\r\n";
    Scorecard card = Judge.of(Fixtures.ENGINE, host.course, "p").judge(Entry.of(source));

    JsonNode json = golfer.api("p/check", source).json();

    assertThat(json.get("verdict").asText()).isEqualTo("pass");
    assertThat(json.get("bytes").asInt()).isEqualTo(Host.SUM.length() + 10);
    assertThat(json.get("seed").asLong()).isEqualTo(card.seed());
    assertThat(card.seed())
        .isNotEqualTo(
            new Judge(Fixtures.ENGINE, host.course.puzzle("p")).sampling(Entry.of(source)).seed());
    assertThat(golfer.api("p/check?random=30", source).text("total")).isEqualTo("31");
    assertThat(host.course.entries("p").files()).isEmpty();
  }

  @Test
  void aResultKeepsABlankFirstLine() {
    String html =
        host.signedIn("blank")
            .script("p/check", "(int[]a)->{System.err.print(\"\\nsecond\");return -1;}")
            .body();

    // A browser drops the newline that follows the tag.
    assertThat(html).contains(">\n\nsecond</pre>");
  }

  @Test
  void submitStoresOnlyAPassAndRanksItAtOnce() {
    Client stream = host.withToken("stream");

    assertThat(stream.api("p/submit", "(int[]a)->3").text("verdict")).isEqualTo("wrong-answer");
    assertThat(host.withToken("spaces").api("p/submit", " " + Host.SUM).text("rank"))
        .isEqualTo("1");
    assertThat(stream.api("p/submit", Host.SUM).text("rank")).isEqualTo("1");

    assertThat(stream.get("/api/leaderboard").json().findValuesAsText("golfer"))
        .containsExactly("stream", "spaces")
        .inOrder();
    assertThat(host.course.entries("p").files()).hasSize(2);
  }

  @Test
  void changesOnDiskAppearWithoutARestart() throws IOException {
    host.write(
        "golf/p/dropped.java",
        "(int[]a)->a[0]*a[0]-a[0]==602952?0:java.util.Arrays.stream(a).sum()");
    assertThat(host.awaitRanking("p", "dropped")).containsExactly("dropped");

    host.write("testcases/p/edge/a.ans", "777");
    host.write("testcases/p/edge/a.in", "777");
    assertThat(host.awaitRanking("p")).isEmpty();

    Files.delete(root.resolve("testcases/p/edge/a.in"));
    Files.delete(root.resolve("testcases/p/edge/a.ans"));
    assertThat(host.awaitRanking("p", "dropped")).containsExactly("dropped");

    host.course.createPuzzle("added");
    assertThat(host.stranger().get("/puzzles/added").status()).isEqualTo(404);
    host.course.setDraft("added", false);
    assertThat(host.stranger().get("/puzzles/added").status()).isEqualTo(200);
  }

  @Test
  void pagesAndSubmissionsGoOnWhileADroppedInEntryIsJudged() {
    host.write("golf/p/loop.java", "a->{for(;;);}");
    host.write("golf/p/loop2.java", "a->{for(;;){}}");
    host.stranger().get("/");

    assertThat(host.withToken("stream").api("p/submit", Host.SUM).text("rank")).isEqualTo("1");
    assertThat(host.awaitRanking("p", "stream")).containsExactly("stream");
  }

  @Test
  void badRequestsAreRefusedWithTheReason() {
    Client golfer = host.withToken("stream");
    Map<String, String> reasons =
        Map.of(
            "p/check?random=1001", "0 to 1000",
            "p/check?release=x", "--release",
            "p/check?release=7", "oldest release",
            "p/submit?chars=ab", "choose its characters");

    reasons.forEach(
        (action, reason) -> {
          Client.Reply reply = golfer.api(action, Host.SUM);
          assertThat(reply.status()).isEqualTo(400);
          assertThat(reply.text("error")).contains(reason);
        });
    assertThat(golfer.api("p/check", "\n").text("error")).contains("is empty");
    assertThat(golfer.api("q/check", Host.SUM).status()).isEqualTo(404);
    assertThat(golfer.api("p/check", " ".repeat(263_000)).status()).isEqualTo(413);
    assertThat(host.log).isEmpty();
  }

  @Test
  void theRemoteClientReportsVerdictsAndRefusals() {
    Remote remote =
        new Remote(Remote.parseUrl(host.address() + "/"), host.withToken("stream").token);

    Remote.Response passed = remote.submit("p", Entry.of(Host.SUM), Remote.TEXT);
    Remote.Response failed = remote.submit("p", Entry.of("(int[]a)->3"), Remote.JSON);

    assertThat(passed.passes()).isTrue();
    assertThat(passed.report()).contains("stream has rank 1 of 1, with 35 bytes.");
    assertThat(failed.passes()).isFalse();
    assertThat(failed.report()).startsWith("{\"verdict\":\"wrong-answer\"");
    assertThat(
            assertThrows(
                BadInputException.class,
                () -> new Remote(remote.url(), "x").submit("p", Entry.of(Host.SUM), Remote.TEXT)))
        .hasMessageThat()
        .contains("401. The token is missing or unknown");
  }
}
