package dev.birdie.watch;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.birdie.job.Job;
import dev.birdie.judge.Scorecard;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import dev.birdie.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Follows a file through its saves. It watches the folder, since many editors save by renaming, and
 * also looks on a timer, since not every file system sends events.
 */
public final class Watcher {
  private static final long LOOK_MILLIS = 250;

  /** A quick entry is judged this many more times while the golfer thinks, to warm the JIT. */
  private static final int WARM_UPS = 150;

  private static final long QUICK_NANOS = 100_000_000;

  /** Told of each save, one at a time. */
  public interface Listener {
    void judged(Scorecard card);

    void unreadable(String reason);
  }

  private final Workspace workspace;
  private final Path file;
  private final Function<EntryText, Scorecard> judge;
  private final Listener listener;
  private Optional<Job<Boolean>> running = Optional.empty();
  private volatile @Nullable EntryText latest;
  private int looksUnreadable;
  private boolean hasJudged;

  /** Each form takes its own paths through javac. */
  private final Multiset<Optional<Form>> warmUps = HashMultiset.create();

  public Watcher(
      Workspace workspace, Path file, Function<EntryText, Scorecard> judge, Listener listener) {
    this.workspace = workspace;
    this.file = file;
    this.judge = judge;
    this.listener = listener;
  }

  /** Returns when the calling thread is interrupted. */
  public void run() throws IOException {
    try (WatchService events = file.getFileSystem().newWatchService()) {
      requireNonNull(file.toRealPath().getParent()).register(events, ENTRY_CREATE, ENTRY_MODIFY);
      while (true) {
        look();
        WatchKey key = events.poll(LOOK_MILLIS, MILLISECONDS);
        if (key != null) {
          key.pollEvents();
          key.reset();
        }
      }
    } catch (InterruptedException | CancellationException stopped) {
      Thread.currentThread().interrupt();
    } finally {
      running.ifPresent(Job::cancel);
    }
  }

  private void look() {
    EntryText text;
    try {
      text = EntryText.read(file);
    } catch (BadInputException e) {
      // A file is empty or missing for a moment while it is being saved.
      if (++looksUnreadable == 3) {
        listener.unreadable(String.valueOf(e.getMessage()));
      }
      return;
    }
    boolean rewritten = looksUnreadable >= 3;
    looksUnreadable = 0;
    if (rewritten || !text.equals(latest)) {
      latest = text;
      running.ifPresent(job -> job.awaitFor(Job.GRACE));
      running.ifPresent(Job::close);
      running = Optional.of(workspace.start(silent -> judgeAndWarm(text)));
    } else {
      // This passes on the fault that ended the run, if one did.
      running.ifPresent(job -> job.awaitFor(Duration.ZERO));
    }
  }

  /** Whether there was a verdict. Once there has been one, a broken puzzle is only being edited. */
  private boolean judgeAndWarm(EntryText text) {
    try {
      Scorecard card = judge.apply(text);
      hasJudged = true;
      listener.judged(card);
      warm(text, card);
      return true;
    } catch (BadInputException e) {
      if (!hasJudged) {
        throw e;
      }
      listener.unreadable(String.valueOf(e.getMessage()));
      return false;
    }
  }

  private void warm(EntryText text, Scorecard card) {
    boolean quick = card.cost().wallNanos() < QUICK_NANOS && !card.verdict().isLimit();
    while (quick && warmUps.count(card.form()) < WARM_UPS && text.equals(latest)) {
      warmUps.add(card.form());
      long start = System.nanoTime();
      // The same text would not be compiled again.
      judge.apply(EntryText.of(" ".repeat(warmUps.size()) + text.text()));
      quick = System.nanoTime() - start < 3 * QUICK_NANOS;
    }
  }
}
