package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.course.Course;
import dev.birdie.judge.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ServeIT {
  @TempDir Path root;

  @Test
  void anAcknowledgedEntryAndItsTokenSurviveAKill() throws IOException {
    Course course = Host.sums(root);
    String file = Fixtures.write(root.resolve("entry.java"), Host.SUM).toString();
    String token;
    try (ServeProcess server = new ServeProcess(course)) {
      assertThat(server.address).startsWith("http://127.0.0.1:");
      token = ServeProcess.output(server.command("token", "remote"));
      ProcessBuilder submit = server.command("submit", "p", file, "--server", server.address);
      submit.environment().put("BIRDIE_TOKEN", token);
      assertThat(ServeProcess.output(submit)).contains("remote has rank 1 of 1");
    }

    try (ServeProcess server = new ServeProcess(course)) {
      Client client = new Client(server.address, token);
      ServeProcess.output(server.command("submit", "p", file, "--as=local"));

      assertThat(client.api("p/check", Host.SUM).text("verdict")).isEqualTo("pass");
      assertThat(client.get("/api/puzzles/p/leaderboard").json().findValuesAsText("golfer"))
          .contains("remote");
      assertThat(client.awaitRanking("p", "remote", "local"))
          .containsExactly("remote", "local")
          .inOrder();
      assertThat(ServeProcess.output(server.command("site", root.resolve("site").toString())))
          .endsWith("index.html");
      assertThat(client.get("/puzzles/p").status()).isEqualTo(200);
    }
  }

  @Test
  void checkLoadsNothingOfTheWeb() throws IOException {
    Host.sums(root);
    Path classes = root.resolve("classes.log");

    ServeProcess.output(
        new ProcessBuilder(
            Fixtures.ENGINE.jdk().java().toString(),
            "-XX:TieredStopAtLevel=1",
            "-Xlog:class+load:file=" + classes,
            "-jar",
            "target/birdie.jar",
            "check",
            "p",
            Fixtures.write(root.resolve("entry.java"), Host.SUM).toString(),
            "--course=" + root));

    assertThat(Files.readString(classes)).contains("dev.birdie.judge.Judge");
    assertThat(
            Files.readAllLines(classes).stream()
                .filter(
                    Pattern.compile(
                            " (dev.birdie.web|com.sun.tools.javac|io.javalin|org.eclipse|gg.jte|org.sqlite)\\.")
                        .asPredicate()))
        .isEmpty();
  }
}
