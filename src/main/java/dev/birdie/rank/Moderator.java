package dev.birdie.rank;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.common.io.MoreFiles;
import dev.birdie.course.Course;
import dev.birdie.course.entries.Entries;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.round.Bans;
import dev.birdie.course.round.EntryTable;
import dev.birdie.course.round.Finds;
import dev.birdie.course.round.Ledger;
import dev.birdie.course.round.RecordedDates;
import dev.birdie.files.Disk;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a host does to golfers and their entries in the course. Nothing here deletes an entry. */
public record Moderator(Course course) {
  private static final String NAMELESS = "a removed golfer";

  static Ledger<EntryTable<Instant>> removals(Course course, String puzzle) {
    return Ledger.of(
        course,
        puzzle + "/removed",
        new TypeReference<EntryTable<Instant>>() {},
        EntryTable.empty());
  }

  /** Everyone who has an entry to some puzzle. */
  public Set<Golfer> golfers() {
    return course.puzzleNames().stream()
        .map(course::entries)
        .flatMap(entries -> entries.allUndated().stream())
        .map(StoredEntry::golfer)
        .collect(Collectors.toSet());
  }

  /** What {@link #setRemoved} knows an entry by. */
  public static String nameOf(StoredEntry entry) {
    return entry.golfer().name() + (entry.ownName().startsWith(".") ? "" : "/") + entry.ownName();
  }

  /** The entries that are taken out of a puzzle's ranking. */
  public List<String> removed(String puzzle) {
    EntryTable<Instant> removed = removals(course, puzzle).read();
    return course.entries(puzzle).allUndated().stream()
        .filter(each -> removed.get(each).isPresent())
        .map(Moderator::nameOf)
        .toList();
  }

  /** Takes an entry out of the ranking and out of sight, or puts it back. */
  public void setRemoved(String puzzle, String name, boolean isRemoved) {
    StoredEntry entry = entryCalled(puzzle, name);
    if (!isRemoved && removals(course, puzzle).read().get(entry).isEmpty()) {
      throw new UsageException(name + " is not removed. `birdie host` lists the entries that are.");
    }
    removals(course, puzzle)
        .update(old -> isRemoved ? old.with(Map.of(entry, Instant.now())) : old.without(entry));
  }

  private StoredEntry entryCalled(String puzzle, String typed) {
    String folder = Entries.TOP_FOLDER + "/" + puzzle + "/";
    // As a shell completes it.
    String name = typed.replaceFirst("^(.*/)?" + Pattern.quote(folder), "");
    List<StoredEntry> all = course.entries(puzzle).allUndated();
    return all.stream()
        .filter(each -> nameOf(each).equals(name) || each.label().equals(name))
        .findFirst()
        .or(
            () ->
                all.stream()
                    .filter(each -> Golfer.fold(nameOf(each)).equals(Golfer.fold(name)))
                    .findFirst())
        .orElseThrow(
            () ->
                new UsageException(
                    puzzle
                        + " has no entry "
                        + name
                        + ". Give the path of a .java file in "
                        + folder
                        + "."));
  }

  /** Gives a golfer's entries, and all that is recorded of them, to a name that has none. */
  public void rename(Golfer golfer, Golfer renamed) {
    Ledger.locked(
        course,
        () -> {
          Bans bans = new Bans(course);
          bans.set(renamed, bans.all().has(golfer));
          for (Entries entries : Entries.everyIn(course.root())) {
            String puzzle = Disk.name(entries.folder());
            if (course.puzzleNames().contains(puzzle)) {
              new RecordedDates(course, puzzle).pin(golfer);
            }
            // The records hold under both names while the files move, in case that is cut short.
            reassign(puzzle, golfer, List.of(golfer, renamed));
            List<String> retired = new ArrayList<>();
            for (String key : entries.retired()) {
              if (key.matches("(?s)" + Pattern.quote(golfer.name()) + "(/.*|(?i)\\.java \\w+)")) {
                retired.add(renamed.name() + key.substring(golfer.name().length()));
              }
            }
            entries.retire(retired);
            for (Path path : entries.pathsOf(golfer)) {
              String extension =
                  Files.isDirectory(path) ? "" : "." + MoreFiles.getFileExtension(path);
              move(path, Disk.child(entries.folder(), renamed.name() + extension));
            }
            reassign(puzzle, golfer, List.of(renamed));
            new Finds(course, puzzle).rename(golfer, renamed.name());
          }
          if (!renamed.answersTo(golfer.name())) {
            bans.set(golfer, false);
          }
          return renamed;
        });
  }

  /** Frees a golfer's name, and returns the folder that their entries are moved to. */
  public Path remove(Golfer golfer) {
    Path attic =
        Ledger.folderOf(course).resolve("_removed").resolve("" + Instant.now().toEpochMilli());
    return Ledger.locked(
        course,
        () -> {
          for (Entries entries : Entries.everyIn(course.root())) {
            String puzzle = Disk.name(entries.folder());
            entries
                .pathsOf(golfer)
                .forEach(path -> move(path, attic.resolve(puzzle).resolve(path.getFileName())));
            reassign(puzzle, golfer, List.of());
            new Finds(course, puzzle).rename(golfer, NAMELESS);
          }
          new Bans(course).set(golfer, false);
          return attic;
        });
  }

  private void reassign(String puzzle, Golfer golfer, List<Golfer> names) {
    new RecordedDates(course, puzzle).ledger().update(old -> old.renaming(golfer, names));
    removals(course, puzzle).update(old -> old.renaming(golfer, names));
    Drops.ledger(course, puzzle).update(old -> old.renaming(golfer, names));
    RoundResult.ledger(course, puzzle)
        .update(old -> old.with(old.entries().renaming(golfer, names)));
  }

  private void move(Path from, Path to) {
    try {
      Ledger.makeFolders(course, Disk.parent(to));
      Files.move(from, to);
      Disk.sync(Disk.parent(to));
    } catch (IOException e) {
      throw Disk.cannotWrite(to, e);
    }
  }
}
