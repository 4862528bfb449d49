package dev.birdie.course.round;

import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A value for each of some of a puzzle's entries, by golfer and then by {@link
 * StoredEntry#ownName}.
 */
public record EntryTable<T>(Map<String, Map<String, T>> golfers) {
  public static <T> EntryTable<T> empty() {
    return new EntryTable<>(Map.of());
  }

  public Optional<T> get(StoredEntry entry) {
    return Optional.ofNullable(
        golfers.getOrDefault(entry.golfer().name(), Map.of()).get(entry.ownName()));
  }

  public EntryTable<T> with(Map<StoredEntry, T> more) {
    Map<String, Map<String, T>> all = copy();
    more.forEach(
        (entry, value) ->
            all.computeIfAbsent(entry.golfer().name(), first -> new HashMap<>())
                .put(entry.ownName(), value));
    return new EntryTable<>(all);
  }

  public EntryTable<T> without(StoredEntry entry) {
    Map<String, Map<String, T>> all = copy();
    all.getOrDefault(entry.golfer().name(), new HashMap<>()).remove(entry.ownName());
    all.values().removeIf(Map::isEmpty);
    return new EntryTable<>(all);
  }

  /** This, with a golfer's rows under each of these names in place of their own. */
  public EntryTable<T> renaming(Golfer golfer, List<Golfer> names) {
    Map<String, Map<String, T>> all = copy();
    Optional.ofNullable(all.remove(golfer.name()))
        .ifPresent(rows -> names.forEach(each -> all.put(each.name(), rows)));
    return new EntryTable<>(all);
  }

  private Map<String, Map<String, T>> copy() {
    Map<String, Map<String, T>> copy = new HashMap<>();
    golfers.forEach((golfer, rows) -> copy.put(golfer, new HashMap<>(rows)));
    return copy;
  }
}
