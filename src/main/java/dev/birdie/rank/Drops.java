package dev.birdie.rank;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.common.base.Suppliers;
import com.google.common.collect.Comparators;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.round.EntryTable;
import dev.birdie.course.round.Finds;
import dev.birdie.course.round.Finds.Find;
import dev.birdie.course.round.Ledger;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Verdict;
import dev.birdie.rank.ShortScorecard.Miss;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** When and why entries that once passed stopped passing. */
public record Drops(EntryTable<Drop> table, List<Find> finds) {
  public static final Drops NONE = new Drops(EntryTable.empty(), List.of());

  /**
   * The first failure of an entry's text that still holds.
   *
   * @param time empty if nothing tells it
   * @param miss empty if the case is secret, or it failed on none
   */
  public record Drop(String digest, Optional<Instant> time, Verdict verdict, Optional<Miss> miss) {}

  static Ledger<EntryTable<Drop>> ledger(Course course, String puzzle) {
    return Ledger.of(
        course, puzzle + "/drops", new TypeReference<EntryTable<Drop>>() {}, EntryTable.empty());
  }

  /**
   * The drops among these entries. A submitted one has passed, and so has each of {@code passed}.
   *
   * @param now for one who watches the course; it dates a drop that no change to the puzzle
   *     explains
   */
  public static Drops among(
      Course course,
      String puzzle,
      List<JudgedEntry> judged,
      Set<Entry> passed,
      Optional<Instant> now) {
    EntryTable<Drop> known = ledger(course, puzzle).read();
    Drops before = new Drops(known, new Finds(course, puzzle).standing());
    Entries entries = course.entries(puzzle);
    Supplier<Optional<Instant>> changed = Suppliers.memoize(() -> lastChange(course, puzzle));
    Map<StoredEntry, Drop> drops = new HashMap<>();
    for (JudgedEntry each : judged) {
      StoredEntry entry = each.entry();
      ShortScorecard card = each.card();
      Optional<Drop> old =
          card.passes()
              ? Optional.empty()
              : known.get(entry).filter(drop -> drop.digest.equals(entry.digest()));
      if (old.isPresent() && before.stillHolds(old.get(), card)) {
        drops.put(entry, old.get());
      } else if (!card.passes()
          && !card.undecided()
          && (old.isPresent()
              || !entries.isDroppedIn(entry)
              || Entry.ifReadable(entry).filter(passed::contains).isPresent())) {
        Optional<Instant> time =
            before
                .findOf(card.miss())
                .map(Find::time)
                .or(() -> changed.get().filter(entry.submitted()::isBefore))
                .or(() -> now);
        drops.put(
            entry,
            new Drop(
                entry.digest(),
                time.map(when -> Comparators.max(when, entry.submitted())),
                card.publicVerdict(),
                card.miss()));
      }
    }
    return new Drops(EntryTable.<Drop>empty().with(drops), before.finds);
  }

  /**
   * What the dropped-in entries that pass hold, which neither a rename nor a commit changes. One
   * that could not be judged counts if it passed {@code before}.
   */
  public static Set<Entry> passing(Entries entries, List<JudgedEntry> judged, Set<Entry> before) {
    return judged.stream()
        .filter(
            each ->
                (each.card().passes() || each.card().undecided())
                    && entries.isDroppedIn(each.entry()))
        .flatMap(
            each ->
                Entry.ifReadable(each.entry())
                    .filter(held -> each.card().passes() || before.contains(held))
                    .stream())
        .collect(Collectors.toSet());
  }

  /** Keeps them in the course, since a later change to the puzzle would hide their times. */
  public void record(Course course, String puzzle) {
    ledger(course, puzzle).note(old -> table);
  }

  public Optional<Drop> of(JudgedEntry judged) {
    return table.get(judged.entry()).filter(drop -> !judged.card().passes());
  }

  /** The challenge or hunt that found this case, if one did. */
  public Optional<Find> findOf(Optional<Miss> miss) {
    return miss.flatMap(
        failed -> finds.stream().filter(find -> find.label().equals(failed.label())).findFirst());
  }

  /** A recorded result keeps no case, and a later find may come first among the cases. */
  private boolean stillHolds(Drop drop, ShortScorecard card) {
    boolean namesNoCase = card.miss().isEmpty() && card.basis() != ShortScorecard.Basis.SECRET_CASE;
    Function<Miss, List<String>> question = miss -> List.of(miss.input(), miss.expected());
    return namesNoCase
        || drop.miss.map(question).equals(card.miss().map(question))
        || (findOf(drop.miss).isPresent() && findOf(card.miss()).isPresent());
  }

  private static Optional<Instant> lastChange(Course course, String puzzle) {
    return course.stampsOf(puzzle).values().stream()
        .map(stamp -> stamp.modified().toInstant())
        .max(Comparator.naturalOrder());
  }
}
