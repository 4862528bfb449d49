package dev.birdie.rank;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Entries;
import dev.birdie.engine.BuildCache;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A puzzle's shortest entry, found with no judging and no database, for the path of {@code check}.
 *
 * @param ranked whether it led when the entries, as they are now, were last ranked; if not, it is
 *     only the shortest that is stored and not retired
 */
public record CourseBest(int bytes, String golfer, boolean ranked) {
  /** Changes when any entry file does. */
  record Stamp(long hash) {}

  private record Sized(Path file, long size, long modified) {}

  public static Optional<CourseBest> of(Course course, String puzzle) {
    try {
      Entries entries = course.entries(puzzle);
      List<Sized> files = measure(entries.files());
      Path note = noteFile(course, puzzle);
      List<String> lines = Files.isReadable(note) ? Files.readAllLines(note) : List.of();
      if (lines.isEmpty() || !lines.get(0).equals(Long.toString(stampOf(files).hash()))) {
        return shortestStored(entries, files);
      }
      return lines.size() < 3
          ? Optional.empty()
          : Optional.of(new CourseBest(Integer.parseInt(lines.get(1)), lines.get(2), true));
    } catch (IOException | NumberFormatException | BadInputException notWorthFailingFor) {
      return Optional.empty();
    }
  }

  static Stamp stamp(List<Path> files) {
    try {
      return stampOf(measure(files));
    } catch (IOException changing) {
      return new Stamp(0);
    }
  }

  static void note(Course course, String puzzle, Stamp stamp, Leaderboard board) {
    StringBuilder text = new StringBuilder().append(stamp.hash()).append('\n');
    for (Standing leader : board.standings().stream().limit(1).toList()) {
      text.append(leader.assessment().bytes()).append('\n').append(leader.golfer().name());
    }
    try {
      BuildCache.replace(noteFile(course, puzzle), file -> Files.writeString(file, text));
    } catch (IOException readOnly) {
      // The shortest stored entry is shown instead.
    }
  }

  private static Path noteFile(Course course, String puzzle) {
    return StateFolder.file(course, "best-" + puzzle);
  }

  private static Optional<CourseBest> shortestStored(Entries entries, List<Sized> files) {
    Set<String> retired = entries.retired();
    return files.stream()
        .sorted(Comparator.comparingLong(Sized::size))
        .map(Sized::file)
        .filter(
            file -> retired.isEmpty() || !retired.contains(entries.undated(file).retirementKey()))
        .findFirst()
        .map(
            file ->
                new CourseBest(
                    EntryText.read(file).bytes(), entries.undated(file).golfer().name(), false));
  }

  private static List<Sized> measure(List<Path> files) throws IOException {
    List<Sized> sized = new ArrayList<>();
    for (Path file : files) {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      sized.add(new Sized(file, attributes.size(), attributes.lastModifiedTime().toMillis()));
    }
    return sized;
  }

  private static Stamp stampOf(List<Sized> files) {
    long hash = 1;
    for (Sized each : files) {
      hash = 31 * (31 * (31 * hash + each.file().toString().hashCode()) + each.size());
      hash += each.modified();
    }
    return new Stamp(hash);
  }
}
