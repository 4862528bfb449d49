package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.course.settings.Round;
import dev.birdie.files.TextFile;
import dev.birdie.rank.RoundResult;
import dev.birdie.web.host.HostAction;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

final class HostBrowserTest extends WithBrowser {
  private Tab hostPage() {
    host.act(HostAction.GRANT, "caddie");
    return visitAs("caddie", "/").press("Host");
  }

  private static Tab onGolfer(Tab page, String golfer, String button) {
    String drawer = "details[data-key='" + golfer + "']";
    page.page.click(drawer + " summary");
    page.page.click(drawer + " :is(button, a):text-is('" + button + "')");
    return page;
  }

  private Tab signUp(String name, String code) {
    return visit("/signup").signUp(name, code);
  }

  @Test
  void onlyAHostSeesThePageOrActs() {
    host.withToken("victim");
    Client golfer = host.signedIn("stream");
    assertThat(golfer.get("/host").status()).isEqualTo(403);
    assertThat(host.stranger().get("/host").status()).isEqualTo(401);
    for (HostAction action : HostAction.values()) {
      assertThat(golfer.form("/host/" + action, "golfer", "victim").status()).isEqualTo(403);
    }
    Tab page = hostPage();
    onGolfer(page, "stream", "Make a host").expect("#note").containsText("stream may use");
    assertThat(golfer.get("/host").status()).isEqualTo(200);
    onGolfer(page, "stream", "Dismiss as host").expect("#note").containsText("no longer");
    assertThat(golfer.get("/host").status()).isEqualTo(403);
  }

  @Test
  void anAnnouncementReachesOpenPagesAsText() {
    Tab golfer = visit("/puzzles/p");
    Tab page = hostPage();
    page.page.fill("[name=text]", "<b>Ten</b> minutes");
    page.press("Announce");
    golfer.expect("#announcements summary").hasText("<b>Ten</b> minutes");
    page.page.reload();
    page.expect("#announced li").hasCount(1);
    page.press("Take down");
    golfer.expect("#announcements").hasText("");
  }

  @Test
  void aChallengeIsListedAndUndone() {
    host.withToken("flawed").api("p/submit", Host.FLAWED);
    Tab page = hostPage();
    Client rival = host.withToken("rival");
    rival.api("p/challenge?golfer=flawed", "777 5");
    page.expect("#challenges")
        .containsText(Pattern.compile("rival\\s+against flawed[\\s\\S]*777 5"));
    page.press("Undo").expect("#challenges").containsText("undone");
    assertThat(host.awaitRanking("p", "flawed")).containsExactly("flawed");
    assertThat(rival.api("p/challenge?golfer=flawed", "777 5").text("error"))
        .contains("ruled this input out");
    visitAs("flawed", "/golfers/flawed").expect(".drop").hasCount(0);
  }

  @Test
  void anEntryIsRemovedAndRestored() {
    host.write(Round.FILE, "open-source = true");
    host.withToken("stream").api("p/submit", "/*MARK*/" + Host.SUM);
    Tab own = visitAs("stream", "/golfers/stream");
    Tab page = onGolfer(hostPage(), "stream", "Entries").press("Remove");
    own.expect(".versions").containsText("The host has removed it");
    assertThat(host.awaitRanking("p")).isEmpty();
    assertThat(host.stranger().get("/golfers/stream").body()).doesNotContain("MARK");
    page.go("/host").press("Restore").expect("#note").containsText("is back");
    assertThat(host.awaitRanking("p", "stream")).containsExactly("stream");
  }

  @Test
  void aGolferIsBannedRenamedAndRemoved() {
    Client golfer = host.withToken("stream");
    golfer.api("p/submit", Host.SUM);
    Tab own = visitAs("stream", "/puzzles/p");
    Tab page = onGolfer(hostPage(), "stream", "Ban");
    page.expect("#note").containsText("banned");
    own.type(Host.SUM).press("Run").expect("#result").containsText("The host has banned stream");
    assertThat(golfer.api("p/submit", " " + Host.SUM).status()).isEqualTo(403);
    assertThat(host.awaitRanking("p")).isEmpty();
    onGolfer(page, "stream", "Lift the ban").expect("#note").containsText("may play again");
    page.page.click("details[data-key=stream] summary");
    page.page.fill("details[data-key=stream] [name=name]", "lambda");
    page.page.keyboard().press("Enter");
    page.expect("#note").containsText("stream is now lambda");
    assertThat(golfer.api("p/submit", " " + Host.SUM).text("golfer")).isEqualTo("lambda");
    assertThat(host.awaitRanking("p", "lambda")).containsExactly("lambda");
    onGolfer(page, "lambda", "Remove").expect("#note").containsText("is removed");
    assertThat(golfer.api("p/check", Host.SUM).status()).isEqualTo(401);
    assertThat(host.awaitRanking("p")).isEmpty();
    signUp("lambda", "").expect("#who").containsText("lambda");
  }

  @Test
  void theInvitationCodeChangesAndANameIsRefusedPlainly() {
    Tab page = hostPage();
    page.page.fill("[name=code]", "fore");
    page.press("Set the code").expect("#invitation").containsText("fore");
    signUp("stream", "old").expect(".notice").containsText("not the invitation code");
    signUp("a@b", "fore").expect(".notice").containsText("this one has “@”");
    signUp("stream", "fore").expect("#who").containsText("stream");
    page.press("Let anyone in").expect("#invitation").containsText("Anyone");
  }

