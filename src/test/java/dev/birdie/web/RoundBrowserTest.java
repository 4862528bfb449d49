package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Closer;
import com.microsoft.playwright.assertions.LocatorAssertions;
import dev.birdie.course.Group;
import dev.birdie.course.TestCase;
import dev.birdie.course.settings.Round;
import dev.birdie.web.host.HostAction;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

final class RoundBrowserTest extends WithBrowser {
  private static final String PICTURE =
      "<svg xmlns='http://www.w3.org/2000/svg' width='37' height='9'><style>*{fill:red}</style></svg>";

  @Test
  void aChallengeInAnotherCaseHitsAndItsVictimIsToldAll() {
    host.withToken("Flawed").api("p/submit", Host.FLAWED);
    Tab victim = visitAs("Flawed", "/puzzles/p");
    Tab onlooker = visit("/golfers/flawed");
    Tab rival = visitAs("rival", "/puzzles/p/leaderboard").onAPhone();
    rival.page.fill("[name=golfer]", " fLAWED");
    rival.page.fill("[name=input]", "777 5");
    rival.press("Challenge").expect("#result").containsText("A hit!");
    rival.expectInView("#result");
    victim
        .expect(".drop")
        .containsText(
            Pattern.compile(
                "Your entry of 67 bytes dropped at .*\\d.*,\\s+when rival challenged it.\\s+The verdict is wrong answer"));
    victim.expect(".drop pre").hasText("777·5");
    victim.expect(".drop .expected").hasText("expected 782");
    onlooker.expect(".drop").containsText("rival challenged it");
    onlooker.expect(".drop pre").hasCount(0);
  }

  @Test
  void aNoticeThatIsScrolledPastRaisesAnAlert() {
    host.withToken("flawed").api("p/submit", Host.FLAWED);
    Tab tab = visitAs("flawed", "/puzzles/p").onAPhone();
    tab.source();
    tab.page.evaluate("scrollTo(0, 9999)");
    host.act(HostAction.ANNOUNCE, "Ten minutes left");
    tab.expect("#alerts").containsText("Ten minutes left");
    host.write("testcases/p/official/1.ans", "778");
    host.write("testcases/p/official/1.in", "777 1");
    tab.expect("#alerts").containsText("An entry of yours has dropped.");
    tab.expectInView("#state-news");
  }

  @Test
  void aCorrectedCaseIsShownUnlessItIsSecret() {
    host.withToken("flawed").api("p/submit", Host.FLAWED);
    Tab tab = visitAs("flawed", "/golfers/flawed");
    host.write("testcases/p/secret/MARK.ans", "432877");
    host.write("testcases/p/secret/MARK.in", "777 432100");
    tab.expect(".drop")
        .containsText(
            Pattern.compile(
                "the host changed the puzzle, its cases or the judge.\\s+The verdict is wrong answer, on a secret case."));
    assertThat(tab.page.content()).doesNotContainMatch("432100|432877|MARK");
    host.write("testcases/p/official/0.in", "777 1");
    host.write("testcases/p/official/0.ans", "778");
    tab.expect(".drop pre").hasText("777·1");
  }

  @Test
  void theServerHuntsANewLeaderInIdleTime() {
    host.close();
    host =
        new Host(
            host.course,
            new Hosting(
                "127.0.0.1", 0, Optional.empty(), Optional.empty(), 0, Duration.ofSeconds(60)));
    host.write(
        "golf/p/rare.java",
        "(int[]a)->a.length==4&&a[0]==1&&a[1]==0&&a[2]==2&&a[3]==1?0:java.util.Arrays.stream(a).sum()");
    Tab tab = visitAs("rare", "/golfers/rare");
    tab.expect(".drop")
        .containsText(
            "the server's own hunt found a new case",
            new LocatorAssertions.ContainsTextOptions().setTimeout(120_000));
    tab.expect(".drop pre").hasText("1·0·2·1");
    assertThat(
            host.course.puzzle("p").cases().stream()
                .filter(each -> each.isIn(Group.FOUND))
                .map(TestCase::expectedText))
        .containsExactly("4\n");
  }

  @Test
  void openPagesFollowTheStatementTheExamplesAndAGolfer() {
    Tab puzzle = visitAs("stream", "/puzzles/p").type("unsent");
    Tab golfer = visit("/golfers/stream");
    host.write("reference/p/README.md", "Now with negative numbers.");
    host.write("testcases/p/official/1.ans", "30");
    host.write("testcases/p/official/1.in", "10 20");
    host.withToken("stream").api("p/submit", Host.SUM);
    puzzle.expect("#statement").containsText("Now with negative numbers.");
    puzzle.expect("#examples").containsText("10 20");
    puzzle.expect("#alerts").containsText("The statement has changed.");
    assertThat(puzzle.source()).isEqualTo("unsent");
    golfer.expect(".versions").containsText("35 bytes");
  }

