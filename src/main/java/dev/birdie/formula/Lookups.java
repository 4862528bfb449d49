package dev.birdie.formula;

import dev.birdie.formula.ValueTable.Mapping;
import dev.birdie.source.Tightness;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Lists the answers in a string or an array, as in {@code "CAB".charAt(n%3)-64}, with each term of
 * the bank as the index. Strings hold only printable ASCII, which survives being copied.
 */
final class Lookups {
  private static final int AROUND_A_STRING = "\"\".charAt()".length();

  /** A method's code is limited to 64 KiB, and each item of an array takes up to 8 bytes. */
  private static final int MOST_SLOTS = 4096;

  private final ValueTable table;
  private final Findings findings;
  private final @Nullable Allowed[] slots = new Allowed[MOST_SLOTS];
  private int triedLength;

  Lookups(ValueTable table, Findings findings) {
    this.table = table;
    this.findings = findings;
  }

  void tryNewIndexes(TermBank bank) {
    while (triedLength < bank.depth() && !findings.endsSearch()) {
      tryIndexes(bank, triedLength + 1);
      triedLength += findings.endsSearch() ? 0 : 1;
    }
  }

  private void tryIndexes(TermBank bank, int length) {
    for (Shelf shelf : bank.shelves(Primitive.INT, Tightness.CONDITIONAL, length)) {
      for (JavaTerm index : shelf.terms) {
        int room = Math.min(MOST_SLOTS, findings.bytesToBeat() - AROUND_A_STRING - length - 1);
        if (room < 2) {
          return;
        }
        if (fits(index.values, room) && !findings.endsSearch()) {
          int size = fill(index, room);
          if (size > 0) {
            offer(index.text(), size);
          }
        }
      }
    }
  }

  private static boolean fits(long[] indexes, int room) {
    for (long index : indexes) {
      if (index < 0 || index >= room) {
        return false;
      }
    }
    return true;
  }

  /** Returns the number of slots, or 0 if rows that share one need different answers. */
  private int fill(JavaTerm index, int room) {
    Arrays.fill(slots, 0, room, null);
    int size = 0;
    try {
      for (Mapping row : table.rows()) {
        long slot = index.evaluate(row.arguments());
        if (slot < 0 || slot >= room) {
          return 0;
        }
        Allowed before = slots[(int) slot];
        Optional<Allowed> both =
            before == null ? Optional.of(row.allowed()) : before.and(row.allowed());
        if (both.isEmpty()) {
          return 0;
        }
        slots[(int) slot] = both.get();
        size = Math.max(size, (int) slot + 1);
      }
    } catch (ArithmeticException divisionByZero) {
      return 0;
    }
    return size;
  }

  private void offer(String index, int size) {
    long filler = table.rows().get(0).allowed().simplest();
    long[] answers = new long[size];
    StringJoiner items = new StringJoiner(",", "{", "}");
    for (int i = 0; i < size; i++) {
      Allowed allowed = slots[i];
      answers[i] = allowed == null ? filler : allowed.simplest();
      long item = allowed == null ? 0 : answers[i];
      items.add((item == (int) item ? Primitive.INT : Primitive.LONG).literal(item));
    }
    if (table.type() != Primitive.BOOLEAN) {
      findings.offerRight("new " + table.type() + "[]" + items + "[" + index + "]");
    }
    LongSummaryStatistics range = Arrays.stream(answers).summaryStatistics();
    if (range.getMin() < -Integer.MAX_VALUE / 2 || range.getMax() > Integer.MAX_VALUE) {
      return;
    }
    switch (table.type()) {
      case BOOLEAN -> offerString(answers, '0', index, ">48", Tightness.RELATION);
      case CHAR -> offerString(answers, 0, index, "", Tightness.PRIMARY);
      default -> {
        for (long shift = ' ' - range.getMin(); shift <= '~' - range.getMax(); shift++) {
          String back = shift == 0 ? "" : (shift > 0 ? "-" : "+") + Math.abs(shift);
          offerString(answers, shift, index, back, shift == 0 ? Tightness.PRIMARY : Tightness.SUM);
        }
        if (range.getMin() >= 0 && range.getMax() < 9) {
          offerString(answers, 7 * 9, index, "%9", Tightness.PRODUCT);
        }
      }
    }
  }

  private void offerString(long[] answers, long shift, String index, String back, Tightness own) {
    StringBuilder text = new StringBuilder("\"");
    for (long answer : answers) {
      long code = answer + shift;
      if (code < ' ' || code > '~') {
        return;
      }
      text.append(code == '"' || code == '\\' ? "\\" : "").append((char) code);
    }
    text.append("\".charAt(").append(index).append(')').append(back);
    findings.offerRight(own.parenthesesIn(table.place()) > 0 ? "(" + text + ")" : text.toString());
  }
}
