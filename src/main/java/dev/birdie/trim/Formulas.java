package dev.birdie.trim;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import dev.birdie.formula.Allowed;
import dev.birdie.formula.FormulaSearch;
import dev.birdie.formula.FoundFormula;
import dev.birdie.formula.Primitive;
import dev.birdie.formula.ValueTable;
import dev.birdie.job.Deadline;
import dev.birdie.source.Edit;
import dev.birdie.source.Lexer;
import dev.birdie.source.Token;
import dev.birdie.worker.protocol.Change;
import dev.birdie.worker.protocol.Change.Odds;
import dev.birdie.worker.protocol.Prospects.Move;
import dev.birdie.worker.protocol.Recording;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The searches for shorter expressions, one for each table, which take turns. Thread-safe. */
final class Formulas {
  private static final Duration FIRST_TURN = Duration.ofMillis(25);
  private static final Duration LONGEST_TURN = Duration.ofMillis(1500);

  /** More bytes than this are out of the search's reach, so they make it no more promising. */
  private static final int REACH = 24;

  /** Each may take a quarter of the heap. */
  private static final int MOST_AT_ONCE = 2;

  /** One table's search, and the shortest text that is known to hold its expression. */
  private static final class Inquiry {
    final Supplier<FormulaSearch> search;
    Beam.Lead lead;
    Change frame;
    Optional<String> found = Optional.empty();
    Duration spent = Duration.ZERO;
    boolean isOpen = true;

    Inquiry(Beam.Lead lead, Recording table) {
      this.lead = lead;
      frame = table.frame();
      search =
          Suppliers.memoize(
              () ->
                  new FormulaSearch(tableOf(table, lead.variant().text), table.frame().saved(), 1));
    }

    /** The time that it has had, against what it could gain. */
    double cost(int best) {
      int gain = Math.min(REACH, frame.saved()) - Math.max(0, lead.variant().size - best) / 2;
      double promise = Math.max(2, gain) * (frame.odds() == Odds.LEAP ? 1.5 : 1);
      return spent.plus(FIRST_TURN).toMillis() / (promise * promise);
    }

    Optional<Move> move() {
      Edit hole = frame.edits().get(0);
      return found.map(
          formula -> {
            Edit edit =
                new Edit(hole.start(), hole.end(), hole.text().replace(Recording.HOLE, formula));
            int saved = frame.saved() - formula.length();
            return new Move(
                List.of(
                    new Change(
                        frame.rewrite(),
                        frame.odds(),
                        List.of(edit),
                        saved,
                        frame.key() + "\n" + formula,
                        frame.reform())),
                true);
          });
    }
  }

  private final Map<String, Inquiry> inquiries = new HashMap<>();
  private long searchNanos;
  private int recordings;
  private int running;

  /**
   * Whether the tables so far have had enough time that it pays to record those of another text.
   */
  synchronized boolean wantsMore() {
    return searchNanos >= recordings * 10 * FIRST_TURN.toNanos()
        || inquiries.values().stream().noneMatch(each -> each.isOpen);
  }

  synchronized void add(
      Beam.Lead lead, List<Recording> tables, BiConsumer<Beam.Lead, Move> follower) {
    recordings++;
    for (Recording table : tables) {
      Inquiry inquiry =
          inquiries.computeIfAbsent(table.frame().key(), key -> new Inquiry(lead, table));
      if (lead.variant().size < inquiry.lead.variant().size || !inquiry.lead.variant().stands()) {
        inquiry.lead = lead;
        inquiry.frame = table.frame();
        inquiry.move().ifPresent(move -> follower.accept(lead, move));
      }
    }
  }

  /** Gives the most promising search a turn, and returns whether there was one. */
  boolean seek(int best, Deadline deadline, BiConsumer<Beam.Lead, Move> follower) {
    Inquiry inquiry;
    synchronized (this) {
      inquiry =
          inquiries.values().stream()
              .filter(each -> each.isOpen && each.lead.variant().stands())
              .min(Comparator.comparingDouble(each -> each.cost(best)))
              .orElse(null);
      if (inquiry == null || running == MOST_AT_ONCE) {
        return false;
      }
      inquiry.isOpen = false;
      running++;
    }
    Duration turn =
        Collections.min(
            List.of(inquiry.spent.multipliedBy(2).plus(FIRST_TURN), LONGEST_TURN, deadline.left()));
    long start = System.nanoTime();
    Optional<String> found =
        inquiry.search.get().run(Deadline.after(turn), 0).map(FoundFormula::text);
    synchronized (this) {
      running--;
      searchNanos += System.nanoTime() - start;
      inquiry.spent = inquiry.spent.plusNanos(System.nanoTime() - start);
      inquiry.isOpen = !inquiry.search.get().isComplete();
      inquiry.found = found;
      inquiry.move().ifPresent(move -> follower.accept(inquiry.lead, move));
    }
    return true;
  }

  /**
   * Drops the table that a wrong formula came from, so that it is recorded anew, if there is one.
   */
  synchronized boolean withdraw(List<Change> wrong) {
    return inquiries
        .keySet()
        .removeIf(key -> wrong.stream().anyMatch(change -> change.key().startsWith(key + "\n")));
  }

  /** Drops the tables that gave a formula, since they lack the latest counterexample. */
  synchronized void forget() {
    inquiries.values().removeIf(each -> each.found.isPresent());
  }

  private static ValueTable tableOf(Recording table, String text) {
    List<ValueTable.Given> variables =
        IntStream.range(0, table.variables().size())
            .mapToObj(
                i ->
                    new ValueTable.Given(
                        table.variables().get(i),
                        table.wide().get(i) ? Primitive.LONG : Primitive.INT))
            .toList();
    List<ValueTable.Mapping> rows =
        table.rows().stream()
            .map(
                row ->
                    new ValueTable.Mapping(
                        Longs.toArray(row.values()),
                        Allowed.anyOf(Lists.transform(row.results(), Allowed::only))))
            .toList();
    boolean isWide =
        table.wide().contains(true)
            || rows.stream()
                .anyMatch(
                    row ->
                        row.allowed().least() < Integer.MIN_VALUE
                            || row.allowed().most() > Integer.MAX_VALUE);
    List<Long> hints =
        Lexer.tokens(text).stream()
            .map(Token::text)
            .filter(token -> token.matches("[1-9]\\d{2,8}"))
            .map(Long::valueOf)
            .distinct()
            .toList();
    return new ValueTable(
        variables,
        switch (table.sort()) {
          case TRUTH -> Primitive.BOOLEAN;
          case CHARACTER -> Primitive.CHAR;
          case NUMBER -> isWide ? Primitive.LONG : Primitive.INT;
        },
        rows,
        table.place(),
        hints);
  }
}
