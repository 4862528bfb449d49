package dev.birdie.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.birdie.convention.Delivery;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Settings;
import dev.birdie.files.TextFile;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.source.EntryText;
import dev.birdie.source.UsageException;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads what a golfer sent, and answers 400 or 413 if it will not do. */
final class Requests {
  private static final int MAX_RANDOM_CASES = 1000;

  private Requests() {}

  /** The source in the body, and what the query declares about it. */
  static Entry entry(Context request, Judge judge) {
    byte[] body = source(request, judge.puzzle().settings());
    Declarations declared =
        new Declarations(
            Optional.ofNullable(Strings.emptyToNull(request.queryParam("chars"))),
            query(request, "release", Ints::tryParse).stream().mapToInt(n -> n).findFirst(),
            query(request, "input", named(List.of(Delivery.values()))),
            query(request, "final-newline", named(List.of(true, false))),
            OptionalInt.empty());
    Entry entry = new Entry(EntryText.decode(body, "The entry"), declared);
    judge.requireValid(entry);
    return entry;
  }

  static byte[] source(Context request, Settings settings) {
    // Twice the limit, since CRLF counts as one byte; the judge applies the exact one.
    return body(request, 2 * settings.limits().sourceBytes());
  }

  static Sampling sampling(Context request, Sampling usual) {
    Optional<Integer> count = query(request, "random", Ints::tryParse);
    if (count.isPresent() && (count.get() < 0 || count.get() > MAX_RANDOM_CASES)) {
      throw new BadRequestResponse("random takes a number from 0 to " + MAX_RANDOM_CASES + ".");
    }
    return new Sampling(
        count.orElse(usual.count()),
        query(request, "seed", Longs::tryParse).orElse(usual.seed()),
        query(request, "thorough", named(List.of(true, false))).orElse(false),
        false);
  }

  /** The body as a puzzle's input. */
  static String input(Context request, int maxBytes) {
    return asInput(body(request, maxBytes));
  }

  /** The input that the body starts with, whose length is in the query. */
  static String leadingInput(Context request, int maxBytes) {
    int length = query(request, "input-bytes", Ints::tryParse).orElse(0);
    if (length < 0 || length > maxBytes) {
      throw tooLarge("input", maxBytes);
    }
    return asInput(read(request, length));
  }

  private static String asInput(byte[] bytes) {
    return UsageException.whileReading(
        () -> new String(TextFile.normalise(bytes, "The input"), UTF_8));
  }

  static String field(Context request, String name) {
    return requireNonNullElse(request.formParam(name), "");
  }

  private static byte[] body(Context request, int maxBytes) {
    byte[] body = read(request, maxBytes + 1);
    if (body.length > maxBytes) {
      throw tooLarge("request", maxBytes);
    }
    return body;
  }

  private static byte[] read(Context request, int mostBytes) {
    try {
      return request.bodyInputStream().readNBytes(mostBytes);
    } catch (IOException e) {
      throw new BadRequestResponse("The request broke off. Send it again.");
    }
  }

  private static HttpResponseException tooLarge(String what, int maxBytes) {
    return new HttpResponseException(
        HttpStatus.CONTENT_TOO_LARGE.getCode(),
        "The " + what + " is over the limit of " + maxBytes + " bytes. Send less.");
  }

  private static <T> Optional<T> query(
      Context request, String name, Function<String, @Nullable T> parser) {
    String text = request.queryParam(name);
    if (text == null || text.isEmpty()) {
      return Optional.empty();
    }
    T value = parser.apply(text);
    if (value == null) {
      throw new BadRequestResponse(
          name + " cannot be \"" + text + "\". It takes what `birdie check --" + name + "` does.");
    }
    return Optional.of(value);
  }

  private static <T> Function<String, @Nullable T> named(List<T> options) {
    return text ->
        options.stream().filter(each -> each.toString().equals(text)).findAny().orElse(null);
  }
}
