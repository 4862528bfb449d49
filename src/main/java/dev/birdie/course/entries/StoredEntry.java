package dev.birdie.course.entries;

import dev.birdie.course.settings.Declarations;
import dev.birdie.files.Disk;
import dev.birdie.source.BadInputException;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.source.EntryText;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Instant;

/** An entry in a course, whose content is read on demand. */
public record StoredEntry(Golfer golfer, Path file, Instant submitted) {
  private static final int KEY_DIGITS = 12;

  /** The entry's source. */
  public EntryText text() {
    return BrokenCourseException.whileReading(() -> EntryText.read(Disk.refuseLink(file)));
  }

  /** What the entry declared. */
  public Declarations declarations() {
    return BrokenCourseException.whileReading(() -> Declarations.beside(file));
  }

  /** The file's path from its puzzle's folder of entries, with forward slashes. */
  public String label() {
    String name = Disk.name(file);
    return liesAloneAs(name) ? name : Disk.name(Disk.parent(file)) + "/" + name;
  }

  /** Tells it from its golfer's other entries, whatever the golfer is called. */
  public String ownName() {
    String name = Normalizer.normalize(Disk.name(file), Normalizer.Form.NFC);
    return liesAloneAs(name) ? ".java" : name;
  }

  private boolean liesAloneAs(String name) {
    // A golfer may share a name with the puzzle, so the folder's name alone does not tell.
    return name.equalsIgnoreCase(golfer.name() + ".java")
        && Disk.name(Disk.parent(Disk.parent(file))).equals(Entries.TOP_FOLDER);
  }

  public StoredEntry dated(Instant time) {
    return new StoredEntry(golfer, file, time);
  }

  /** A short digest of the text. */
  public String digest() {
    try {
      return text().digest().substring(0, KEY_DIGITS);
    } catch (BadInputException notSource) {
      return "unreadable";
    }
  }

  /** The label and a digest of the content, so that an edited file is no longer retired. */
  public String retirementKey() {
    return label().replace('\n', '?').replace('\r', '?').strip() + " " + digest();
  }
}
