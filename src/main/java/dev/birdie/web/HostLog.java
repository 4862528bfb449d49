package dev.birdie.web;

import com.google.common.base.Throwables;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.EvictingQueue;
import com.google.common.collect.ImmutableList;
import dev.birdie.source.BadInputException;
import dev.birdie.web.page.HostPages;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** Tells the host what golfers must not be told, since it can name secret cases or quote code. */
final class HostLog {
  private static final int MOST_RECENT = 10;

  private final Consumer<String> out;
  private final Map<String, Boolean> said =
      CacheBuilder.newBuilder()
          .expireAfterWrite(Duration.ofMinutes(1))
          .maximumSize(1000)
          .<String, Boolean>build()
          .asMap();
  private final Queue<HostPages.Incident> recent = EvictingQueue.create(MOST_RECENT);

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
      tell(message);
      synchronized (recent) {
        recent.add(
            new HostPages.Incident(
                Instant.now(), fault instanceof BadInputException ? message : fault.toString()));
      }
    }
  }

  void tell(String message) {
    out.accept(message);
  }

  /** The last few faults, the newest first. */
  List<HostPages.Incident> recent() {
    synchronized (recent) {
      return ImmutableList.copyOf(recent).reverse();
    }
  }
}
