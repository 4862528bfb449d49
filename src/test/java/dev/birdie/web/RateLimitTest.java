package dev.birdie.web;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.base.Ticker;
import io.javalin.http.TooManyRequestsResponse;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

final class RateLimitTest {
  @Test
  void anEventCountsForOneMinuteAndARefusalForNothing() {
    AtomicLong seconds = new AtomicLong();
    RateLimit limit =
        new RateLimit(
            2,
            "runs",
            ChronoUnit.MINUTES,
            new Ticker() {
              @Override
              public long read() {
                return TimeUnit.SECONDS.toNanos(seconds.get());
              }
            });
    limit.spend("a");
    seconds.set(59);
    limit.spend("a");
    assertThrows(TooManyRequestsResponse.class, () -> limit.spend("a"));

    seconds.set(60);
    limit.spend("a");

    assertThat(assertThrows(TooManyRequestsResponse.class, () -> limit.spend("a")))
        .hasMessageThat()
        .contains("in 60 s");
  }
}
