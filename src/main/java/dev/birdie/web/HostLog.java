package dev.birdie.web;

import com.google.common.base.Throwables;
import com.google.common.cache.CacheBuilder;
import dev.birdie.source.BadInputException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Tells the host what golfers must not be told, since it can name secret cases or quote code. */
final class HostLog {
  private final Consumer<String> out;
  private final Map<String, Boolean> said =
      CacheBuilder.newBuilder()
          .expireAfterWrite(Duration.ofMinutes(1))
          .maximumSize(1000)
          .<String, Boolean>build()
          .asMap();

  HostLog(Consumer<String> out) {
    this.out = out;
  }

  /** Reports a fault, unless it was reported in the last minute. */
  void fault(Exception fault) {
    String message =
        fault instanceof BadInputException
            ? String.valueOf(fault.getMessage())
            : Throwables.getStackTraceAsString(fault);
    if (!(fault instanceof CancellationException) && said.putIfAbsent(message, true) == null) {
      out.accept(message);
    }
  }
}
