package dev.birdie.web;

import static java.util.Objects.requireNonNullElse;

import dev.birdie.course.Course;
import dev.birdie.course.entries.Golfer;
import dev.birdie.course.entries.StoredEntry;
import dev.birdie.course.round.Ledger;
import dev.birdie.course.settings.Declarations;
import dev.birdie.files.FileStamp;
import dev.birdie.job.Deadline;
import dev.birdie.job.Job;
import dev.birdie.job.Progress;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.rank.Drops;
import dev.birdie.rank.Eligibility;
import dev.birdie.rank.Exclusion;
import dev.birdie.rank.JudgedEntries;
import dev.birdie.rank.JudgedEntries.Submission;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.rank.Leaderboard;
import dev.birdie.rank.RoundResult;
import dev.birdie.rank.ShortScorecard;
import dev.birdie.rank.Troubles;
import dev.birdie.source.BadInputException;
import dev.birdie.web.page.Brief;
import dev.birdie.web.page.PuzzleView;
import dev.birdie.web.page.PuzzleView.Freshness;
import dev.birdie.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

  /** All that a ranking depends on. */
  private record Grounds(Judge judge, Eligibility rules, Map<Path, FileStamp> files) {}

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
  private volatile Set<Entry> passedLastRanking = Set.of();
  private Drops drops = Drops.NONE;
  private List<String> troubles = List.of();
  private Optional<String> unreadable = Optional.empty();
  private Optional<String> unrankable = Optional.empty();
  private @Nullable Grounds ranked;
  private @Nullable Grounds tried;
  private Deadline nextTry = Deadline.NEVER;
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

  /** As it was when the puzzle could last be read. */
  Brief brief() {
    return brief;
  }

  /**
   * Tries a change to the puzzle's files, with the ledgers locked, unless the files have changed
   * since {@code seen}.
   */
  boolean amend(Judge seen, BooleanSupplier change) {
    synchronized (filesLock) {
      if (judge() != seen || !Ledger.locked(course, change::getAsBoolean)) {
        return false;
      }
    }
    lookNow();
    return true;
  }

  /**
   * Stores and ranks an entry that {@code judgedBy} has ruled on, if it passes. No rename comes
   * between asking for its golfer's name and storing it.
   */
  Submission store(
      Judge judgedBy,
      Supplier<Golfer> golfer,
      Entry entry,
      SecretCases.Ruling ruling,
      Instant received) {
    JudgedEntries stored = new JudgedEntries(workspace, course, judgedBy);
    Supplier<Submission> store = () -> stored.store(golfer.get(), entry, ruling.whole(), received);
    Submission shown =
        (ruling.whole().passes() ? Ledger.locked(course, store) : store.get())
            .showing(ruling.shown());
    if (!shown.isRepeat()) {
      shown.judged().ifPresent(judged -> accept(judgedBy, judged));
    }
    return shown;
  }

  /** Returns once nothing more is written to the course. */
  void close() {
    Optional<Job<Boolean>> last;
    synchronized (this) {
      nextLook = Deadline.NEVER;
      last = rankingJob;
    }
    last.ifPresent(Job::close);
  }

  synchronized PuzzleView view() {
    look();
    awaitRanking(ranking == null ? nextLook : ranking);
    Freshness freshness =
        unreadable.isPresent() || unrankable.isPresent()
            ? Freshness.PAUSED
            : ranking != null || !isRankedBy(judge) ? Freshness.RANKING : Freshness.CURRENT;
    return new PuzzleView(brief, List.copyOf(entries.values()), drops, freshness);
  }

  /** The leaderboard, unless the stored entries have yet to be judged on the present cases. */
  synchronized Optional<Leaderboard> board() {
    Leaderboard board = view().board();
    return isRankedBy(judge) ? Optional.of(board) : Optional.empty();
  }

  /** What the host must mend, as of the last look. */
  synchronized List<String> troubles() {
    List<String> own = unreadable.or(() -> unrankable).map(List::of).orElse(troubles);
    return Stream.concat(own.stream(), brief.statement().troubles().stream()).toList();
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

  /** As {@link #look}, after a change that the next page must show. */
  synchronized void lookNow() {
    if (nextLook != Deadline.NEVER) {
      nextLook = Deadline.after(Duration.ZERO);
      look();
    }
  }

  /** Starts a ranking if anything has changed since the last, or that one is to be tried again. */
  synchronized void look() {
    if (ranking != null || nextLook.hasTime()) {
      return;
    }
    try {
      Grounds now = grounds();
      unreadable = Optional.empty();
      if (!now.equals(tried) || !nextTry.hasTime()) {
        tried = now;
        nextTry = Deadline.NEVER;
        ranking = Deadline.after(GRACE);
        rankingJob = Optional.of(workspace.start(progress -> rank(now, progress)));
      }
    } catch (BadInputException broken) {
      unreadable = Optional.ofNullable(broken.getMessage());
    }
  }

  private Grounds grounds() {
    Judge current = judge();
    long start = System.nanoTime();
    Eligibility rules = Eligibility.of(course, name);
    List<Path> paths = new ArrayList<>(List.of(course.entries(name).folder()));
    // Until the end, the result only follows the entries.
    if (rules.isOver()) {
      paths.add(RoundResult.fileOf(course, name));
    }
    Map<Path, FileStamp> files = FileStamp.under(course.root(), paths);
    nextLook = Deadline.after(Duration.ofNanos(LOOKING_SHARE * (System.nanoTime() - start)));
    return new Grounds(current, rules, files);
  }

  private boolean rank(Grounds grounds, Progress progress) {
    rankers.acquireUninterruptibly();
    try {
      List<JudgedEntry> judged =
          new JudgedEntries(workspace, course, grounds.judge()).all(progress);
      Drops dropped =
          Drops.among(course, name, judged, passedLastRanking, Optional.of(Instant.now()));
      dropped.record(course, name);
      passedLastRanking = Drops.passing(course.entries(name), judged, passedLastRanking);
      replaceEntries(grounds, judged, dropped);
      List<String> found = Troubles.of(workspace, course, grounds.judge(), judged);
      synchronized (this) {
        troubles = found;
        unrankable = Optional.empty();
        if (judged.stream().anyMatch(each -> each.card().basis() == ShortScorecard.Basis.OWN_FAULT)
            || (grounds.rules().isOver() && !found.isEmpty())) {
          nextTry = Deadline.after(RETRY_AFTER_FAULT);
        }
      }
      return true;
    } catch (RuntimeException e) {
      if (!(e instanceof BadInputException)) {
        log.fault(e);
      }
      synchronized (this) {
        unrankable = Optional.of(requireNonNullElse(e.getMessage(), "Ranking failed."));
        nextTry = Deadline.after(RETRY_AFTER_FAULT);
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

  private synchronized void replaceEntries(
      Grounds grounds, List<JudgedEntry> judged, Drops dropped) {
    ranked = grounds;
    drops = dropped;
    entries.clear();
    judged.forEach(each -> entries.put(each.entry().file(), each));
    acceptedWhileRanking.forEach(this::add);
  }

  private boolean isRankedBy(Judge wanted) {
    return ranked != null && ranked.judge() == wanted;
  }

  private void add(Accepted accepted) {
    StoredEntry entry = accepted.judged().entry();
    Path file = entry.file();
    // The host has renamed or removed its golfer since.
    if (Files.notExists(file)) {
      return;
    }
    // The host may have moved the end, or banned its golfer, while the entry was being judged.
    Optional<Exclusion> exclusion =
        ranked == null ? accepted.judged().exclusion() : ranked.rules().exclusionOf(entry);
    entries.putIfAbsent(file, new JudgedEntry(entry, accepted.judged().card(), exclusion));
    // If other cases judged it, its files are left to look new, so that it is judged again.
    if (ranked != null && accepted.judge() == ranked.judge()) {
      ranked
          .files()
          .putAll(FileStamp.under(course.root(), List.of(file, Declarations.fileBeside(file))));
    }
  }
}
