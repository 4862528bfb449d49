package dev.birdie.report;

import dev.birdie.trim.Event;
import dev.birdie.trim.Trimmed.Offer;
import java.util.Locale;
import java.util.Optional;

/** What a trim does, and what comes of it. */
public final class TrimReport {
  private TrimReport() {}

  public static JsonObject json(Offer offer) {
    return JsonObject.of("bytesBefore", offer.before().bytes())
        .put("bytesAfter", offer.after().bytes())
        .put("source", offer.after().text())
        .put("covered", offer.covered())
        .putAll(
            Optional.of(ProofReport.json(offer.thorough().proof(), offer.thorough().isProved())));
  }

  /** One line: the size so far, the change in it, and the reason. */
  public static String line(Event event) {
    if (event instanceof Event.Step step) {
      String places = step.places() > 1 ? " ×" + step.places() : "";
      return line(step.bytes(), Integer.toString(-step.saved()), step.rewrite() + places);
    }
    if (event instanceof Event.Retreat retreat) {
      return line(retreat.bytes(), "back", retreat.reason());
    }
    Event.Confirmed confirmed = (Event.Confirmed) event;
    String hunt = confirmed.covered().map(inputs -> " and a hunt of " + inputs).orElse("");
    return line(confirmed.bytes(), "ok", "passes the check" + hunt);
  }

  private static String line(int bytes, String change, String reason) {
    return String.format(Locale.ROOT, "%6d %6s  %s", bytes, change, reason);
  }

  public static String summary(Offer offer) {
    int before = offer.before().bytes();
    int saved = before - offer.after().bytes();
    String size = Amounts.count(offer.after().bytes(), "byte");
    if (saved == 0) {
      return "Nothing shorter than " + size + " survived. More --seconds may help.";
    }
    String caveat =
        offer.covered().isPresent()
            ? ""
            : " This puzzle cannot be hunted, so no rewrite that changes the meaning was tried.";
    return before
        + " → "
        + size
        + ", "
        + saved
        + " saved; "
        + ProofReport.text(offer.thorough()).orElseThrow()
        + "."
        + caveat;
  }
}
