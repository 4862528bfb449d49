package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import com.microsoft.playwright.Page;
import dev.birdie.web.host.HostAction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class WorkbenchBrowserTest extends WithBrowser {

  private Tab editor() {
    return visitAs("stream", "/puzzles/p");
  }

  @Test
  void anOwnInputGivesTheWholeOfBothStreams() {
    Tab tab =
        editor()
            .type(
                "interface A{static void main(String[]a){for(int i=0;i<9999;i++){System.err.println(\"e\"+i);System.out.println(\"<b>\"+i);}}}");
    tab.press("Your own input").page.fill("[name=own]", "40 2");
    tab.press("Run on this input");
    tab.expect(".verdict").hasText("wrong answer on your input");
    assertThat(tab.page.textContent(".stdout").lines().toList())
        .isEqualTo(IntStream.range(0, 9999).mapToObj(i -> "<b>" + i).toList());
    assertThat(tab.page.textContent(".stderr").lines().count()).isEqualTo(9999);
    tab.expect(".diff .expected").hasText("expected 42");
    tab.type("/*é*/" + Host.SUM).press("Run on this input").expect(".value").hasText("42");
    tab.expect(".age").isHidden();
    tab.page.fill("[name=own]", "-5 6");
    tab.expect(".age").isVisible();
    tab.press("Run on this input")
        .expect("#result")
        .containsText("There is no verdict: the input is not valid");
  }

  @Test
  void aHugeOutputIsShownInPartAndSavedWhole() throws IOException {
    Tab tab = editor().type("(int[]a)->System.out.print(\"<é\\n\".repeat(500000))");
    tab.press("Your own input").page.fill("[name=own]", "40 2");
    tab.press("Run on this input");
    assertThat(tab.page.textContent(".stdout").length()).isLessThan(200_000);
    Path saved = tab.page.waitForDownload(() -> tab.press("Save all of it")).path();
    assertThat(Files.readString(saved).equals("<é\n".repeat(500_000))).isTrue();
  }

  @Test
  void aHuntShowsWhatTheCheckMisses() {
    Tab tab =
        editor()
            .type(
                "(int[]a)->a.length>4&&a[0]==a[4]&&a[1]==a[3]&&a[0]<a[1]&&a[1]<a[2]?0:java.util.Arrays.stream(a).sum()")
            .press("Hunt");
    tab.page.waitForSelector(".verdict");
    tab.expect("#result")
        .containsText(Pattern.compile("found: wrong answer|It fails before any hunt"));
    tab.expect(".diff .actual").hasText("yours 0");
    assertThat(host.course.puzzle("p").cases()).hasSize(1);
  }

  @Test
  void aTrimOffersAShorterTextAndKeepsTheOld() {
    String loose = "(int[] numbers) -> { return java.util.Arrays.stream(numbers).sum(); }";
    Tab tab = editor().type(loose).saved().press("Trim");
    tab.expect(".progress").containsText("Trimming");
    tab.page.waitForSelector(
        ".verdict:has-text('bytes saved')", new Page.WaitForSelectorOptions().setTimeout(120_000));
    tab.press("Run")
        .expect(".verdict")
        .hasText(new Pattern[] {Pattern.compile("pass"), Pattern.compile("bytes saved")});
    tab.press("Put it in the editor");
    assertThat(tab.source().length()).isAtMost(Host.SUM.length() + 7);
    tab.press("Run").expect(".verdict").hasText("pass");
    tab.expect("#drafts").containsText(loose);
  }

  @Test
  void ungolfingLaysItOutWithLineNumbers() {
    Tab tab = editor().type("a->{int s=0;for(int x:a)s+=x;return s;}").press("Ungolf");
    tab.expect("#result pre").containsText("int s = 0;");
    tab.press("Put it in the editor");
    tab.expect(".CodeMirror-code .CodeMirror-linenumber")
        .containsText(new String[] {"1", "2", "3", "4"});
  }

  @Test
  void aJobShowsItsProgressAndCanBeCancelled() throws IOException {
    host.allowALongCase();
    Tab tab = editor().type(Host.ENDLESS).press("Run");
    tab.expect(".progress").containsText("Running the cases");
    tab.press("Cancel").expect("#result").hasText(Pattern.compile("Cancelled"));
    tab.type(Host.SUM).press("Hunt").expect(".progress").containsText("tries");
    tab.press("Cancel").expect("#result").hasText(Pattern.compile("Cancelled"));
    tab.press("Run").expect(".verdict").hasText("pass");
  }

  @Test
  void aSubmissionSaysThatItWaitsForASearchAndBothOutlastARename() throws IOException {
    host.allowALongCase();
    host.write("testcases/p/secret/1.ans", "9");
    host.write("testcases/p/secret/1.in", "4 5");
    Tab tab = editor().type(Host.ENDLESS).press("Trim");
    tab.expect(".progress").containsText("Trimming");
    tab.type(Host.SUM)
        .press("Submit")
        .expect("#result")
        .containsText("Waiting until your hunt or trim ends");
    host.act(HostAction.RENAME, "stream", "pipeline");
    tab.expect("#who").containsText("pipeline");
    tab.page
        .locator(".job", new Page.LocatorOptions().setHasText("Trimming"))
        .getByText("Cancel")
        .click();
    tab.expect(".outcome").containsText("Stored. pipeline has rank 1");
  }

  @Test
  void submitDuringASlowRunIsSent() throws IOException {
    host.allowALongCase();
    Tab tab = editor().type(Host.ENDLESS).press("Run");
    tab.expect(".progress").containsText("Running the cases");
    tab.type(Host.SUM).press("Submit");
    tab.expect(".outcome").containsText("Stored. stream has rank 1");
    tab.expect(".job").hasCount(1);
  }

  @Test
  void aVerdictIsMarkedAsOldOnceTheTextOrItsOptionsChange() {
    Tab tab = editor().type(Host.SUM).press("Submit");
    tab.expect(".outcome").containsText("Stored");
    tab.expect(".age").isHidden();
    tab.type(Host.SUM + "+1").expect(".age").isVisible();
    tab.type(Host.SUM).expect(".age").isHidden();
    tab.press("Options").page.selectOption("[name=release]", "11");
    tab.expect(".age").isVisible();
  }

  @Test
  void theSameTextTwiceStoresNothingNew() {
    Tab tab = editor().type(Host.SUM).press("Submit");
    tab.expect(".outcome").containsText("Stored");
    tab.press("Submit").expect(".outcome").containsText("nothing new was stored");
    assertThat(host.course.entries("p").files()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"false, 0", "true, 0", "true, 60"})
  void aCompileErrorIsMarkedAndInView(boolean isOnAPhone, int lines) {
    Tab tab = isOnAPhone ? editor().onAPhone() : editor();
    tab.type(
            "(int[]a)->{"
                + "\n".repeat(lines)
                + "String s=\""
                + "漢字😀".repeat(30)
                + "\";return Z;"
                + "\n".repeat(lines)
                + "}")
        .press("Run");
    tab.expect(".cm-mistake").hasText("Z");
    tab.expect("#result mark").hasText("Z");
    tab.expectInView(".cm-mistake");

    tab.type("a->1").expect(".cm-mistake").hasCount(0);
  }

  @Test
  void everyDeclarationIsAnOptionAndAdviceNamesIt() {
    host.addGridPuzzle(6, "own-chars = true\n");
    Tab tab =
        visitAs("stream", "/puzzles/g")
            .type(
                "interface A{static void main(String[]_){System.out.print(_[0].contains(\"x\")?_[0].length():0);}}")
            .press("Options");
    tab.page.selectOption("[name=release]", "8");
    tab.page.selectOption("[name=input]", "argument");
    tab.page.selectOption("[name=final-newline]", "true");
    tab.page.fill("[name=chars]", "xo");
    tab.press("Submit").expect(".outcome").containsText("Stored");
    assertThat(host.course.entries("g").all().get(0).declarations().toToml())
        .startsWith("chars = \"xo\"\nrelease = 8\ninput = \"argument\"\nfinal-newline = true\n");
    assertThat(host.signedIn("stream").script("p/check?chars=ab", Host.SUM).text("error"))
        .endsWith("Clear “Own characters” under Options.");
    tab.page.fill("[name=chars]", "1");
    tab.press("Run").expect("#result").containsText("“Own characters” under Options needs 2");
    Tab other =
        visitAs("stream", "/puzzles/g")
            .type("s->0")
            .saved()
            .go("/golfers/stream")
            .press("Read and copy");
    other
        .expect("#declared")
        .hasText(
            "It declares: Java 8; input as one argument; final newline kept; own characters “xo”.");
    assertThat(other.press("Open in the editor").source()).startsWith("interface A");
    other
        .expect("#declared")
        .hasText("Java: 8; Input: as one argument; Final newline: kept; Own characters: “xo”");
    other.press("Run").expect(".verdict").hasText("pass");
    other.expect("#drafts").containsText("s->0");
  }

  @Test
  void aDiffSaysWhoseEachLineIsAndWhatADotIs() {
    Tab tab = editor().type("(int[]a)->\"1 1\"").press("Run");
    tab.expect(".diff .expected").hasText(Pattern.compile("^expected \\d+$"));
    tab.expect(".diff .actual").hasText("yours 1·1");
    tab.expect(".legend").hasText("Each · is a space.");
  }
}
