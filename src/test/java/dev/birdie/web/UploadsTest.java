package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import io.javalin.Javalin;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
final class UploadsTest extends WithHost {
  private final List<Socket> sockets = new ArrayList<>();

  @AfterEach
  void hangUp() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  private Socket begin(int port, String path, String headers, String sent) throws IOException {
    Socket socket = new Socket("127.0.0.1", port);
    sockets.add(socket);
    send(socket, "POST " + path + " HTTP/1.1\r\nHost: 127.0.0.1\r\n" + headers + "\r\n\r\n" + sent);
    return socket;
  }

  private static void send(Socket socket, String text) throws IOException {
    socket.getOutputStream().write(text.getBytes(UTF_8));
  }

  private static String statusLine(Socket socket) throws IOException {
    return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
  }

  private int port() {
    return URI.create(host.address()).getPort();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Content-Length: 4000", "Transfer-Encoding: chunked"})
  void theSiteAnswersBesideMoreUnfinishedFormsThanItHasThreads(String framing) throws IOException {
    for (int i = 0; i < 700; i++) {
      begin(
          port(),
          "/signin",
          "Cookie: birdie-csrf=k\r\nContent-Type: application/x-www-form-urlencoded\r\n" + framing,
          "ff\r\nc");
    }

    assertThat(host.stranger().get("/").status()).isEqualTo(200);
    assertThat(host.withToken("regex").api("p/submit", Host.SUM).text("verdict")).isEqualTo("pass");
  }

  @Test
  void aFormThatBreaksOffIsNoFaultOfTheServers() throws IOException {
    Socket socket =
        begin(port(), "/signin", "Cookie: birdie-csrf=k\r\nContent-Length: 99", "csrf=k");
    socket.shutdownOutput();

    assertThat(statusLine(socket)).isEqualTo("HTTP/1.1 400 Bad Request");
    assertThat(host.log).isEmpty();
  }

  @Test
  void aBodyThatComesByteByByteIsJudgedWhole() throws IOException {
    String headers =
        "Authorization: Bearer "
            + host.withToken("regex").token
            + "\r\nContent-Length: "
            + Host.SUM.length();
    Socket socket = begin(port(), "/api/puzzles/p/submit", headers, "");
    socket.setTcpNoDelay(true);
    for (char each : Host.SUM.toCharArray()) {
      send(socket, String.valueOf(each));
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(2));
    }

    assertThat(statusLine(socket)).isEqualTo("HTTP/1.1 200 OK");
    assertThat(host.course.entries("p").all().get(0).text().text()).isEqualTo(Host.SUM);
  }

  @Test
  void aSourceLongerThanWhatIsGatheredIsJudgedWhole() throws IOException {
    Path settings = root.resolve("reference/p/puzzle.toml");
    Files.writeString(settings, Files.readString(settings) + "[limits]\nsource-kib = 1024\n");
    String source = " ".repeat(900_000) + Host.SUM;

    Client.Reply reply = host.withToken("regex").api("p/check", source);

    assertThat(reply.text("verdict")).isEqualTo("pass");
    assertThat(reply.text("bytes")).isEqualTo("" + source.length());
  }

  @Test
  void longBodiesThatStallHoldOnlyAFewThreads() throws IOException {
    String headers = "Content-Length: 999999";
    AtomicInteger reading = new AtomicInteger();
    Javalin server = serve(Uploads.PATIENCE, reading);
    try {
      for (int i = 0; i < 40; i++) {
        begin(server.port(), "/", headers, "x".repeat(330 << 10));
      }
      while (reading.get() < 16) {
        Thread.yield();
      }

      assertThat(statusLine(begin(server.port(), "/", "Content-Length: 1", "x")))
          .isEqualTo("HTTP/1.1 200 OK");
      assertThat(reading.get()).isEqualTo(17);
    } finally {
      server.stop();
    }
  }

  @Test
  void aBodyThatIsOverdueIsGivenUp() throws IOException {
    Javalin server = serve(Duration.ZERO, new AtomicInteger());
    try {
      assertThat(statusLine(begin(server.port(), "/", "Content-Length: 9", "x")))
          .isEqualTo("HTTP/1.1 400 Bad Request");
    } finally {
      server.stop();
    }
  }

  private static Javalin serve(Duration patience, AtomicInteger reading) {
    return Javalin.create(
            config -> {
              config.jetty.modifyServer(jetty -> jetty.insertHandler(new Uploads(patience)));
              config.routes.post(
                  "/",
                  request -> {
                    reading.incrementAndGet();
                    Requests.input(request, 1 << 20);
                  });
            })
        .start("127.0.0.1", 0);
  }
}