  @Test
  void aResetLinkSetsAPasswordOnce() {
    Client old = host.withToken("stream");
    URI link =
        URI.create(
            onGolfer(hostPage(), "stream", "Reset link").page.textContent("#secret").strip());
    Tab tab = visit(link.getPath() + "?" + link.getQuery());
    tab.page.fill("[name=password]", "a new password");
    tab.press("Choose a password").expect("#who").containsText("stream");
    visit(link.getPath() + "?" + link.getQuery()).expect("main").containsText("has been used");
    assertThat(old.api("p/check", Host.SUM).status()).isEqualTo(401);
    visit("/signin").signIn("stream", "a new password");
  }

  @Test
  void aGolferChangesTheirPassword() {
    Tab tab = signUp("stream", "").press("Account");
    Tab other = visit("/signin").signIn("stream", "long enough");
    for (String old : List.of("a wrong guess", "long enough")) {
      tab.page.fill("[name=old]", old);
      tab.page.fill("[name=password]", "even longer still");
      tab.press("Change the password")
          .expect("#note")
          .containsText(old.startsWith("a") ? "nothing was changed" : "is changed");
    }
    other.press("Sign in").signIn("stream", "even longer still");
  }

  @Test
  void aTokenIsShownOnceListedAndRevoked() {
    Tab tab = signUp("stream", "").press("Account").press("Make a token");
    Client holder = new Client(host.address(), tab.page.textContent("#secret").strip());
    tab.page.reload();
    tab.expect("#tokens li").hasCount(1);
    tab.expect("#secret").hasCount(0);
    assertThat(holder.api("p/check", Host.SUM).text("verdict")).isEqualTo("pass");
    tab.press("Revoke").expect("#note").containsText("revoked");
    assertThat(holder.api("p/check", Host.SUM).status()).isEqualTo(401);
  }

  @Test
  void aNewPuzzleIsADraftUntilItIsPublished() {
    host.course.createPuzzle("added");
    Tab home = visitAs("stream", "/");
    Tab page = hostPage();
    home.expect(".puzzles li").hasCount(1);
    assertThat(host.withToken("caddie").api("added/check", Host.SUM).status()).isEqualTo(404);
    page.press("added").expect("main").containsText("This is a draft");
    page.go("/host").press("Publish");
    home.expect(".puzzles li").hasCount(2);
    home.press("[\\s\\S]*added").expect("h1").hasText("added");
    page.press("Make it a draft");
    home.expect("h1").hasText("Not found");
  }

  @Test
  void aWrongStoredAnswerPausesItsPuzzleAlone() {
    host.course.createPuzzle("added");
    host.course.setDraft("added", false);
    host.withToken("stream").api("p/submit", Host.SUM);
    Tab page = hostPage();
    Tab golfer = visitAs("stream", "/puzzles/p");
    host.write("testcases/p/official/0.ans", "4");
    page.expect("#broken").containsText("unless the stored answer is wrong");
    page.expect("#site").containsText("1 broken");
    golfer.expect("#state").containsText("This puzzle is paused");
    golfer.expect("#standings").not().containsText("being judged");
    golfer.type(Host.SUM).press("Run").expect("#result").containsText("not your entry");
    assertThat(host.withToken("stream").api("added/submit", Host.SUM).text("rank")).isEqualTo("1");
    assertThat(String.join("", host.log)).contains("unless the stored answer is wrong");
    host.write("testcases/p/official/0.ans", "3");
    page.expect("#broken").containsText("Nothing is broken");
    golfer.expect("#state").hasText("");
    golfer.expect("#standings .name").hasText("stream");
  }

  @Test
  void anEndWithNoOffsetIsToldToTheHostAndOpensNothing() {
    Tab page = hostPage();
    host.withToken("stream").api("p/submit", "/*MARK*/" + Host.SUM);
    Instant end = Instant.now().plusSeconds(3);
    host.write(Round.FILE, "title = 'Friday'\nend = " + end);
    assertThat(host.stranger().get("/").body()).contains("Friday");
    host.write(Round.FILE, "end = 2999-01-01T00:00:00");
    page.expect("#broken").containsText("needs a date, a time and an offset");
    Uninterruptibles.sleepUninterruptibly(Duration.between(Instant.now(), end));
    Tab golfer = visitAs("rival", "/puzzles/p").type(Host.SUM).press("Submit");
    golfer.expect(".outcome").containsText("rank 1 of 2");
    assertThat(host.stranger().get("/golfers/stream").body()).doesNotContain("MARK");
    host.write(Round.FILE, "end = 2999-01-01T00:00:00Z");
    page.expect("#broken").containsText("Nothing is broken");
    assertThat(host.awaitRanking("p", "rival", "stream")).hasSize(2);
  }

  @Test
  void theResultIsRecordedAtTheEndAndChangesOnlyByARerank() {
    host.withToken("flawed").api("p/submit", Host.FLAWED);
    host.write(Round.FILE, "end = " + Instant.now());
    Tab page = hostPage();
    page.page.waitForCondition(this::isFinal);
    host.write("testcases/p/edge/a.ans", "777");
    host.write("testcases/p/edge/a.in", "777");
    assertThat(host.awaitRanking("p", "flawed")).containsExactly("flawed");
    page.press("Rerank").expect("#note").containsText("recorded anew");
    assertThat(host.awaitRanking("p")).isEmpty();
  }

  private boolean isFinal() {
    Path file = RoundResult.fileOf(host.course, "p");
    return Files.exists(file) && TextFile.text(file, 1).contains("\"isFinal\" : true");
  }
}
