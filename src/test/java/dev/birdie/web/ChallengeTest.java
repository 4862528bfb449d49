package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.Group;
import dev.birdie.course.TestCase;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.settings.Round;
import dev.birdie.web.account.Accounts;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ChallengeTest extends WithHost {
  private static final String FLAWED =
      "(int[]a)->{System.err.print(\"MARK\");return a[0]*a[0]-a[0]==602952?\"MARK\":java.util.Arrays.stream(a).sum();}";

  private List<TestCase> found() {
    return host.course.puzzle("p").cases().stream().filter(each -> each.isIn(Group.FOUND)).toList();
  }

  @Test
  void aHitBecomesACaseAndTheNextBestEntryTakesOver() {
    Client flawed = host.withToken("flawed");
    flawed.api("p/submit", " ".repeat(200) + Host.SUM);
    flawed.api("p/submit", FLAWED);
    Client rival = host.signedIn("rival");
    assertThat(rival.api("p/submit", " ".repeat(100) + Host.SUM).text("rank")).isEqualTo("2");

    Client.Reply reply = rival.api("p/challenge?golfer=flawed", "777 1\r\n");

    assertThat(reply.text("hit")).isEqualTo("true");
    assertThat(reply.body()).doesNotContain("MARK");
    assertThat(found()).hasSize(1);
    assertThat(found().get(0).expectedText()).isEqualTo("778\n");
    assertThat(host.awaitRanking("p", "rival", "flawed"))
        .containsExactly("rival", "flawed")
        .inOrder();
    assertThat(flawed.api("p/submit", FLAWED).text("verdict")).isEqualTo("wrong-answer");
  }

  @Test
  void aMissStoresNothingAndLooksTheSameOnASecretCase() {
    host.write("testcases/p/secret/a.ans", "11");
    host.write("testcases/p/secret/a.in", "5 6");
    host.withToken("flawed").api("p/submit", FLAWED);
    Client rival = host.signedIn("rival");

    Client.Reply secret = rival.script("p/challenge?golfer=flawed", "5 6");

    assertThat(secret.body()).contains("A miss.");
    assertThat(secret.body()).isEqualTo(rival.script("p/challenge?golfer=flawed", "5 7").body());
    assertThat(found()).isEmpty();
  }

  @Test
  void invalidSelfAimedOversizedAndLateChallengesAreRefused() {
    Client flawed = host.withToken("flawed");
    flawed.api("p/submit", FLAWED);
    Client rival = host.withToken("rival");

    assertThat(rival.api("p/challenge?golfer=flawed", "777 -1").text("error"))
        .contains("not valid");
    assertThat(rival.api("p/challenge?golfer=flawed", "1 ".repeat(9000)).status()).isEqualTo(413);
    assertThat(rival.api("p/challenge?golfer=nobody", "777").status()).isEqualTo(404);
    assertThat(flawed.api("p/challenge?golfer=flawed", "777").status()).isEqualTo(400);
    host.write(Round.FILE, "end = " + Instant.now());
    assertThat(rival.api("p/challenge?golfer=flawed", "777").status()).isEqualTo(403);
    assertThat(found()).isEmpty();
  }

  @Test
  void aGolferCanAddOnlySoManyCases() {
    host.withToken("flawed").api("p/submit", FLAWED);
    Client rival = host.withToken("rival");
    Accounts accounts = new Accounts(host.course);
    for (int i = 0; i < Challenges.MAX_HITS_BY_ONE_GOLFER; i++) {
      accounts.recordHit("p", new Golfer("rival"), "found/" + i);
    }

    assertThat(rival.api("p/challenge?golfer=flawed", "777").status()).isEqualTo(403);
    assertThat(found()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a\0b", "ab\0", "\uFEFF\uFEFFab", "\rab\n"})
  void aCaseThatWouldNotReadBackFromItsFilesIsRefused(String input) {
    String reverse = "(String s)->new StringBuilder(s).reverse().toString()";
    host.write("testcases/q/official/a.in", "x");
    host.write("testcases/q/official/a.ans", "x");
    host.write("reference/q/puzzle.toml", "");
    host.write("reference/q/Solver.java", reverse);
    host.write("reference/q/Validator.java", "interface V{static void main(String[]a){}}");
    host.withToken("flawed").api("q/submit", "(String s)->\"x\"");
    host.awaitRanking("q", "flawed");
    Client rival = host.withToken("rival");

    assertThat(rival.api("q/challenge?golfer=flawed", input).text("error")).contains("cannot hold");

    assertThat(rival.api("q/check", reverse).text("verdict")).isEqualTo("pass");
    assertThat(rival.api("q/challenge?golfer=flawed", "ab").text("hit")).isEqualTo("true");
  }
}
