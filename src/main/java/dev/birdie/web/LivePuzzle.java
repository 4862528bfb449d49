package dev.birdie.web;

import dev.birdie.course.Course;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Round;
import dev.birdie.engine.Engine;
import dev.birdie.judge.Deadline;
import dev.birdie.rank.Assessed;
import dev.birdie.rank.Leaderboard;
import dev.birdie.source.BadInputException;
import dev.birdie.web.page.PuzzleView;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle, kept in step with its files. Ranking can take long, so it happens on another thread
 * while pages show the last result; an entry that the server itself stores joins that at once.
 */
final class LivePuzzle {
  /** A page waits for a ranking only until it has been under way for this long. */
  private static final Duration GRACE = Duration.ofMillis(1500);

  private static final Duration RETRY_AFTER_FAULT = Duration.ofSeconds(10);

  /** Looking for changed files may take one part in this many of the time. */
  private static final int LOOKING_SHARE = 10;

  private record Accepted(Edition edition, Assessed assessed) {}

  private final Engine engine;
  private final Course course;
  private final String name;
  private final HostLog log;
  private final Executor rankers;
  private final Object editionLock = new Object();
  private volatile Edition edition;

  private final Map<Path, Assessed> entries = new HashMap<>();
  private final List<Accepted> acceptedWhileRanking = new ArrayList<>();
  private Map<Path, FileStamps.Stamp> rankedFiles = new HashMap<>();
  private @Nullable Edition rankedEdition;
  private @Nullable Round rankedRound;
  private @Nullable Deadline ranking;
  private Deadline nextLook = Deadline.after(Duration.ZERO);

  LivePuzzle(Engine engine, Course course, String name, HostLog log, Executor rankers) {
    this.rankers = rankers;
    this.engine = engine;
    this.course = course;
    this.name = name;
    this.log = log;
    edition = Edition.read(engine, course, name);
  }

  /** The puzzle as it is now; throws if its files are broken. */
  Edition edition() {
    synchronized (editionLock) {
      if (!edition.isCurrent()) {
        edition = Edition.read(engine, course, name);
      }
      return edition;
    }
  }

  /** Does something to the puzzle's files, unless they have changed since {@code seen}. */
  boolean amend(Edition seen, Runnable change) {
    synchronized (editionLock) {
      if (edition() != seen) {
        return false;
      }
      change.run();
    }
    synchronized (this) {
      nextLook = Deadline.after(Duration.ZERO);
    }
    return true;
  }

  synchronized PuzzleView view() {
    look();
    awaitRanking(ranking == null ? nextLook : ranking);
    return new PuzzleView(
        edition.brief(),
        List.copyOf(entries.values()),
        ranking != null || rankedEdition != edition);
  }

  /** The leaderboard, unless the stored entries have yet to be judged on the present cases. */
  synchronized Optional<Leaderboard> board() {
    Leaderboard board = view().board();
    return rankedEdition == edition ? Optional.of(board) : Optional.empty();
  }

  /** Adds an entry that has just been judged by {@code judgedBy}, and stored. */
  synchronized void accept(Edition judgedBy, Assessed assessed) {
    Accepted accepted = new Accepted(judgedBy, assessed);
    add(accepted);
    if (ranking != null) {
      acceptedWhileRanking.add(accepted);
    }
  }

  synchronized void awaitRanking(Deadline deadline) {
    try {
      while (ranking != null && deadline.hasTime()) {
        TimeUnit.NANOSECONDS.timedWait(this, deadline.nanoTime() - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Starts a ranking if any file has changed since the last. */
  synchronized void look() {
    if (ranking != null || nextLook.hasTime()) {
      return;
    }
    try {
      Edition current = edition();
      Round round = course.round();
      long start = System.nanoTime();
      Map<Path, FileStamps.Stamp> files = FileStamps.of(course.entries(name).folder());
      nextLook = Deadline.after(Duration.ofNanos(LOOKING_SHARE * (System.nanoTime() - start)));
      if (current != rankedEdition || !round.equals(rankedRound) || !files.equals(rankedFiles)) {
        ranking = Deadline.after(GRACE);
        rankers.execute(() -> rank(current, round, files));
      }
    } catch (BadInputException broken) {
      log.fault(broken);
    }
  }

  private void rank(Edition current, Round round, Map<Path, FileStamps.Stamp> files) {
    try {
      replaceEntries(current, round, files, current.ledger().assess());
    } catch (RuntimeException e) {
      log.fault(e);
      synchronized (this) {
        nextLook = Deadline.after(RETRY_AFTER_FAULT);
      }
    } finally {
      synchronized (this) {
        acceptedWhileRanking.clear();
        ranking = null;
        notifyAll();
      }
    }
  }

  private synchronized void replaceEntries(
      Edition current, Round round, Map<Path, FileStamps.Stamp> files, List<Assessed> assessed) {
    rankedEdition = current;
    rankedRound = round;
    rankedFiles = files;
    entries.clear();
    assessed.forEach(each -> entries.put(each.entry().file(), each));
    acceptedWhileRanking.forEach(this::add);
  }

  private void add(Accepted accepted) {
    StoredEntry entry = accepted.assessed().entry();
    Path file = entry.file();
    // The host may have moved the end while the entry was being judged.
    boolean late =
        rankedRound == null ? accepted.assessed().late() : rankedRound.hasEnded(entry.submitted());
    entries.putIfAbsent(file, new Assessed(entry, accepted.assessed().assessment(), late));
    // If other cases judged it, its files are left to look new, so that it is judged again.
    if (accepted.edition() == rankedEdition) {
      rankedFiles.putAll(FileStamps.of(file, Declarations.fileBeside(file)));
    }
  }
}
