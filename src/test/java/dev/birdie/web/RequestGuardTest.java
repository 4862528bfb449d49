package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.engine.Engine;
import dev.birdie.judge.Fixtures;
import dev.birdie.source.BadInputException;
import dev.birdie.workspace.Workspace;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
final class RequestGuardTest {
  private static final int RUNS_A_MINUTE = 2;
  private Host host;

  @BeforeAll
  void start(@TempDir Path root) {
    host =
        new Host(
            Host.sums(root),
            new Hosting(
                "127.0.0.1",
                0,
                Optional.of(URI.create("https://golf.example")),
                Optional.of("fore"),
                RUNS_A_MINUTE,
                Duration.ZERO));
  }

  @AfterAll
  void stop() {
    if (host != null) {
      host.close();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:1, 200",
    "[::1]:1, 200",
    "127.0.0.1, 200",
    "GOLF.example, 200",
    "other.example, 403",
    "127.0.0.1.example, 403"
  })
  void answersOnlyToItsOwnNames(String name, int status) throws IOException {
    try (Socket socket = new Socket("127.0.0.1", URI.create(host.address()).getPort())) {
      socket
          .getOutputStream()
          .write(
              ("GET / HTTP/1.1\r\nHost: " + name + "\r\nConnection: close\r\n\r\n")
                  .getBytes(UTF_8));

      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 " + status);
    }
  }

  @Test
  void aPostNeedsTheFormKeyAndOurOrigin() {
    Client golfer = host.signedIn("forms");
    String key = golfer.formKey();

    assertThat(golfer.send(golfer.formTo("/token", "")).status()).isEqualTo(403);
    assertThat(
            golfer
                .send(golfer.formTo("/token", key).header("Origin", "http://127.0.0.1:1"))
                .status())
        .isEqualTo(403);
    assertThat(golfer.send(golfer.formTo("/token", key).header("Origin", "null")).status())
        .isEqualTo(403);
    assertThat(
            golfer
                .send(golfer.formTo("/token", key).header("Origin", "https://golf.example"))
                .status())
        .isEqualTo(303);
  }

  @Test
  void theApiTakesNoCookieAndNoSessionId() {
    Client golfer = host.signedIn("cookies");

    assertThat(
            golfer
                .send(golfer.to("/api/puzzles/p/check").POST(BodyPublishers.ofString(Host.SUM)))
                .status())
        .isEqualTo(401);
    assertThat(
            new Client(host.address(), golfer.cookies.get("birdie-session"))
                .api("p/check", Host.SUM)
                .status())
        .isEqualTo(401);
  }

  @Test
  void signingUpTakesTheCodeAndSigningOutEndsTheSession() {
    Client golfer = host.stranger();
    assertThat(golfer.form("/signup", "name", "invited", "password", "long enough").status())
        .isEqualTo(403);

    Client.Reply welcome =
        golfer.form(
            "/signup?puzzle=//other.example",
            "name",
            "invited",
            "password",
            "long enough",
            "invitation",
            "fore");
    assertThat(welcome.header("Location")).isEqualTo("/");
    assertThat(welcome.header("Set-Cookie")).containsMatch("Secure.*HttpOnly.*SameSite=Lax");
    assertThat(golfer.form("/token").status()).isEqualTo(303);

    String session = golfer.cookies.get("birdie-session");
    golfer.form("/signout");
    golfer.cookies.put("birdie-session", session);
    assertThat(golfer.form("/token").status()).isEqualTo(401);
  }

  @Test
  void attemptsToSignInAreLimited() {
    Client golfer = host.withToken("guessed");
    for (int i = 0; i < AccountRoutes.ATTEMPTS_ON_A_NAME; i++) {
      assertThat(golfer.form("/signin", "name", "GUESSED", "password", "" + i).status())
          .isEqualTo(401);
    }

    assertThat(golfer.form("/signin", "name", "guessed", "password", golfer.token).status())
        .isEqualTo(429);
  }

  @Test
  void attemptsAreCountedByTheAddressThatTheProxyAdded() {
    Client visitor = host.stranger();
    int status = 0;
    for (int i = 0; i <= AccountRoutes.ATTEMPTS_FROM_AN_ADDRESS; i++) {
      status =
          visitor
              .send(
                  visitor
                      .formTo("/signup", visitor.formKey(), "invitation", "wrong")
                      .header("X-Forwarded-For", "claimed-" + i)
                      .header("X-Forwarded-For", "added-by-the-proxy"))
              .status();
    }

    assertThat(status).isEqualTo(429);
  }

  @Test
  void eachGolferHasTheirOwnRate() {
    Client eager = host.withToken("eager");
    for (int i = 0; i < RUNS_A_MINUTE; i++) {
      assertThat(eager.api("p/check", "a->b").status()).isEqualTo(200);
    }

    Client.Reply refused = eager.api("p/check", "a->b");

    assertThat(refused.status()).isEqualTo(429);
    assertThat(Integer.parseInt(refused.header("Retry-After"))).isAtLeast(1);
    assertThat(host.withToken("calm").api("p/check", "a->b").status()).isEqualTo(200);
  }

  @Test
  void aLargeFormIsRefusedEvenWithNoStatedLength() {
    Client golfer = host.stranger();
    byte[] form = ("name=" + "x".repeat(10_000)).getBytes(UTF_8);

    assertThat(
            golfer
                .send(
                    golfer
                        .formTo("/signin", golfer.formKey())
                        .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(form))))
                .status())
        .isEqualTo(413);
  }

  @Test
  void aMalformedFormIsTheSendersFault() {
    Client golfer = host.stranger();
    String key = golfer.formKey();

    assertThat(golfer.send(golfer.formTo("/signin", key + "&name=%zz")).status()).isEqualTo(401);
    assertThat(
            golfer
                .send(
                    golfer
                        .formTo("/signin", key)
                        .setHeader(
                            "Content-Type", "application/x-www-form-urlencoded; charset=none"))
                .status())
        .isEqualTo(415);
    assertThat(host.log).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "/missing", "/assets/accounts.db", "/api/leaderboard"})
  void everyAnswerCarriesThePolicy(String path) {
    assertThat(host.stranger().get(path).header("Content-Security-Policy"))
        .startsWith("default-src 'none'");
  }

  @Test
  void doesNotStartWithoutTheSandboxOrOnATakenPort() {
    Hosting taken =
        new Hosting(
            "127.0.0.1",
            URI.create(host.address()).getPort(),
            Optional.empty(),
            Optional.empty(),
            0,
            Duration.ZERO);
    try (Workspace bare = new Workspace(Fixtures.unconfined(Engine.Trust.FULL))) {
      assertThat(
              assertThrows(
                  BadInputException.class,
                  () -> new Server(bare, host.course, Host.OPEN, line -> {})))
          .hasMessageThat()
          .contains("kernel sandbox");
    }
    assertThat(assertThrows(BadInputException.class, () -> new Host(host.course, taken)))
        .hasMessageThat()
        .contains("--port");
  }
}
