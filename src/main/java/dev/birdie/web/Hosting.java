package dev.birdie.web;

import java.net.URI;
import java.time.Duration;
import java.util.Optional;

/**
 * How a course is served.
 *
 * @param port 0 for any free one
 * @param url the address that golfers type, where that is a name or a proxy
 * @param invitation the code that signing up takes
 * @param rateLimit how many runs a golfer may ask for in a minute, or 0 for any number
 * @param huntTime how long each new leader is hunted
 */
public record Hosting(
    String host,
    int port,
    Optional<URI> url,
    Optional<String> invitation,
    int rateLimit,
    Duration huntTime) {
  boolean usesTls() {
    return url.filter(address -> "https".equalsIgnoreCase(address.getScheme())).isPresent();
  }
}
