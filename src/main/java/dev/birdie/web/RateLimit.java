package dev.birdie.web;

import com.google.common.base.Ticker;
import com.google.common.cache.CacheBuilder;
import io.javalin.http.TooManyRequestsResponse;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;

/** Allows each key so many events in any minute. */
final class RateLimit {
  private static final Duration WINDOW = Duration.ofMinutes(1);
  private static final int MOST_KEYS = 100_000;

  private final int allowed;
  private final String what;
  private final Ticker ticker;
  private final Map<String, Deque<Long>> events;

  /** Allows any number if {@code allowed} is 0. */
  RateLimit(int allowed, String what) {
    this(allowed, what, Ticker.systemTicker());
  }

  RateLimit(int allowed, String what, Ticker ticker) {
    this.allowed = allowed;
    this.what = what;
    this.ticker = ticker;
    events =
        CacheBuilder.newBuilder()
            .ticker(ticker)
            .expireAfterAccess(WINDOW)
            .maximumSize(MOST_KEYS)
            .<String, Deque<Long>>build()
            .asMap();
  }

  /** Counts an event, or answers 429. */
  synchronized void spend(String key) {
    if (allowed == 0) {
      return;
    }
    long now = ticker.read();
    Deque<Long> times = events.computeIfAbsent(key, absent -> new ArrayDeque<>());
    while (!times.isEmpty() && now - times.element() >= WINDOW.toNanos()) {
      times.remove();
    }
    if (times.size() >= allowed) {
      long seconds = WINDOW.minusNanos(now - times.element()).toSeconds() + 1;
      throw new TooManyRequestsResponse(
          "Too many " + what + " in one minute. Try again in " + seconds + " s.",
          Map.of("Retry-After", Long.toString(seconds)));
    }
    times.add(now);
  }
}
