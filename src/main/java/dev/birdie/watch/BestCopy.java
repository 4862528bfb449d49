package dev.birdie.watch;

import dev.birdie.course.settings.Declarations;
import dev.birdie.engine.BuildCache;
import dev.birdie.files.Disk;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The shortest passing version of a watched file, kept beside it from one watch to the next. */
public final class BestCopy {
  private final Path file;
  private Optional<Integer> bytes;

  private BestCopy(Path file, Optional<Integer> bytes) {
    this.file = file;
    this.bytes = bytes;
  }

  public static BestCopy beside(Path watched, Judge judge, Declarations declared) {
    Path file = watched.resolveSibling(watched.getFileName() + ".best");
    return new BestCopy(
        file, Files.exists(file) ? sizeIfPassing(file, judge, declared) : Optional.empty());
  }

  private static Optional<Integer> sizeIfPassing(Path file, Judge judge, Declarations declared) {
    try {
      Scorecard card = judge.examine(new Entry(EntryText.read(file), declared)).scorecard();
      return card.passes() ? Optional.of(card.bytes()) : Optional.empty();
    } catch (BadInputException noEntry) {
      return Optional.empty();
    }
  }

  public Path file() {
    return file;
  }

  public Optional<Integer> bytes() {
    return bytes;
  }

  public void offer(Scorecard card) {
    if (!card.passes() || card.bytes() >= bytes.orElse(Integer.MAX_VALUE)) {
      return;
    }
    try {
      if (bytes.isEmpty() && Files.exists(file)) {
        setAside();
      }
      BuildCache.replace(
          file.toAbsolutePath(), copy -> Files.writeString(copy, card.text().text()));
      bytes = Optional.of(card.bytes());
    } catch (IOException e) {
      throw Disk.cannotWrite(file, e);
    }
  }

  /** A copy that does not pass may be the best for another puzzle, or another alphabet. */
  private void setAside() throws IOException {
    int number = 1;
    while (Files.exists(Path.of(file + "." + number))) {
      number++;
    }
    Files.move(file, Path.of(file + "." + number));
  }
}
