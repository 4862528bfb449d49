package dev.birdie.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.settings.Declarations;
import dev.birdie.files.AtomicFile;
import dev.birdie.files.Disk;
import dev.birdie.job.Job;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.source.EntryText;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** The shortest passing version of a watched file, kept beside it from one watch to the next. */
public final class BestCopy {
  private static final long MOMENT_MILLIS = 1000;

  private final Path file;
  private final Declarations declared;
  private final Executor keeper = Executors.newSingleThreadExecutor(Job::daemon);
  private volatile Judge judge;
  private volatile Optional<Integer> bytes = Optional.empty();

  public BestCopy(Path watched, Judge judge, Declarations declared) {
    file = watched.resolveSibling(watched.getFileName() + ".best");
    this.declared = declared;
    this.judge = judge;
    rejudge(judge);
  }

  /** A copy that passed may fail once the puzzle has changed. */
  public void follow(Judge current) {
    if (current != judge) {
      judge = current;
      rejudge(current);
    }
  }

  /** A slow copy must not hold up the verdict on a save, so this waits only a moment for it. */
  private void rejudge(Judge by) {
    bytes = Optional.empty();
    // A fault here is met again, and reported, when the next pass is offered.
    CompletableFuture.supplyAsync(() -> remeasure(by), keeper)
        .exceptionally(fault -> false)
        .completeOnTimeout(false, MOMENT_MILLIS, TimeUnit.MILLISECONDS)
        .join();
  }

  private boolean remeasure(Judge by) {
    bytes = Optional.empty();
    bytes = sizeIfPassing(by);
    return true;
  }

  private Optional<Integer> sizeIfPassing(Judge by) {
    try {
      Scorecard card = by.examineThoroughly(new Entry(EntryText.read(file), declared), List.of());
      return card.passes() ? Optional.of(card.bytes()) : Optional.empty();
    } catch (UsageException noEntry) {
      return Optional.empty();
    }
  }

  public Path file() {
    return file;
  }

  public Optional<Integer> bytes() {
    return bytes;
  }

  /**
   * Judges a quick pass thoroughly if it is the shortest, and keeps it if it passes that too. This
   * goes on in the background, so that the next save neither waits for it nor cancels it.
   */
  public CompletableFuture<Optional<Scorecard>> offer(Scorecard quick) {
    return beats(quick)
        ? CompletableFuture.supplyAsync(() -> confirm(quick), keeper)
        : CompletableFuture.completedFuture(Optional.empty());
  }

  private boolean beats(Scorecard card) {
    return card.passes() && card.bytes() < bytes.orElse(Integer.MAX_VALUE);
  }

  private Optional<Scorecard> confirm(Scorecard quick) {
    if (!beats(quick)) {
      return Optional.empty();
    }
    Scorecard card = judge.judgeThoroughly(new Entry(quick.text(), declared));
    if (card.passes()) {
      write(card);
    }
    return Optional.of(card);
  }

  private void write(Scorecard card) {
    try {
      if (bytes.isEmpty() && Files.exists(file)) {
        setAside();
      }
      AtomicFile.write(file, card.text().text().getBytes(UTF_8));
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
