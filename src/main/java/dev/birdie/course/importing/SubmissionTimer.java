package dev.birdie.course.importing;

import dev.birdie.course.Puzzle;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** Times a puzzle's submissions, which takes a judge, and so is done from above. */
public interface SubmissionTimer {
  /**
   * The CPU time on each stored case that ended within the limit, by its path.
   *
   * @param program a Java entry, or the puzzle's reference
   */
  Map<String, Duration> time(Puzzle puzzle, Path program);
}
