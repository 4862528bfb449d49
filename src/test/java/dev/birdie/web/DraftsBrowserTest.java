package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.entries.Golfer;
import dev.birdie.course.settings.Round;
import dev.birdie.web.account.Accounts;
import dev.birdie.web.host.HostAction;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class DraftsBrowserTest extends WithBrowser {
  private static final String PUZZLE = "/puzzles/p";

  @Test
  void aDraftAndAnEntryFollowTheGolfer() {
    host.withToken("stream").api("p/submit", Host.SUM);
    Tab first = visitAs("stream", PUZZLE);
    assertThat(first.source()).isEqualTo(Host.SUM);
    first.type("a->\"é😀\"\n\t").press("Options").page.selectOption("[name=release]", "11");
    first.saved();
    Tab second = visitAs("stream", PUZZLE);
    assertThat(second.source()).isEqualTo("a->\"é😀\"\n\t");
    second.expect("#declared").hasText("Java: 11");
    assertThat(visitAs("rival", PUZZLE).source()).isEmpty();
  }

  @Test
  void aCharacterInAnOlderTabLosesNeitherText() {
    Tab older = visitAs("stream", PUZZLE).type("old").saved();
    Tab newer = older.beside(PUZZLE).type("an hour of work").saved();
    older.page.click(".CodeMirror");
    older.page.keyboard().type("x");
    older.expect("#alerts").containsText("Both texts are under Drafts");
    assertThat(newer.go(PUZZLE).source()).isEqualTo("an hour of work");
    assertThat(older.go(PUZZLE).source()).isEqualTo("oldx");
    Tab elsewhere = visitAs("stream", PUZZLE).press("Drafts");
    elsewhere.page.click("#drafts li:has-text('an hour') [data-open]");
    elsewhere.expect(".CodeMirror-line").hasText("an hour of work");
    elsewhere.page.click("#drafts li:has-text('oldx') [data-discard]");
    elsewhere.expect("#drafts li").hasCount(1);
  }

  @Test
  void aDraftThatTheFirstReleaseLeftInTheBrowserIsTakenUp() {
    Tab tab = visitAs("stream", "/");
    tab.page.evaluate(
        "localStorage.setItem('birdie-draft/p/stream', JSON.stringify({source: 'a->1', chars: ''}))");
    assertThat(tab.go(PUZZLE).saved().source()).isEqualTo("a->1");
    assertThat(visitAs("stream", PUZZLE).source()).isEqualTo("a->1");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anExpiredSignInHasAWayBackWithTheDraftKept(boolean cookiesAreGone) {
    Tab tab = visitAs("stream", PUZZLE).type("a->0").saved();
    if (cookiesAreGone) {
      tab.page.context().clearCookies();
    } else {
      new Accounts(host.course).credentials().reset(new Golfer("stream"));
    }
    tab.type(Host.SUM).press("Run");
    tab.expect("#result").containsText("Your draft is kept.");
    tab.expect("#who").not().containsText("stream");
    tab.press("Sign in again").signIn("stream", host.withToken("stream").token);
    assertThat(tab.source()).isEqualTo(Host.SUM);
    tab.press("Run").expect(".verdict").hasText("pass");
  }

  @Test
  void aTabDoesNotActAsAGolferWhoSignedInBesideIt() {
    Tab first = visitAs("stream", PUZZLE);
    first.beside("/signin").signIn("rival", host.withToken("rival").token);
    first.type(Host.SUM).press("Submit");
    first.expect("#result").containsText("now signed in as rival, so nothing was done");
    first.expect("#saved").containsText("only in this browser");
    assertThat(host.course.entries("p").files()).isEmpty();
    Accounts accounts = new Accounts(host.course);
    assertThat(accounts.drafts().list(accounts.of(new Golfer("rival")).orElseThrow(), "p"))
        .isEmpty();
  }

  @Test
  void aVersionIsCopiedExactlyAndSharedOnlyAfterTheEnd() {
    String source = "/*\t<b>\u200b\r😀*/\n" + Host.SUM;
    host.write(Round.FILE, "end = 2999-01-01T00:00:00Z");
    host.withToken("stream").api("p/submit", " " + Host.SUM);
    host.withToken("stream").api("p/submit", source);
    Tab own = visitAs("stream", "/golfers/stream").press("Read and copy");
    own.page.context().grantPermissions(List.of("clipboard-read"));
    own.expect("#plain ins, #plain del").hasCount(0);
    assertThat(own.press("Copy").page.evaluate("navigator.clipboard.readText()")).isEqualTo(source);
    String path = URI.create(own.page.url()).getPath();
    Client rival = host.signedIn("rival");
    assertThat(
            Stream.of(
                    path,
                    path + "/raw",
                    "/golfers/stream/p/guess",
                    "/puzzles/p/draft?golfer=stream&version=" + path.replaceAll(".*/", ""))
                .map(each -> rival.get(each).status()))
        .containsExactly(403, 403, 403, 403);
    host.write(Round.FILE, "end = " + Instant.now());
    String link =
        (String) own.press("Copy the link").page.evaluate("navigator.clipboard.readText()");
    visit(URI.create(link).getPath()).expect("#plain").containsText(Host.SUM);
    assertThat(host.stranger().get(path + "/raw").body()).isEqualTo(source);
    assertThat(own.press("Open in the editor").source()).isEqualTo(source);
  }

  @Test
  void anOpenEditorOutlastsARename() {
    Tab tab = visitAs("stream", PUZZLE).type("a->0").saved();
    host.act(HostAction.RENAME, "stream", "pipeline");
    tab.expect("#who").containsText("pipeline");
    tab.type(Host.SUM)
        .saved()
        .press("Submit")
        .expect(".outcome")
        .containsText("pipeline has rank 1");
    assertThat(tab.go(PUZZLE).source()).isEqualTo(Host.SUM);
  }

  @Test
  void discardingTheOpenDraftEmptiesTheEditor() {
    Tab tab = visitAs("stream", PUZZLE).type("a->0").saved().press("Drafts").press("Discard");
    tab.expect("#drafts li").hasCount(0);
    assertThat(tab.source()).isEmpty();
    tab.expect("#saved").isEmpty();
    assertThat(tab.type("a->1").saved().go(PUZZLE).source()).isEqualTo("a->1");
  }
}
