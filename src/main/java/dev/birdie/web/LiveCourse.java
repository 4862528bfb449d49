package dev.birdie.web;

import dev.birdie.course.Course;
import dev.birdie.course.TestCase;
import dev.birdie.job.Deadline;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.source.BadInputException;
import dev.birdie.web.page.PuzzleView;
import dev.birdie.workspace.Workspace;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.NotFoundResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/** The puzzles that are being served, which come and go with their folders. */
final class LiveCourse implements AutoCloseable {
  private static final Duration FIRST_RANKING = Duration.ofSeconds(20);

  /** Anything will do that takes a worker through javac and a few runs. */
  private static final List<String> WARM_UPS =
      List.of("s->(\"\"+s).split(\"a+\").length", "interface A{static void main(String[]a){}}");

  private final Workspace workspace;
  private final Course course;
  private final HostLog log;
  private final FairQueue queue;
  private final Map<String, LivePuzzle> puzzles = new ConcurrentHashMap<>();

  /** Each ranking uses every core; the second is so that one slow puzzle holds up no other. */
  private final Semaphore rankers = new Semaphore(2, true);

  LiveCourse(Workspace workspace, Course course, HostLog log, FairQueue queue) {
    this.queue = queue;
    this.workspace = workspace;
    this.course = course;
    this.log = log;
  }

  /** Starts the workers and ranks the stored entries; throws if the course is broken. */
  void warmUp() {
    Deadline deadline = Deadline.after(FIRST_RANKING);
    course.round();
    for (String name : course.puzzleNames()) {
      LivePuzzle puzzle = load(name);
      // A warm-up fails, and so is tried under every type on the first case.
      if (deadline.hasTime()
          && puzzle.judge().puzzle().answered().stream().noneMatch(TestCase::isLarge)) {
        Judge judge = puzzle.judge();
        WARM_UPS.parallelStream().forEach(source -> judge.examine(Entry.of(source)));
      }
      puzzle.look();
    }
    puzzles.values().forEach(puzzle -> puzzle.awaitRanking(deadline));
  }

  Course course() {
    return course;
  }

  /** The puzzle in the request's path; answers 403 until the round starts, or 404. */
  LivePuzzle puzzle(Context request) {
    String name = request.pathParam("puzzle");
    if (!course.round().hasStarted(Instant.now())) {
      throw new ForbiddenResponse("The round has not started yet.");
    }
    if (!course.puzzleNames().contains(name)) {
      throw new NotFoundResponse("This course has no puzzle called " + name + ".");
    }
    return load(name);
  }

  /** Every puzzle that can be read; none until the round starts. */
  List<PuzzleView> views() {
    List<LivePuzzle> readable = new ArrayList<>();
    if (course.round().hasStarted(Instant.now())) {
      for (String name : course.puzzleNames()) {
        try {
          readable.add(load(name));
        } catch (BadInputException broken) {
          log.fault(broken);
        }
      }
    }
    // Rankings that start together share one wait.
    readable.forEach(LivePuzzle::look);
    return readable.stream().map(LivePuzzle::view).toList();
  }

  @Override
  public void close() {
    puzzles.values().forEach(LivePuzzle::close);
  }

  private LivePuzzle load(String name) {
    return puzzles.computeIfAbsent(
        name, absent -> new LivePuzzle(workspace, course, name, log, rankers));
  }
}
