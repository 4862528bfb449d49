package dev.birdie.web;

import com.google.common.base.Ticker;
import com.google.common.cache.CacheBuilder;
import io.javalin.http.TooManyRequestsResponse;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;

/** Allows each key so many events in any minute, or in any hour. */
final class RateLimit {

  private static final int MOST_KEYS = 100_000;

  private final int allowed;
  private final String what;
  private final ChronoUnit window;
  private final Ticker ticker;
  private final Map<String, Deque<Long>> events;

  /** Allows any number if {@code allowed} is 0. */
  RateLimit(int allowed, String what) {
    this(allowed, what, ChronoUnit.MINUTES);
  }

  RateLimit(int allowed, String what, ChronoUnit window) {
    this(allowed, what, window, Ticker.systemTicker());
  }

  RateLimit(int allowed, String what, ChronoUnit window, Ticker ticker) {
    this.window = window;
    this.allowed = allowed;
    this.what = what;
    this.ticker = ticker;
    events =
        CacheBuilder.newBuilder()
            .ticker(ticker)
            .expireAfterAccess(window.getDuration())
            .maximumSize(MOST_KEYS)
            .<String, Deque<Long>>build()
            .asMap();
  }

  /** Counts an event, or answers 429. */
  synchronized void spend(String key) {
    if (allowed > 0) {
      requireRoom(key).add(ticker.read());
    }
  }

  /** Answers 429 if the key may have no more; else returns the times of its events. */
  synchronized Deque<Long> requireRoom(String key) {
    long now = ticker.read();
    Deque<Long> times = events.computeIfAbsent(key, absent -> new ArrayDeque<>());
    while (!times.isEmpty() && now - times.element() >= window.getDuration().toNanos()) {
      times.remove();
    }
    if (times.size() >= allowed) {
      long seconds = window.getDuration().minusNanos(now - times.element()).toSeconds() + 1;
      throw new TooManyRequestsResponse(
          "Too many "
              + what
              + (window == ChronoUnit.HOURS ? " in one hour" : " in one minute")
              + ". Try again in "
              + seconds
              + " s.",
          Map.of("Retry-After", Long.toString(seconds)));
    }
    return times;
  }
}
