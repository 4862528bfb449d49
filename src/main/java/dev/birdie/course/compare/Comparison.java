package dev.birdie.course.compare;

import java.util.LinkedHashMap;
import java.util.Map;

/** How an entry's output is compared with the answer. */
public interface Comparison {
  /** The one that golf rules use unless a puzzle names another. */
  Comparison GOLF = new GolfComparison();

  /** Whether the output counts as the answer; both are UTF-8. */
  boolean accepts(byte[] expected, byte[] actual);

  /** Every comparison by its {@code compare} name, given the one that a puzzle can adjust. */
  static Map<String, Comparison> byName(TokenComparison tokens) {
    Map<String, Comparison> all = new LinkedHashMap<>();
    all.put("golf", GOLF);
    all.put("exact", new ExactComparison());
    all.put("tokens", tokens);
    all.put("last-number", new LastNumberComparison());
    return all;
  }
}
