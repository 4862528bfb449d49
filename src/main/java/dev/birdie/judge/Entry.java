package dev.birdie.judge;

import dev.birdie.course.settings.Declarations;
import dev.birdie.source.EntryText;
import java.nio.file.Path;

/** Source to be judged, and what its author declared about it. */
public record Entry(EntryText text, Declarations declarations) {
  public static Entry of(String source) {
    return new Entry(EntryText.of(source), Declarations.NONE);
  }

  /** Reads a file, and the declarations beside it. */
  public static Entry read(Path file) {
    return new Entry(EntryText.read(file), Declarations.beside(file));
  }
}
