package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class BrowserTest {
  private static final String PUZZLE = "crossword-words";
  private static final int PATIENCE_MILLIS = 90_000;

  @TempDir Path root;
  private Page page;

  @Test
  void aGolferSignsUpFailsFixesSubmitsAndSeesTheRankChange() {
    String right = Entry.read(Path.of("golf", PUZZLE, "regex-lambda.java")).text().text();
    try (Browsers chromium = Browsers.chromiumOrSkip();
        Host host = new Host(Fixtures.copy(PUZZLE, root), Host.OPEN)) {
      Client rival = host.withToken("rival");
      rival.api(PUZZLE + "/submit", " ".repeat(5) + right);
      List<String> errors = open(chromium);

      signUp(host);
      countsAsTheJudgeDoes(Judge.of(Fixtures.ENGINE, host.course, PUZZLE));
      failsAndKeepsTheDraft(right.replace("length-1", "length"));

      type("  " + right);
      page.keyboard().press("Control+Enter");
      expect(".verdict").hasText("pass");
      page.keyboard().press("Tab");
      page.keyboard().press("Tab");
      page.keyboard().press("Enter");
      expect(".outcome").containsText("regex has rank 1 of 2");
      expect("#standings .name").hasText(new String[] {"regex", "rival"});

      rival.api(PUZZLE + "/submit", right);
      expect("#standings .name").hasText(new String[] {"rival", "regex"});

      page.click(".tabs >> text=Leaderboard");
      expect(".chart circle").hasCount(3);
      page.fill("[name=golfer]", "rival");
      page.fill("[name=input]", "  \n #");
      page.click("#challenge button");
      expect("#result").containsText("A miss.");
      assertThat(errors).isEmpty();

      asksAgainForACountThatWasRefused();
    }
  }

  private void asksAgainForACountThatWasRefused() {
    page.click(".tabs >> text=Puzzle");
    page.route(
        Pattern.compile("/count"),
        route -> route.fulfill(new Route.FulfillOptions().setStatus(429)),
        new Page.RouteOptions().setTimes(1));
    type("s->1;");
    expect("#bytes[aria-busy=false]").hasText("4");
  }

  /** Returns the list that gathers script errors and breaches of the security policy. */
  private List<String> open(Browsers chromium) {
    List<String> errors = new ArrayList<>();
    page = chromium.browser().newPage();
    page.setDefaultTimeout(PATIENCE_MILLIS);
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
    page.onPageError(errors::add);
    page.onConsoleMessage(
        message -> {
          if (message.type().equals("error")) {
            errors.add(message.text());
          }
        });
    return errors;
  }

  private void signUp(Host host) {
    page.navigate(host.address());
    page.click("text=Crossword words");
    page.click("text=Sign up to play");
    page.fill("[name=name]", "regex");
    page.fill("[name=password]", "long enough");
    page.keyboard().press("Enter");
    expect(".examples svg").hasCount(5);
  }

  private void countsAsTheJudgeDoes(Judge judge) {
    for (String source :
        List.of(
            "s->\"é😀\"\n\n",
            "s->1;",
            "int f(String s){return 1;};",
            "\uFEFF\uFEFFimport java.util.*;String::length;\n;",
            "java.util.function.Function<String,Integer>f=s->1;")) {
      type(source);
      expect("#bytes[aria-busy=false]").hasText("" + judge.examine(Entry.of(source)).bytes());
    }
  }

  private void failsAndKeepsTheDraft(String wrong) {
    type(wrong);
    page.reload();
    expect(".CodeMirror-line").hasText(wrong);
    expect(".CodeMirror .cm-string").hasCount(2);
    page.click(".CodeMirror");
    page.keyboard().press("Control+Enter");
    expect(".verdict").hasText("wrong answer");
    expect(".diff div")
        .hasText(new Pattern[] {Pattern.compile("expected \\d+"), Pattern.compile("yours \\d+")});
    expect("#result").containsText("Why that is the answer");
  }

  private void type(String source) {
    page.waitForSelector("#entry[data-ready]");
    page.click(".CodeMirror");
    page.keyboard().press("ControlOrMeta+A");
    page.keyboard().insertText(source);
  }

  private LocatorAssertions expect(String selector) {
    return PlaywrightAssertions.assertThat(page.locator(selector));
  }
}
