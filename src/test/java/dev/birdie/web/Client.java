package dev.birdie.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.job.Deadline;
import java.io.IOException;
import java.net.HttpCookie;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** One golfer's requests, with their cookies and token. */
final class Client {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final ObjectMapper JSON = new ObjectMapper();

  final String token;
  final Map<String, String> cookies = new ConcurrentHashMap<>();
  private final String address;

  record Reply(HttpResponse<String> response) {
    int status() {
      return response.statusCode();
    }

    String body() {
      return response.body();
    }

    String header(String name) {
      return response.headers().firstValue(name).orElse("");
    }

    JsonNode json() {
      try {
        return JSON.readTree(body());
      } catch (IOException e) {
        throw new AssertionError(body(), e);
      }
    }

    String text(String field) {
      return json().path(field).asText();
    }
  }

  Client(String address, String token) {
    this.address = address;
    this.token = token;
  }

  Reply get(String path) {
    return send(to(path));
  }

  /** Posts to an action of the API, such as {@code p/check}. */
  Reply api(String action, String body) {
    return send(
        to("/api/puzzles/" + action)
            .header("Authorization", "Bearer " + token)
            .POST(BodyPublishers.ofString(body)));
  }

  /** Posts to an action as a page's script does, and follows a job to its end. */
  Reply script(String action, String body) {
    return outcome(post("/puzzles/" + action, body));
  }

  Reply outcome(Reply first) {
    Reply reply = first;
    while (reply.status() == 202) {
      reply = poll(reply.text("job"));
    }
    return reply;
  }

  Reply poll(String job) {
    return send(to(job).header("X-CSRF-Token", formKey()));
  }

  Reply post(String path, String body) {
    return send(to(path).header("X-CSRF-Token", formKey()).POST(BodyPublishers.ofString(body)));
  }

  /** Posts a form's fields, given as name, value, name, …. */
  Reply form(String path, String... fields) {
    return send(formTo(path, formKey(), fields));
  }

  HttpRequest.Builder formTo(String path, String formKey, String... fields) {
    StringBuilder body = new StringBuilder("csrf=" + formKey);
    for (int i = 0; i < fields.length; i += 2) {
      body.append('&')
          .append(fields[i])
          .append('=')
          .append(URLEncoder.encode(fields[i + 1], UTF_8));
    }
    return to(path)
        .header("Content-Type", "application/x-www-form-urlencoded")
        .POST(BodyPublishers.ofString(body.toString()));
  }

  /** The golfers on a leaderboard, once it is what is {@code wanted} or a minute has passed. */
  List<String> awaitRanking(String puzzle, String... wanted) {
    Deadline deadline = Deadline.after(Duration.ofMinutes(1));
    while (true) {
      Reply reply = get("/api/puzzles/" + puzzle + "/leaderboard");
      List<String> golfers = reply.json().findValuesAsText("golfer");
      if (reply.header("Birdie-Ranking").equals("current") && golfers.equals(List.of(wanted))
          || !deadline.hasTime()) {
        return golfers;
      }
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(50));
    }
  }

  String formKey() {
    if (!cookies.containsKey("birdie-csrf")) {
      get("/signin");
    }
    return cookies.get("birdie-csrf");
  }

  HttpRequest.Builder to(String path) {
    return HttpRequest.newBuilder(URI.create(address + path)).timeout(Duration.ofMinutes(5));
  }

  Reply send(HttpRequest.Builder request) {
    if (!cookies.isEmpty()) {
      request.header(
          "Cookie",
          cookies.entrySet().stream().map(Object::toString).collect(Collectors.joining("; ")));
    }
    try {
      HttpResponse<String> response = HTTP.send(request.build(), BodyHandlers.ofString());
      for (String header : response.headers().allValues("Set-Cookie")) {
        HttpCookie.parse(header)
            .forEach(cookie -> cookies.put(cookie.getName(), cookie.getValue()));
      }
      return new Reply(response);
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
