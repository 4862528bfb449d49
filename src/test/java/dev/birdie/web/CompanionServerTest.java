package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.io.Closer;
import dev.birdie.course.Course;
import dev.birdie.course.settings.NamedFiles;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompanionServerTest {
  private static final String PROBLEM =
      "{\"name\":\"A. Sum\",\"tests\":[{\"input\":\"1 2\\n\",\"output\":\"3\\n\"}]}";
  private static final String USUAL = "Host: localhost\r\nContent-Type: application/json\r\n";

  @TempDir Path folder;

  @Test
  void takesAProblemFromAnExtensionAndNothingFromAPage() throws IOException {
    Course course = Course.create(folder);
    try (CompanionServer server = new CompanionServer(course, List.of(0), made -> {}, why -> {})) {
      assertThat(post(server, USUAL + "Origin: https://example.org\r\n", PROBLEM)).isEqualTo(403);
      assertThat(post(server, USUAL + "Origin: null\r\n", PROBLEM)).isEqualTo(403);
      assertThat(post(server, USUAL.replace("localhost", "example.org"), PROBLEM)).isEqualTo(403);
      assertThat(post(server, USUAL.replace("application/json", "text/plain"), PROBLEM))
          .isEqualTo(403);
      assertThat(post(server, USUAL, " ".repeat((16 << 20) + 1))).isEqualTo(413);
      assertThat(post(server, USUAL, "{")).isEqualTo(400);
      assertThat(course.puzzleNames()).isEmpty();

      assertThat(post(server, USUAL + "Origin: chrome-extension://abc\r\n", PROBLEM))
          .isEqualTo(200);

      assertThat(course.puzzle("a-sum").cases().get(0).expectedText()).isEqualTo("3\n");
      assertThat(post(server, USUAL, PROBLEM)).isEqualTo(400);
    }
  }

  @Test
  void takesATitleInAnyScriptAndNamedFilesPastStalledConnections() throws IOException {
    Course course = Course.create(folder);
    String problem =
        PROBLEM.replace(
            "A. Sum\"",
            "\\u0421\\u0443\\u043c\",\"input\":{\"type\":\"file\",\"fileName\":\"m.in\"},"
                + "\"output\":{\"type\":\"file\",\"fileName\":\"m.out\"}");
    try (CompanionServer server = new CompanionServer(course, List.of(0), made -> {}, why -> {});
        Closer stalled = Closer.create()) {
      URI address = URI.create(server.address());
      for (int i = 0; i < 8; i++) {
        stalled
            .register(new Socket(address.getHost(), address.getPort()))
            .getOutputStream()
            .write('P');
      }

      assertThat(post(server, USUAL, problem)).isEqualTo(200);
    }
    String name = Iterables.getOnlyElement(course.puzzleNames());
    assertThat(name).startsWith("problem-");
    assertThat(course.puzzle(name).settings().files()).isEqualTo(new NamedFiles("m.in", "m.out"));
  }

  private static int post(CompanionServer server, String headers, String body) throws IOException {
    URI address = URI.create(server.address());
    try (Socket socket = new Socket(address.getHost(), address.getPort())) {
      String request =
          "POST / HTTP/1.1\r\n" + headers + "Content-Length: " + body.length() + "\r\n\r\n" + body;
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return Integer.parseInt(
          new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
    }
  }
}
