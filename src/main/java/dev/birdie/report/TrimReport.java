package dev.birdie.report;

import dev.birdie.judge.binding.BoundEntry;
import dev.birdie.rank.Metric;
import dev.birdie.trim.Event;
import dev.birdie.trim.Trimmed.Offer;
import dev.birdie.trim.Yardstick;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What a trim does, and what comes of it. */
public final class TrimReport {
  private TrimReport() {}

  public static JsonObject json(Offer offer) {
    return JsonObject.of("bytesBefore", offer.before().bytes())
        .put("bytesAfter", offer.after().bytes())
        .put("charsBefore", offer.before().chars())
        .put("charsAfter", offer.after().chars())
        .put("source", offer.after().text())
        .put("covered", offer.covered())
        .put(
            "oracle",
            offer.yardstick().isEntry()
                ? "entry"
                : offer.yardstick() == Yardstick.NONE ? "none" : "puzzle")
        .put("ranOut", offer.ranOut())
        .putAll(Optional.of(ProofReport.json(offer.thorough().proof(), offer.isProved())));
  }

  /** One line: the size so far, the change in it, and the reason. */
  public static String line(Event event) {
    if (event instanceof Event.Step step) {
      String places = step.places() > 1 ? " ×" + step.places() : "";
      return line(
          step.size(), (step.saved() < 0 ? "+" : "") + -step.saved(), step.rewrite() + places);
    }
    if (event instanceof Event.Retreat retreat) {
      return line(retreat.size(), "back", retreat.reason());
    }
    Event.Confirmed confirmed = (Event.Confirmed) event;
    String hunt = confirmed.covered().map(inputs -> " and a hunt of " + inputs).orElse("");
    return line(confirmed.size(), "ok", "passes the check" + hunt);
  }

  private static String line(int size, String change, String reason) {
    return String.format(Locale.ROOT, "%6d %6s  %s", size, change, reason);
  }

  /** With {@code anyForm} it says how the result is to be called. */
  public static String summary(Offer offer, Metric metric, boolean anyForm) {
    boolean chars = metric == Metric.CHARS;
    int before = chars ? offer.before().chars() : offer.before().bytes();
    int after = chars ? offer.after().chars() : offer.after().bytes();
    String size = Amounts.count(after, chars ? "char" : "byte");
    List<String> sentences = new ArrayList<>();
    sentences.add(
        (after == before
                ? "Nothing shorter than " + size + " survived"
                : before + " → " + size + ", " + (before - after) + " saved")
            + "; "
            + proof(offer)
            + ".");
    if (anyForm && after < before) {
      BoundEntry entry = offer.thorough().entry().orElseThrow();
      sentences.add(
          "It is a "
              + entry.convention().form()
              + " that takes its input "
              + Visible.line(ScorecardText.convention(entry))
              + ".");
    }
    switch (offer.yardstick()) {
      case PUZZLE -> {}
      case REFERENCE_ON_GUESSES ->
          sentences.add(
              "It was tried on inputs like the examples and some beyond them. Check it on the challenge's own extremes.");
      case ENTRY -> sentences.add("With no reference, right means what the entry itself answers.");
      case ENTRY_ON_GUESSES ->
          sentences.add(
              "With no reference, right means what the entry itself answers, on inputs like the examples and some beyond them. Check it on the challenge's own extremes.");
      case NONE ->
          sentences.add(
              "No new input could be judged, so no rewrite that changes the meaning was tried.");
    }
    if (offer.ranOut()) {
      sentences.add("More --seconds may help.");
    }
    return String.join(" ", sentences);
  }

  private static String proof(Offer offer) {
    return (offer.isProved() ? "" : "not proved: ")
        + ProofReport.text(offer.thorough()).orElseThrow();
  }
}