  @Test
  void aLinkOpenedEarlyBecomesThePuzzleAndPagesSeeTheEnd() {
    host.write(Round.FILE, "start = 2999-01-01T00:00:00Z");
    Tab tab = visitAs("stream", "/puzzles/p");
    tab.expect("h1").hasText("Not started yet");
    host.write(Round.FILE, "start = " + Instant.now().plusSeconds(1));
    tab.type(Host.SUM).press("Submit").expect(".outcome").containsText("rank 1");
    Tab board = visitAs("rival", "/puzzles/p/leaderboard");
    board.expect("#challenge").isVisible();
    host.write(Round.FILE, "end = " + Instant.now().plusSeconds(1));
    tab.expect("#state").containsText("The round has ended.");
    tab.expect("#clock").containsText("Ended");
    board.expect("#challenge").hasCount(0);
    board.press("35").expect("#plain").hasText(Host.SUM);
  }

  @Test
  void aLostConnectionIsShownAndNothingTypedIsLost() {
    Tab tab = visitAs("stream", "/puzzles/p").type("a->0").saved();
    tab.page.context().setOffline(true);
    tab.type(Host.SUM).expect("#connection").containsText("does not answer");
    tab.page.context().setOffline(false);
    tab.expect("#connection").hasCount(0);
    tab.saved();
    assertThat(visitAs("stream", "/puzzles/p").source()).isEqualTo(Host.SUM);
  }

  @Test
  void aStatementShowsItsOwnPicturesAndNoOtherFile() {
    host.write("reference/p/img/my fig.svg", PICTURE);
    host.write("reference/p/unused.svg", PICTURE + " ");
    host.write("reference/other/fig.svg", PICTURE + "  ");
    host.write(
        "reference/p/README.md",
        "![figure](img/my%20fig.svg) ![solver](Solver.java) ![outside](../other/fig.svg)");
    Tab tab = visit("/puzzles/p");
    tab.expect("img[alt=figure]").hasJSProperty("naturalWidth", 37);
    tab.expect("img[alt=outside]").hasJSProperty("naturalWidth", 0);
    assertThat(host.stranger().get("/puzzles/p/pictures/Solver.java").status()).isEqualTo(404);
    String picture = tab.page.getAttribute("img[alt=figure]", "src");
    host.write(Round.FILE, "start = 2999-01-01T00:00:00Z");
    assertThat(host.stranger().get(picture).status()).isEqualTo(403);
  }

  @Test
  void theSiteAnswersBeside260SlowUploads() throws IOException {
    try (Closer uploads = Closer.create()) {
      for (int i = 0; i < 260; i++) {
        uploads
            .register(new Socket("127.0.0.1", URI.create(host.address()).getPort()))
            .getOutputStream()
            .write(
                "POST /signin HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: birdie-csrf=k\r\nContent-Length: 4000\r\n\r\nc"
                    .getBytes(UTF_8));
      }
      visitAs("stream", "/puzzles/p")
          .type(Host.SUM)
          .press("Run")
          .expect(".verdict")
          .hasText("pass");
    }
  }

  @Test
  void anUnknownAddressIsInTheSitesWords() {
    Tab tab = visit("/nowhere");
    tab.expect("main").containsText("There is nothing at this address.");
    tab.press("Back to the puzzles").expect(".puzzles").containsText("No record yet");
  }

  @Test
  void onAPhoneTheEditorComesFirstAndAllCanBeTapped() {
    host.write("reference/p/README.md", "A long statement.\n\n".repeat(80));
    host.withToken("stream").api("p/submit", Host.SUM);
    host.act(HostAction.GRANT, "stream");
    host.act(HostAction.ANNOUNCE, "Ten minutes left");
    Tab tab = visitAs("stream", "/").onAPhone().go("/puzzles/p");
    tab.expectInView(".CodeMirror");
    for (String path :
        List.of(
            "/",
            "/leaderboard",
            "/puzzles/p",
            "/puzzles/p/leaderboard",
            "/golfers/stream",
            "/account",
            "/host",
            "/nowhere")) {
      assertWithMessage(path)
          .that(
              (List<?>)
                  tab.go(path)
                      .page
                      .evaluate(
                          """
            [...document.querySelectorAll("a:not(.skip), button, summary, select, input")]
              .filter(each => each.checkVisibility() && each.getBoundingClientRect().height < 43.5)
              .map(each => each.outerHTML)
              .concat(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [])
            """))
          .isEmpty();
    }
  }

  @Test
  void aDrawnExampleSaysThatItOpens() {
    host.addGridPuzzle(3, "");
    visit("/puzzles/g").press("as text").expect("#examples details pre").isVisible();
  }
}
