package dev.birdie.web;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One of the machine's own browsers, since Playwright is never to download one. */
record Browsers(Playwright playwright, Browser browser) implements AutoCloseable {
  static Browsers chromiumOrSkip() {
    return launch(
        Playwright::chromium,
        new BrowserType.LaunchOptions()
            .setExecutablePath(
                SystemProgram.findOrSkip(
                    "CHROMIUM", "chromium", "chromium-browser", "google-chrome"))
            .setArgs(
                List.of(
                    "--disable-gpu",
                    "--disable-quic",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync")));
  }

  /** This channel drives a stock Firefox, by WebDriver BiDi. */
  static Browsers firefoxOrSkip() {
    return launch(
        Playwright::firefox,
        new BrowserType.LaunchOptions()
            .setChannel("moz-firefox")
            // It then looks up none of its maker's services.
            .setFirefoxUserPrefs(Map.of("network.dns.disabled", true))
            .setExecutablePath(SystemProgram.findOrSkip("FIREFOX", "firefox", "firefox-esr")));
  }

  private static Browsers launch(
      Function<Playwright, BrowserType> type, BrowserType.LaunchOptions options) {
    Playwright playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    return new Browsers(playwright, type.apply(playwright).launch(options));
  }

  @Override
  public void close() {
    playwright.close();
  }
}
