package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Iterables;
import com.microsoft.playwright.Browser;
import dev.birdie.course.Course;
import dev.birdie.course.settings.Round;
import dev.birdie.judge.Fixtures;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A round as the host's guide sets it up: the packaged server, behind nginx with TLS. */
final class BehindNginxIT {
  @TempDir Path root;
  @TempDir Path proxy;
  @TempDir Path webRoot;
  private final List<String> errors = new CopyOnWriteArrayList<>();

  @Test
  void aRoundIsPlayedAndThenArchivedInASubFolder() throws Exception {
    Course course = Host.sums(root);
    Fixtures.write(root.resolve("reference/p/README.md"), "Add them up. ![figure](fig.png)");
    ImageIO.write(
        new BufferedImage(37, 9, BufferedImage.TYPE_INT_RGB),
        "png",
        root.resolve("reference/p/fig.png").toFile());
    Fixtures.write(root.resolve(Round.FILE), "end = 2999-01-01T00:00:00Z");
    try (Nginx nginx = new Nginx(proxy);
        Browsers chromium = Browsers.chromiumOrSkip();
        ServeProcess server =
            new ServeProcess(
                course, "--url=" + nginx.address(), "--invitation=fore", "--hunt-seconds=0")) {
      nginx.start(server.address, webRoot);
      Function<String, Tab> visit =
          path ->
              new Tab(
                      chromium
                          .browser()
                          .newContext(new Browser.NewContextOptions().setIgnoreHTTPSErrors(true)),
                      nginx.address(),
                      errors)
                  .go(path);

      String link =
          Iterables.getLast(
              ServeProcess.output(server.command("host", "grant", "caddie")).lines().toList());
      assertThat(link).startsWith(nginx.address() + "/reset?");
      Tab host = visit.apply(link.substring(nginx.address().length()));
      host.page.fill("[name=password]", "long enough");
      host.press("Choose a password").press("Host");

      Tab golfer = visit.apply("/puzzles/p").press("Sign up to play").signUp("stream", "fore");
      golfer.type(Host.SUM).press("Submit").expect(".outcome").containsText("rank 1 of 1");
      golfer.expect("img[alt=figure]").hasJSProperty("naturalWidth", 37);
      assertThat(golfer.page.context().cookies().stream().map(cookie -> cookie.secure))
          .containsExactly(true, true);
      ServeProcess.output(server.command("host", "announce", "Ten minutes left"));
      golfer.expect("#announcements").containsText("Ten minutes left");

      String token =
          visit
              .apply("/signup")
              .signUp("flawed", "fore")
              .press("Account")
              .press("Make a token")
              .page
              .textContent("#secret")
              .strip();
      ProcessBuilder submit =
          server.command(
              "submit",
              "p",
              Fixtures.write(proxy.resolve("entry.java"), Host.FLAWED).toString(),
              "--server",
              nginx.address());
      submit
          .environment()
          .putAll(Map.of("BIRDIE_TOKEN", token, "JAVA_TOOL_OPTIONS", nginx.javaOptions()));
      assertThat(ServeProcess.output(submit)).contains("flawed has rank 2 of 2");
      golfer.go("/puzzles/p/leaderboard").page.fill("[name=golfer]", "flawed");
      golfer.page.fill("[name=input]", "777 5");
      golfer.press("Challenge").expect("#result").containsText("A hit!");
      host.expect("#challenges").containsText("777 5");

      Fixtures.write(root.resolve(Round.FILE), "end = " + Instant.now());
      visit.apply("/puzzles/p/leaderboard").press("35").expect("#plain").hasText(Host.SUM);
      ServeProcess.output(server.command("site", webRoot.resolve("archive/friday").toString()));
      server.close();
      golfer.expect("#connection").containsText("does not answer");
      readArchive(visit.apply("/archive/friday/index.html"), nginx.address() + "/archive/friday/");
      assertThat(errors).isEmpty();
    }
  }

  /** Birdie is down by now, so anything that leaves the folder fails. */
  private void readArchive(Tab tab, String folder) {
    List<String> answers = new CopyOnWriteArrayList<>();
    tab.page.onResponse(
        response -> answers.add(response.status() + " " + response.url().replace(folder, "")));
    List<String> pages = new ArrayList<>(List.of(folder + "index.html"));
    for (int i = 0; i < pages.size(); i++) {
      tab.page.navigate(pages.get(i));
      for (Object link :
          (List<?>) tab.page.evaluate("[...document.links].map(each => each.href.split('#')[0])")) {
        if (!pages.contains(link)) {
          pages.add((String) link);
        }
      }
    }
    assertThat(answers.stream().filter(answer -> !answer.matches("(200|304) [^/]+"))).isEmpty();
    assertThat(pages).hasSize(6);
    tab.go("/archive/friday/puzzle-p.html")
        .expect("img[alt=figure]")
        .hasJSProperty("naturalWidth", 37);
    tab.press("35").expect("#plain").hasText(Host.SUM);
    tab.go("/archive/friday/golfer-flawed.html")
        .expect(".drop")
        .containsText("stream challenged it");
  }
}
