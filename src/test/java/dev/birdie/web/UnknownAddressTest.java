package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class UnknownAddressTest extends WithHost {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "/nowhere",
        "/puzzles/p/nowhere/at/all",
        "/assets/nowhere.js",
        "/signout",
        "/golfers/%00",
        "/golfers/%zz",
        "/a/../../b"
      })
  void aPageThatIsNotThereIsSaidSoInTheSitesWords(String path) throws IOException {
    try (Socket socket = new Socket("127.0.0.1", URI.create(host.address()).getPort())) {
      socket
          .getOutputStream()
          .write(
              ("GET " + path + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
                  .getBytes(UTF_8));
      String reply = new String(socket.getInputStream().readAllBytes(), UTF_8);

      assertThat(reply).containsMatch("^HTTP/1.1 40[04] ");
      assertThat(reply).contains("There is nothing at this address.");
      assertThat(reply).doesNotContainMatch("Endpoint|ERROR|Exception|[Jj]etty");
    }
  }

  @Test
  void theApiSaysSoInJson() {
    Client.Reply reply = host.stranger().get("/api/nowhere");

    assertThat(reply.status()).isEqualTo(404);
    assertThat(reply.text("error")).startsWith("There is nothing at this address.");
  }
}
