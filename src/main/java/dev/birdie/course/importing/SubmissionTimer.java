package dev.birdie.course.importing;

import dev.birdie.course.Puzzle;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Times a puzzle's submissions, which takes a judge, and so is done from above. */
public interface SubmissionTimer {
  /**
   * The CPU time on each stored case that ended within the limit.
   *
   * @param program a Java entry, or the puzzle's reference
   */
  List<Duration> time(Puzzle puzzle, Path program);
}
