package dev.birdie.web;

import dev.birdie.course.Course;
import dev.birdie.course.TestCase;
import dev.birdie.course.round.Announcements;
import dev.birdie.course.round.LastGoodRound;
import dev.birdie.job.Deadline;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.source.BadInputException;
import dev.birdie.web.page.PuzzleView;
import dev.birdie.workspace.Workspace;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/** The puzzles that are being served, which come and go with their folders. */
final class LiveCourse implements AutoCloseable {
  private static final Duration FIRST_RANKING = Duration.ofSeconds(20);

  /** Anything will do that takes a worker through javac and a few runs. */
  private static final List<String> WARM_UPS =
      List.of("s->(\"\"+s).split(\"a+\").length", "interface A{static void main(String[]a){}}");

  private final Workspace workspace;
  private final Course course;
  private final LastGoodRound round;
  private final HostLog log;
  private final Map<String, LivePuzzle> puzzles = new ConcurrentHashMap<>();

  /** Each ranking uses every core; the second is so that one slow puzzle holds up no other. */
  private final Semaphore rankers = new Semaphore(2, true);

  private volatile List<String> troubles = List.of();

  /** Throws if the round's settings cannot be read. */
  LiveCourse(Workspace workspace, Course course, HostLog log) {
    this.workspace = workspace;
    this.log = log;
    round = new LastGoodRound(course);
    this.course = course.withRound(round);
  }

  /** Starts the workers, and ranks the stored entries. */
  void warmUp() {
    Deadline deadline = Deadline.after(FIRST_RANKING);
    for (LivePuzzle puzzle : readable(course.puzzleNames(), fault -> {})) {
      try {
        Judge judge = puzzle.judge();
        // A warm-up fails, and so is tried under every type on the first case.
        if (deadline.hasTime() && judge.puzzle().answered().stream().noneMatch(TestCase::isLarge)) {
          WARM_UPS.parallelStream().forEach(source -> judge.examine(Entry.of(source)));
        }
      } catch (BadInputException broken) {
        // Its ranking meets the same fault, and tells the host.
      }
      puzzle.look();
    }
    puzzles.values().forEach(puzzle -> puzzle.awaitRanking(deadline));
    look();
  }

  /** The course, whose round outlasts a slip in its settings. */
  Course course() {
    return course;
  }

  /**
   * Follows the files, so that a result is recorded and a fault reported though nobody is looking.
   */
  synchronized void look() {
    List<String> found = new ArrayList<>();
    round.fault().ifPresent(found::add);
    for (LivePuzzle puzzle : readable(course.puzzleNames(), found::add)) {
      puzzle.look();
      puzzle.troubles().forEach(trouble -> found.add(puzzle.brief().name() + ": " + trouble));
    }
    try {
      new Announcements(course).all();
    } catch (BadInputException broken) {
      found.add(String.valueOf(broken.getMessage()));
    }
    found.stream().filter(trouble -> !troubles.contains(trouble)).forEach(log::tell);
    troubles = List.copyOf(found);
  }

  /** As {@link #look}, after a change that the next page must show. */
  void lookNow() {
    readable(course.puzzleNames(), fault -> {}).forEach(LivePuzzle::lookNow);
  }

  /** What the host must mend, as of the last {@link #look}. */
  List<String> troubles() {
    return troubles;
  }

  /**
   * Answers 403 until the round starts, or 404; a host sees drafts, and sees all before the start.
   */
  LivePuzzle puzzle(String name, boolean isHost) {
    if (!isHost && !course.round().hasStarted(Instant.now())) {
      throw new NotStarted();
    }
    if (!course.puzzleNames().contains(name) || (!isHost && course.isDraft(name))) {
      throw new NotFoundResponse("This course has no puzzle called " + name + ".");
    }
    return load(name);
  }

  /** Every published puzzle that can be read; none until the round starts. */
  List<LivePuzzle> published() {
    return course.round().hasStarted(Instant.now())
        ? readable(course.publishedNames(), fault -> {})
        : List.of();
  }

  List<PuzzleView> views() {
    List<LivePuzzle> published = published();
    // Rankings that start together share one wait.
    published.forEach(LivePuzzle::look);
    return published.stream().map(LivePuzzle::view).toList();
  }

  @Override
  public void close() {
    puzzles.values().forEach(LivePuzzle::close);
  }

  /** The refusal of a puzzle that is asked for too early. */
  static final class NotStarted extends ForbiddenResponse {
    private static final long serialVersionUID = 1L;

    NotStarted() {
      super("The round has not started yet.");
    }
  }

  private List<LivePuzzle> readable(List<String> names, Consumer<String> faults) {
    List<LivePuzzle> readable = new ArrayList<>();
    for (String name : names) {
      try {
        readable.add(load(name));
      } catch (BadInputException broken) {
        faults.accept(name + ": " + broken.getMessage());
      }
    }
    return readable;
  }

  private LivePuzzle load(String name) {
    return puzzles.computeIfAbsent(
        name, absent -> new LivePuzzle(workspace, course, name, log, rankers));
  }
}
