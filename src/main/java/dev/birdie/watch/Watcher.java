package dev.birdie.watch;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Throwables;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.birdie.judge.Scorecard;
import dev.birdie.source.BadInputException;
import dev.birdie.source.EntryText;
import dev.birdie.source.Form;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Follows a file through its saves. It watches the folder, since many editors save by renaming, and
 * also looks on a timer, since not every file system sends events.
 */
public final class Watcher {
  private static final long LOOK_MILLIS = 250;

  /** Cancelling kills the warm worker, so a run that is about to end is left to. */
  private static final long GRACE_MILLIS = 150;

  /** A quick entry is judged this many more times while the golfer thinks, to warm the JIT. */
  private static final int WARM_UPS = 150;

  private static final long QUICK_NANOS = 100_000_000;

  /** Told of each save, one at a time. */
  public interface Listener {
    void judged(Scorecard card);

    void unreadable(String reason);
  }

  private final Path file;
  private final Function<EntryText, Scorecard> judge;
  private final Listener listener;
  private final ExecutorService judging = Executors.newSingleThreadExecutor();
  private Future<?> running = CompletableFuture.completedFuture("");
  private volatile @Nullable EntryText latest;
  private int looksUnreadable;

  /** Each form takes its own paths through javac. */
  private final Multiset<Optional<Form>> warmUps = HashMultiset.create();

  public Watcher(Path file, Function<EntryText, Scorecard> judge, Listener listener) {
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
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    } finally {
      judging.shutdownNow();
    }
  }

  private void look() throws InterruptedException {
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
      settle(GRACE_MILLIS);
      running.cancel(true);
      running = judging.submit(() -> judgeAndWarm(text));
    } else {
      settle(0);
    }
  }

  /** Waits a little for the run, and passes on the fault that ended it, if one did. */
  private void settle(long millis) throws InterruptedException {
    try {
      running.get(millis, MILLISECONDS);
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
    } catch (TimeoutException stillRunning) {
      // The caller decides whether to let it go on.
    }
  }

  private void judgeAndWarm(EntryText text) {
    Scorecard card = judge.apply(text);
    listener.judged(card);
    boolean quick = card.cost().wallNanos() < QUICK_NANOS && !card.verdict().isLimit();
    while (quick && warmUps.count(card.form()) < WARM_UPS && text.equals(latest)) {
      warmUps.add(card.form());
      long start = System.nanoTime();
      judge.apply(text);
      quick = System.nanoTime() - start < 3 * QUICK_NANOS;
    }
  }
}
