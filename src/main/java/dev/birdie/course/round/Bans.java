package dev.birdie.course.round;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The golfers who may not play, and whose entries are not ranked. */
public record Bans(Course course) {
  /** A ban holds for a name in any letter case. */
  public record Banned(Set<String> folded) {
    public boolean has(Golfer golfer) {
      return !folded.isEmpty() && folded.contains(Golfer.fold(golfer.name()));
    }
  }

  public Banned all() {
    return new Banned(ledger().read().stream().map(Golfer::fold).collect(Collectors.toSet()));
  }

  public void set(Golfer golfer, boolean isBanned) {
    ledger()
        .update(
            old -> {
              Set<String> names = new TreeSet<>(old);
              names.removeIf(golfer::answersTo);
              if (isBanned) {
                names.add(golfer.name());
              }
              return List.copyOf(names);
            });
  }

  private Ledger<List<String>> ledger() {
    return Ledger.of(course, "banned", new TypeReference<List<String>>() {}, List.of());
  }
}
