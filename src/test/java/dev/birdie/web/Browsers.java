package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import dev.birdie.judge.Fixtures;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The machine's own Chromium, since Playwright is never to download one. */
record Browsers(Playwright playwright, Browser browser) implements AutoCloseable {
  static Browsers chromiumOrSkip() {
    Optional<Path> program = find();
    String absence = "needs chromium on the PATH, or its path in CHROMIUM";
    if (System.getenv("BIRDIE_REQUIRE_BROWSER") != null) {
      assertWithMessage(absence).that(program).isPresent();
      assertThat(Fixtures.ENGINE.sandbox().whyUnavailable()).isEmpty();
    } else if (program.isEmpty()) {
      System.err.println("Skipped: the browser test " + absence + ".");
    }
    assumeTrue(program.isPresent(), absence);
    Playwright playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    BrowserType.LaunchOptions options =
        new BrowserType.LaunchOptions()
            .setExecutablePath(program.get())
            .setArgs(
                List.of(
                    "--disable-gpu",
                    "--disable-quic",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync"));
    return new Browsers(playwright, playwright.chromium().launch(options));
  }

  private static Optional<Path> find() {
    String named = System.getenv("CHROMIUM");
    Stream<Path> places =
        named != null
            ? Stream.of(Path.of(named))
            : Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(
                    folder ->
                        Stream.of("chromium", "chromium-browser", "google-chrome")
                            .map(name -> Path.of(folder, name)));
    return places.filter(Files::isExecutable).findFirst();
  }

  @Override
  public void close() {
    playwright.close();
  }
}
