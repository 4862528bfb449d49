package dev.birdie.web.page;

import dev.birdie.web.host.HostReport;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** The page for a round's hosts. */
public record HostPages(Frame frame) {
  /** A fault that a golfer's request met. */
  public record Incident(Instant time, String message) {}

  public String host(HostReport report, List<Incident> incidents) {
    return Templates.render(
        "host", Map.of("frame", frame, "report", report, "incidents", incidents));
  }
}
