package dev.birdie.workspace;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.birdie.course.Course;
import dev.birdie.engine.Cache;
import dev.birdie.engine.Engine;
import dev.birdie.files.FileStamp;
import dev.birdie.job.Job;
import dev.birdie.job.Progress;
import dev.birdie.judge.Judge;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The one owner of an engine, of the puzzles that are in use, and of the jobs on them. */
public final class Workspace implements AutoCloseable {
  /** Two writes within one tick of the file system's clock can leave the same stamp. */
  private static final Duration CLOCK_TICK = Duration.ofMillis(10);

  private final Engine engine;
  private final Map<Path, Snapshot> puzzles = new ConcurrentHashMap<>();
  private final Set<Job<?>> jobs = ConcurrentHashMap.newKeySet();

  private record Snapshot(Map<Path, FileStamp> files, Judge judge) {}

  /** Closing the workspace closes the engine. */
  public Workspace(Engine engine) {
    this.engine = engine;
  }

  public Engine engine() {
    return engine;
  }

  /** The judge of a puzzle as its files are now: the same one, until any of them changes. */
  public Judge judge(Course course, String puzzle) {
    Map<Path, FileStamp> files = course.stampsOf(puzzle);
    return puzzles
        .compute(
            course.root().resolve(puzzle),
            (key, held) -> {
              if (held != null && held.files().equals(files)) {
                return held;
              }
              outwait(files.values());
              return new Snapshot(files, Judge.of(engine, course, puzzle));
            })
        .judge();
  }

  public void forgetPuzzles() {
    puzzles.clear();
  }

  /** What is cached about a judge's puzzle, for as long as that and the {@code context} last. */
  public <T> Cache.Section<T> cached(Class<T> type, Judge judge, String context) {
    String subject = judge.puzzle().directory().toUri().toString();
    return engine.cache().section(type, subject, judge.fingerprint() + context);
  }

  /** Starts work that is cancelled when the workspace closes, if not before. */
  public <T> Job<T> start(Function<Progress, T> work) {
    jobs.removeIf(Job::isOver);
    Job<T> job = Job.start(work);
    jobs.add(job);
    return job;
  }

  @Override
  public void close() {
    jobs.forEach(Job::cancel);
    engine.close();
  }

  /** Waits until any further change to these files would show in their stamps. */
  private static void outwait(Collection<FileStamp> files) {
    Instant now = Instant.now();
    Stream<Duration> ages =
        files.stream().map(file -> Duration.between(file.modified().toInstant(), now));
    if (ages.anyMatch(age -> age.abs().compareTo(CLOCK_TICK) < 0)) {
      Uninterruptibles.sleepUninterruptibly(CLOCK_TICK);
    }
  }
}
