package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class FirefoxTest extends WithHost {
  @Test
  void aGolferRunsAnEntry() {
    try (Browsers b = Browsers.firefoxOrSkip()) {
      List<String> errors = new ArrayList<>();
      Tab tab =
          new Tab(b.browser().newContext(), host.address(), errors)
              .go("/signin")
              .signIn("regex", host.withToken("regex").token)
              .go("/puzzles/p")
              .type(Host.SUM);
      tab.page.keyboard().press("Control+Enter");
      tab.expect(".verdict").hasText("pass");
      assertThat(errors).isEmpty();
    }
  }
}
