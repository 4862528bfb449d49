package dev.birdie.course.importing;

import dev.birdie.convention.Delivery;
import dev.birdie.course.Draft;
import dev.birdie.course.settings.Limits;
import dev.birdie.course.settings.Toml;
import java.math.BigDecimal;
import java.time.Duration;

/** Writes the {@code puzzle.toml} of an imported problem. */
final class SettingsText {
  private final StringBuilder top = new StringBuilder();
  private final StringBuilder limits = new StringBuilder();

  SettingsText(String title, Delivery delivery) {
    set("title = " + Toml.quote(title));
    set("rules = \"contest\"");
    set("forms = [\"program\"]");
    set("inputs = [\"" + delivery + "\"]");
  }

  void set(String line) {
    top.append(line).append('\n');
  }

  /** Sets the time for a case, and enough in all for every case to use it. */
  void time(double seconds, int cases) {
    set("time-limit = " + BigDecimal.valueOf(seconds).toPlainString());
    long total = (long) Math.ceil(seconds * cases * 2);
    if (total > Limits.DEFAULT.totalTime().toSeconds()) {
      limit("total-time", Math.min(total, Duration.ofDays(1).toSeconds()));
    }
  }

  void limit(String key, long value) {
    limits.append(key).append(" = ").append(value).append('\n');
  }

  void writeTo(Draft draft) {
    draft.write(
        draft.directory().resolve("puzzle.toml"),
        top + (limits.isEmpty() ? "" : "\n[limits]\n" + limits));
  }
}
