package dev.birdie.engine;

import com.google.common.base.Ticker;
import java.time.Duration;

/** A clock that moves only when it is told to. */
final class ManualClock extends Ticker {
  private long nanos;

  void advance(Duration time) {
    nanos += time.toNanos();
  }

  @Override
  public long read() {
    return nanos;
  }
}
