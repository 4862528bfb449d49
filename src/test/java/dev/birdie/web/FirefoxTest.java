package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.settings.Round;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class FirefoxTest extends WithHost {
  @Test
  void aGolferPlaysARound() {
    host.withToken("flawed").api("p/submit", Host.FLAWED);
    try (Browsers firefox = Browsers.firefoxOrSkip()) {
      List<String> errors = new ArrayList<>();
      Tab tab =
          new Tab(firefox.browser().newContext(), host.address(), errors)
              .go("/puzzles/p")
              .press("Sign up to play")
              .signUp("stream", "");
      tab.type("(int[]a)->\"漢😀\"+Z").press("Run").expect(".cm-mistake").hasText("Z");
      tab.type("(int[]a)->-1").saved();
      assertThat(tab.go("/puzzles/p").source()).isEqualTo("(int[]a)->-1");
      tab.press("Run").expect(".diff .actual").hasText("yours -1");
      tab.type(Host.SUM).expect(".age").isVisible();
      tab.press("Your own input").page.fill("[name=own]", "40 2");
      tab.press("Run on this input").expect(".value").hasText("42");
      tab.press("Submit").expect(".outcome").containsText("stream has rank 1 of 2");
      tab.expect("#standings .name").hasText(new String[] {"stream", "flawed"});

      tab.go("/puzzles/p/leaderboard").page.fill("[name=golfer]", "FLAWED");
      tab.page.fill("[name=input]", "777 5");
      tab.press("Challenge").expect("#result").containsText("A hit!");
      tab.expect("#standings .name").hasText(new String[] {"stream"});

      host.write(Round.FILE, "end = " + Instant.now());
      tab.expect("#state").containsText("The round has ended.");
      tab.press("35").expect("#plain").hasText(Host.SUM);
      tab.press("Copy").expect("[data-copy]").hasText("Copied");
      assertThat(errors).isEmpty();
    }
  }
}
