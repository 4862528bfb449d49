package dev.birdie.judge;

import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.settings.Declarations;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import java.nio.file.Path;
import java.util.Optional;

/** Source to be judged, and what its author declared about it. */
public record Entry(EntryText text, Declarations declarations) {
  public static Entry of(String source) {
    return new Entry(EntryText.of(source), Declarations.NONE);
  }

  /** Reads a file, and the declarations beside it. */
  public static Entry read(Path file) {
    return new Entry(EntryText.read(file), Declarations.beside(file));
  }

  /** Reads an entry of a course, which is to blame if it cannot be read. */
  public static Entry of(StoredEntry stored) {
    return new Entry(stored.text(), stored.declarations());
  }

  /** Empty if its file is gone, or is no entry. */
  public static Optional<Entry> ifReadable(StoredEntry stored) {
    try {
      return Optional.of(of(stored));
    } catch (BadInputException unreadable) {
      return Optional.empty();
    }
  }

  /** Names the text and all that is declared about it. */
  public String key() {
    return declarations.toToml() + "\n" + text.text();
  }
}
