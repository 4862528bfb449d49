package dev.birdie.web;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.settings.Declarations;
import dev.birdie.course.settings.Round;
import dev.birdie.files.FileStamp;
import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import dev.birdie.job.Progress;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.rank.JudgedEntries;
import dev.birdie.rank.JudgedEntries.Submission;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.ShortScorecard;
import dev.birdie.source.BadInputException;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.web.page.Brief;
import dev.birdie.web.page.PuzzleView;
import dev.birdie.workspace.Workspace;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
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

  private record Accepted(Judge judge, JudgedEntry judged) {}

  private final Workspace workspace;
  private final Course course;
  private final String name;
  private final HostLog log;
  private final Semaphore rankers;
  private final Object filesLock = new Object();
  private volatile Judge judge;
  private volatile Brief brief;

  private final Map<Path, JudgedEntry> entries = new HashMap<>();
  private final List<Accepted> acceptedWhileRanking = new ArrayList<>();
  private Map<Path, FileStamp> rankedFiles = new HashMap<>();
  private @Nullable Judge rankedBy;
  private @Nullable Round rankedRound;
  private @Nullable Deadline ranking;
  private Optional<Job<Boolean>> rankingJob = Optional.empty();
  private Deadline nextLook = Deadline.after(Duration.ZERO);

  /** A ranking waits for one of the {@code rankers}. */
  LivePuzzle(Workspace workspace, Course course, String name, HostLog log, Semaphore rankers) {
    this.rankers = rankers;
    this.workspace = workspace;
    this.course = course;
    this.name = name;
    this.log = log;
    judge = workspace.judge(course, name);
    brief = Brief.of(judge.puzzle(), workspace.engine().jdk());
  }

  /** The judge of the puzzle as it is now; throws if its files are broken. */
  Judge judge() {
    synchronized (filesLock) {
      Judge current = workspace.judge(course, name);
      if (current != judge) {
        brief = Brief.of(current.puzzle(), workspace.engine().jdk());
        judge = current;
      }
      return current;
    }
  }

  /** Does something to the puzzle's files, unless they have changed since {@code seen}. */
  boolean amend(Judge seen, Runnable change) {
    synchronized (filesLock) {
      if (judge() != seen) {
        return false;
      }
      change.run();
    }
    synchronized (this) {
      nextLook = Deadline.after(Duration.ZERO);
    }
    return true;
  }

  /** Judges an entry and, if it passes, stores and ranks it. */
  Submission submit(Golfer golfer, Entry entry, Instant received, SecretCases secrets) {
    Judge current = judge();
    Round round = course.round();
    SecretCases.Ruling ruling = secrets.judge(current, golfer, entry);
    Submission kept =
        new JudgedEntries(workspace, course, current)
            .store(golfer, entry, ruling.whole(), received, round);
    Submission shown = new Submission(ruling.shown(), kept.stored(), kept.late(), Optional.empty());
    shown.judged().ifPresent(judged -> accept(current, judged));
    return shown;
  }

  synchronized void close() {
    rankingJob.ifPresent(Job::cancel);
  }

  synchronized PuzzleView view() {
    look();
    awaitRanking(ranking == null ? nextLook : ranking);
    return new PuzzleView(
        brief, List.copyOf(entries.values()), ranking != null || rankedBy != judge);
  }

  /** The leaderboard, unless the stored entries have yet to be judged on the present cases. */
  synchronized Optional<Leaderboard> board() {
    Leaderboard board = view().board();
    return rankedBy == judge ? Optional.of(board) : Optional.empty();
  }

  /** Adds an entry that has just been judged by {@code judgedBy}, and stored. */
  synchronized void accept(Judge judgedBy, JudgedEntry judged) {
    Accepted accepted = new Accepted(judgedBy, judged);
    add(accepted);
    if (ranking != null) {
      acceptedWhileRanking.add(accepted);
    }
  }

  synchronized void awaitRanking(Deadline deadline) {
    try {
      while (ranking != null && deadline.hasTime()) {
        TimeUnit.NANOSECONDS.timedWait(this, deadline.left().toNanos());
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
      Judge current = judge();
      Round round = course.round();
      long start = System.nanoTime();
      Map<Path, FileStamp> files =
          FileStamp.under(course.root(), List.of(course.entries(name).folder()));
      nextLook = Deadline.after(Duration.ofNanos(LOOKING_SHARE * (System.nanoTime() - start)));
      if (current != rankedBy || !round.equals(rankedRound) || !files.equals(rankedFiles)) {
        ranking = Deadline.after(GRACE);
        rankingJob =
            Optional.of(workspace.start(progress -> rank(current, round, files, progress)));
      }
    } catch (BadInputException broken) {
      log.fault(broken);
    }
  }

  private boolean rank(Judge current, Round round, Map<Path, FileStamp> files, Progress progress) {
    rankers.acquireUninterruptibly();
    try {
      List<JudgedEntry> judged = new JudgedEntries(workspace, course, current).all(progress);
      replaceEntries(current, round, files, judged);
      judged.stream().filter(each -> each.card().undecided()).forEach(this::noteUnjudged);
      return true;
    } catch (RuntimeException e) {
      log.fault(e);
      synchronized (this) {
        nextLook = Deadline.after(RETRY_AFTER_FAULT);
      }
      return false;
    } finally {
      rankers.release();
      synchronized (this) {
        acceptedWhileRanking.clear();
        ranking = null;
        notifyAll();
      }
    }
  }

  private synchronized void noteUnjudged(JudgedEntry each) {
    log.fault(
        new BrokenCourseException(name + "/" + each.entry().label() + " " + each.card().summary()));
    if (each.card().basis() == ShortScorecard.Basis.OWN_FAULT) {
      // Its file then looks new, so it is judged again.
      rankedFiles.remove(each.entry().file());
      nextLook = Deadline.after(RETRY_AFTER_FAULT);
    }
  }

  private synchronized void replaceEntries(
      Judge current, Round round, Map<Path, FileStamp> files, List<JudgedEntry> judged) {
    rankedBy = current;
    rankedRound = round;
    rankedFiles = files;
    entries.clear();
    judged.forEach(each -> entries.put(each.entry().file(), each));
    acceptedWhileRanking.forEach(this::add);
  }

  private void add(Accepted accepted) {
    StoredEntry entry = accepted.judged().entry();
    Path file = entry.file();
    // The host may have moved the end while the entry was being judged.
    boolean late =
        rankedRound == null ? accepted.judged().late() : rankedRound.hasEnded(entry.submitted());
    entries.putIfAbsent(file, new JudgedEntry(entry, accepted.judged().card(), late));
    // If other cases judged it, its files are left to look new, so that it is judged again.
    if (accepted.judge() == rankedBy) {
      rankedFiles.putAll(
          FileStamp.under(course.root(), List.of(file, Declarations.fileBeside(file))));
    }
  }
}
