package dev.birdie.rank;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Entries;
import dev.birdie.engine.Cache;
import dev.birdie.files.FileStamp;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.source.BadInputException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A puzzle's shortest entry, found with no judging, for the path of {@code check}.
 *
 * @param ranked whether it led when the entries, as they are now, were last ranked; if not, it is
 *     only the shortest that is stored and not retired
 */
public record CourseBest(int bytes, String golfer, boolean ranked) {
  /** What the last ranking found, which may be that nothing passes. */
  record Leader(Optional<CourseBest> best) {}

  public static Optional<CourseBest> of(Cache cache, Course course, String puzzle) {
    try {
      Entries entries = course.entries(puzzle);
      Map<Path, FileStamp> files = FileStamp.ofEach(entries.files());
      return leaderOf(cache, entries, files)
          .get("")
          .map(Leader::best)
          .orElseGet(() -> shortestStored(entries, files));
    } catch (BadInputException notWorthFailingFor) {
      return Optional.empty();
    }
  }

  /** Returns the way to note the leader once these files have been ranked. */
  static Consumer<Leaderboard> noting(Cache cache, Entries entries, Map<Path, FileStamp> files) {
    Cache.Section<Leader> note = leaderOf(cache, entries, files);
    return board ->
        note.put("", new Leader(board.standings().stream().findFirst().map(CourseBest::of)));
  }

  private static CourseBest of(Standing first) {
    return new CourseBest(first.card().bytes(), first.golfer().name(), true);
  }

  private static Cache.Section<Leader> leaderOf(
      Cache cache, Entries entries, Map<Path, FileStamp> files) {
    StringBuilder state = new StringBuilder();
    files.forEach(
        (file, stamp) ->
            state
                .append(file)
                .append(stamp.size())
                .append(' ')
                .append(stamp.modified().toMillis()));
    return cache.section(Leader.class, entries.folder().toUri().toString(), state.toString());
  }

  private static Optional<CourseBest> shortestStored(Entries entries, Map<Path, FileStamp> files) {
    Set<String> retired = entries.retired();
    return files.entrySet().stream()
        .sorted(Comparator.comparingLong(file -> file.getValue().size()))
        .map(file -> entries.undated(file.getKey()))
        .filter(entry -> retired.isEmpty() || !retired.contains(entry.retirementKey()))
        .findFirst()
        .map(entry -> new CourseBest(entry.text().bytes(), entry.golfer().name(), false));
  }
}
