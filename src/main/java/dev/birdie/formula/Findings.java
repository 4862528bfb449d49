package dev.birdie.formula;

import dev.birdie.formula.ValueTable.Mapping;
import dev.birdie.job.Deadline;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The shortest expression so far that gives the whole table, and the rows that refuted others which
 * were right on the sample. Thread-safe.
 */
final class Findings {
  /** So many refutations show that the sample is too small to be worth going on with. */
  private static final int MOST_REFUTATIONS = 8;

  private final ValueTable table;
  private final Set<Mapping> refuting = new LinkedHashSet<>();
  private Optional<String> best = Optional.empty();
  private volatile int bytesToBeat;
  private volatile int refutations;
  private Deadline deadline = Deadline.NEVER;
  private int enough;
  private boolean canSampleGrow;

  Findings(ValueTable table, int bytesToBeat) {
    this.table = table;
    this.bytesToBeat = bytesToBeat;
  }

  void stopAt(Deadline end, int bytes) {
    deadline = end;
    enough = bytes;
  }

  synchronized void startPass(boolean sampleCanGrow) {
    canSampleGrow = sampleCanGrow;
    refuting.clear();
    refutations = 0;
  }

  int bytesToBeat() {
    return bytesToBeat;
  }

  synchronized Optional<String> best() {
    return best;
  }

  synchronized List<Mapping> refutingRows() {
    return new ArrayList<>(refuting);
  }

  boolean endsSearch() {
    return bytesToBeat <= enough || !deadline.hasTime() || Thread.currentThread().isInterrupted();
  }

  boolean needsMoreRows() {
    return canSampleGrow && refutations >= MOST_REFUTATIONS;
  }

  boolean endsPass() {
    return needsMoreRows() || endsSearch();
  }

  synchronized void offer(JavaTerm term) {
    if (term.lengthIn(table.place()) >= bytesToBeat) {
      return;
    }
    for (Mapping row : refuting) {
      if (!gives(term, row)) {
        refutations++;
        return;
      }
    }
    for (Mapping row : table.rows()) {
      if (!gives(term, row)) {
        refuting.add(row);
        refutations++;
        return;
      }
    }
    offerRight(term.textIn(table.place()));
  }

  /** For a text that is right by the way in which it was made. */
  synchronized void offerRight(String text) {
    if (FoundFormula.bytes(text) < bytesToBeat) {
      best = Optional.of(text);
      bytesToBeat = FoundFormula.bytes(text);
    }
  }

  private static boolean gives(JavaTerm term, Mapping row) {
    try {
      return row.allowed().contains(term.evaluate(row.arguments()));
    } catch (ArithmeticException divisionByZero) {
      return false;
    }
  }
}
