package dev.birdie.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.CharMatcher;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Document;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Verdict;
import dev.birdie.source.BadInputException;
import dev.birdie.source.UsageException;
import dev.birdie.web.page.Links;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;

/** Another machine's {@code birdie serve}, as the command line uses it. */
public record Remote(URI url, String token) {
  public static final String TEXT = "text/plain";
  public static final String JSON = "application/json";
  static final String VERDICT_HEADER = "Birdie-Verdict";

  private static final Duration TIME_TO_CONNECT = Duration.ofSeconds(10);
  private static final Duration TIME_TO_ANSWER = Duration.ofMinutes(15);

  /** The server's report, in the media type that was asked for. */
  public record Response(boolean passes, String report) {}

  /** Checks the address of a server, and drops a final slash. */
  public static URI parseUrl(String typed) {
    try {
      URI url = new URI(CharMatcher.is('/').trimTrailingFrom(typed));
      if (url.getHost() != null
          && List.of("http", "https").contains(String.valueOf(url.getScheme()))
          && url.toString().equals(url.getScheme() + "://" + url.getRawAuthority())) {
        return url;
      }
    } catch (URISyntaxException malformed) {
      // The message below serves for this too.
    }
    throw new UsageException(
        typed + " is not a server's address. Give one with no path, such as https://golf.example.");
  }

  public Response submit(String puzzle, Entry entry, String mediaType) {
    if (!CharMatcher.inRange('!', '~').matchesAllOf(token)) {
      throw new UsageException("That is not a token. Copy it again, with nothing around it.");
    }
    String path = "/api" + Links.SERVER.puzzle(puzzle) + "/submit?" + query(entry.declarations());
    HttpResponse<String> response =
        send(
            HttpRequest.newBuilder(URI.create(url + path))
                .timeout(TIME_TO_ANSWER)
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", TEXT + "; charset=utf-8")
                .header("Accept", mediaType)
                .POST(BodyPublishers.ofString(entry.text().text()))
                .build());
    String verdict =
        response.headers().firstValue(VERDICT_HEADER).orElseThrow(() -> refusal(response));
    return new Response(verdict.equals(Verdict.PASS.toString()), response.body());
  }

  private HttpResponse<String> send(HttpRequest request) {
    try {
      return HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(TIME_TO_CONNECT)
          .build()
          .send(request, BodyHandlers.ofString());
    } catch (IOException e) {
      String reason = requireNonNullElse(e.getMessage(), "no connection");
      String advice = "Check the address, and that the server is running.";
      throw new UsageException(url + " did not answer (" + reason + "). " + advice, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private BadInputException refusal(HttpResponse<String> response) {
    String reason =
        response
            .headers()
            .firstValue("Content-Type")
            .filter(type -> type.startsWith(JSON))
            .map(type -> new Document(new JsonFactory(), response.body(), "The answer"))
            .map(answer -> answer.as(JsonNode.class).path("error").textValue())
            .orElse("Check that this is the address of a Birdie server.");
    return new UsageException(url + " answered " + response.statusCode() + ". " + reason);
  }

  /** As {@link Requests#entry} reads them. */
  static String query(Declarations declared) {
    Map<String, Object> values = new LinkedHashMap<>();
    declared.chars().ifPresent(chars -> values.put("chars", chars));
    declared.release().ifPresent(release -> values.put("release", release));
    declared.input().ifPresent(input -> values.put("input", input));
    declared.finalNewline().ifPresent(kept -> values.put("final-newline", kept));
    return values.entrySet().stream()
        .map(each -> each.getKey() + "=" + URLEncoder.encode(each.getValue().toString(), UTF_8))
        .collect(Collectors.joining("&"));
  }
}
