package dev.birdie.web;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.util.List;
import java.util.regex.Pattern;

/** One tab of a browser, as a golfer uses it. */
final class Tab {
  private static final int PATIENCE_MILLIS = Integer.getInteger("patience", 90) * 1000;

  final Page page;
  private final String address;
  private final List<String> errors;

  /** Script errors and breaches of the security policy are added to {@code errors}. */
  Tab(BrowserContext browser, String address, List<String> errors) {
    this.address = address;
    this.errors = errors;
    page = browser.newPage();
    page.setDefaultTimeout(PATIENCE_MILLIS);
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
    page.onPageError(errors::add);
    page.onConsoleMessage(
        message -> {
          // A refusal by the server is logged too, and is no fault of the page's.
          if (message.type().equals("error")
              && !message.text().startsWith("Failed to load resource")) {
            errors.add(message.text());
          }
        });
  }

  Tab go(String path) {
    page.navigate(address + path);
    return this;
  }

  /** Another tab of the same browser. */
  Tab beside(String path) {
    return new Tab(page.context(), address, errors).go(path);
  }

  Tab onAPhone() {
    page.setViewportSize(375, 667);
    return this;
  }

  /** Fills in the form that is open. */
  Tab signIn(String name, String password) {
    page.fill("[name=name]", name);
    page.fill("[name=password]", password);
    page.keyboard().press("Enter");
    expect(".who").containsText(name);
    return this;
  }

  /** Replaces the editor's text. */
  Tab type(String source) {
    page.waitForSelector("#entry[data-ready]");
    page.click(".CodeMirror");
    page.keyboard().press("ControlOrMeta+A");
    page.keyboard().insertText(source);
    return this;
  }

  LocatorAssertions expect(String selector) {
    return PlaywrightAssertions.assertThat(page.locator(selector));
  }

  /** Presses the button, link or drawer that has this text. */
  Tab press(String text) {
    page.locator("button, a, summary")
        .filter(
            new Locator.FilterOptions()
                .setHasText(Pattern.compile("^\\s*" + text))
                .setVisible(true))
        .first()
        .click();
    return this;
  }

  /** The editor's text, once it has its draft. */
  String source() {
    page.waitForSelector("#entry[data-ready]");
    return (String) page.evaluate("workbench.read().source");
  }

  /** Waits until the server has the editor's text. */
  Tab saved() {
    expect("#saved").hasText("saved");
    return this;
  }

  /** Whether all of the first such element is on the screen. */
  void expectInView(String selector) {
    PlaywrightAssertions.assertThat(page.locator(selector).first())
        .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
  }

  /** Fills in the form that is open; the code is left out if it is empty. */
  Tab signUp(String name, String code) {
    page.fill("[name=name]", name);
    page.fill("[name=password]", "long enough");
    if (!code.isEmpty()) {
      page.fill("[name=invitation]", code);
    }
    page.keyboard().press("Enter");
    return this;
  }
}
