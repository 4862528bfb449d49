package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Dialog;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/** Gives each test its own server on the course of sums, and browsers that share no state. */
abstract class WithBrowser extends WithHost {
  private static Browsers chromium;

  private final List<BrowserContext> opened = new ArrayList<>();
  private final List<String> scriptErrors = new CopyOnWriteArrayList<>();

  @BeforeAll
  static void launch() {
    chromium = Browsers.chromiumOrSkip();
  }

  @AfterAll
  static void quit() {
    if (chromium != null) {
      chromium.close();
      chromium = null;
    }
  }

  @AfterEach
  void noScriptFailedOrWasBlocked() {
    opened.forEach(BrowserContext::close);
    assertThat(scriptErrors).isEmpty();
  }

  /** A new browser, in which nobody is signed in, at this path. */
  Tab visit(String path) {
    BrowserContext context = chromium.browser().newContext();
    opened.add(context);
    context.onDialog(Dialog::accept);
    return new Tab(context, host.address(), scriptErrors).go(path);
  }

  /** A new browser, in which the golfer is signed in, at this path. */
  Tab visitAs(String golfer, String path) {
    return visit("/signin").signIn(golfer, host.withToken(golfer).token).go(path);
  }
}
