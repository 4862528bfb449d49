package dev.birdie.course.round;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.birdie.course.CaseWriter;
import dev.birdie.course.Course;
import dev.birdie.course.Puzzle;
import dev.birdie.course.TestCase;
import dev.birdie.course.entries.Golfer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Who found each case that a server added to a puzzle, and against whom. */
public record Finds(Course course, String puzzle) {
  /**
   * One case, by its label.
   *
   * @param by empty if the server's own hunt found it
   * @param undone when the host took it back
   */
  public record Find(
      String label, Instant time, Optional<String> by, String against, Optional<Instant> undone) {
    public boolean stands() {
      return undone.isEmpty();
    }

    private Find renaming(String name, String other) {
      UnaryOperator<String> renamed = each -> each.equals(name) ? other : each;
      return new Find(label, time, by.map(renamed), renamed.apply(against), undone);
    }
  }

  /** The oldest first. */
  public List<Find> all() {
    return ledger().read();
  }

  /**
   * Stores a case, and returns its label. The record comes first, so that no case is without one.
   */
  public String add(Puzzle to, TestCase found, Optional<Golfer> by, Golfer against) {
    Find find =
        new Find(
            CaseWriter.labelOf(found),
            Instant.now(),
            by.map(Golfer::name),
            against.name(),
            Optional.empty());
    ledger()
        .update(
            old ->
                Stream.concat(
                        old.stream().filter(each -> !each.label.equals(find.label)),
                        Stream.of(find))
                    .toList());
    return CaseWriter.saveFound(to, found);
  }

  public boolean wasUndone(TestCase found) {
    String label = CaseWriter.labelOf(found);
    return all().stream().anyMatch(each -> !each.stands() && each.label.equals(label));
  }

  /** Deletes a found case, whether or not a server added it. */
  public void undo(String label) {
    CaseWriter.deleteFound(course, puzzle, label);
    Optional<Instant> now = Optional.of(Instant.now());
    ledger()
        .update(
            old ->
                old.stream()
                    .map(
                        each ->
                            each.label.equals(label)
                                ? new Find(label, each.time, each.by, each.against, now)
                                : each)
                    .toList());
  }

  public void rename(Golfer golfer, String name) {
    ledger().update(old -> old.stream().map(each -> each.renaming(golfer.name(), name)).toList());
  }

  private Ledger<List<Find>> ledger() {
    return Ledger.of(course, puzzle + "/finds", new TypeReference<List<Find>>() {}, List.of());
  }
}
