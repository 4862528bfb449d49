package dev.birdie.course.compare;

import dev.birdie.convention.Extraction;
import dev.birdie.worker.protocol.Layout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** How an entry's output is compared with the answer. */
public interface Comparison {
  /** The one that golf rules use unless a puzzle names another. */
  Comparison GOLF = new GolfComparison();

  /** Whether the output counts as the answer; both are UTF-8. */
  boolean accepts(byte[] expected, byte[] actual);

  /** What to store for the answer that a reference gives, beside stored answers such as these. */
  default UnaryOperator<byte[]> storing(List<byte[]> examples, boolean isPrinted) {
    return UnaryOperator.identity();
  }

  /** Whether the entry's own text takes the place of the stored answer. */
  default boolean wantsSource() {
    return false;
  }

  /** The ways in which a function's value may be written out, likeliest first. */
  default List<Layout> layouts() {
    return List.of(Layout.WORDS, Layout.LINES, Layout.NUMBERS, Layout.JOINED, Layout.BRACKETS);
  }

  /** The places where a printed answer may be, likeliest first. */
  default List<Extraction> extractions() {
    return List.of(Extraction.WHOLE);
  }

  /** Every comparison by its {@code compare} name, given what a puzzle can adjust. */
  static Map<String, Comparison> byName(TokenComparison tokens, boolean anyOrder) {
    Map<String, Comparison> all = new LinkedHashMap<>();
    all.put("golf", GOLF);
    all.put("exact", new ExactComparison());
    all.put("tokens", tokens);
    all.put("last-number", new LastNumberComparison());
    all.put("some-number", new SomeNumberComparison());
    all.put("value", new ValueComparison(tokens, anyOrder));
    all.put("truthy", new TruthComparison());
    all.put("quine", new QuineComparison());
    return all;
  }
}
