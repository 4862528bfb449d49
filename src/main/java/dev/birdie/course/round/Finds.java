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
   */
  public record Find(String label, Instant time, Optional<String> by, String against) {

    private Find renaming(String name, String other) {
      UnaryOperator<String> renamed = each -> each.equals(name) ? other : each;
      return new Find(label, time, by.map(renamed), renamed.apply(against));
    }
  }

  /** The oldest first. */
  public List<Find> all() {
    return ledger().read();
  }

  /** Stores a case. The record comes first, so that no case is without one. */
  public void add(Puzzle to, TestCase found, Optional<Golfer> by, Golfer against) {
    Find find =
        new Find(CaseWriter.labelOf(found), Instant.now(), by.map(Golfer::name), against.name());
    ledger()
        .update(
            old ->
                Stream.concat(
                        old.stream().filter(each -> !each.label.equals(find.label)),
                        Stream.of(find))
                    .toList());
    CaseWriter.saveFound(to, found);
  }

  /** Those that the host has not taken back. */
  public List<Find> standing() {
    List<String> undone = undone().read();
    return all().stream().filter(each -> !undone.contains(each.label)).toList();
  }

  public boolean wasUndone(TestCase found) {
    return undone().read().contains(CaseWriter.labelOf(found));
  }

  /** Deletes a found case and rules its input out, whether or not a server added it. */
  public void undo(String label) {
    CaseWriter.deleteFound(course, puzzle, label);
    undone().update(old -> Stream.concat(old.stream(), Stream.of(label)).distinct().toList());
  }

  public void rename(Golfer golfer, String name) {
    ledger().update(old -> old.stream().map(each -> each.renaming(golfer.name(), name)).toList());
  }

  private Ledger<List<Find>> ledger() {
    return Ledger.of(course, puzzle + "/finds", new TypeReference<List<Find>>() {}, List.of());
  }

  private Ledger<List<String>> undone() {
    return Ledger.of(course, puzzle + "/undone", new TypeReference<List<String>>() {}, List.of());
  }
}
