package dev.birdie.cli.setter;

import dev.birdie.cli.context.Context;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.importing.SubmissionTimer;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Verdict;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Times a package's submissions with a judge, which starts only if there are any to time. */
record JudgeTimer(Context context) implements SubmissionTimer {
  @Override
  public Map<String, Duration> time(Puzzle puzzle, Path program) {
    Judge judge = new Judge(context.workspace().engine(), puzzle);
    Scorecard card =
        context.await(
            progress ->
                program.equals(puzzle.fileOf(Role.SOLVER))
                    ? judge.examineReference()
                    : judge.onEveryCase(Entry.read(program)));
    Map<String, String> paths = new HashMap<>();
    puzzle.cases().forEach(each -> paths.put(each.label(), each.path()));
    Map<String, Duration> times = new HashMap<>();
    for (Scorecard.CaseScore run : card.cases()) {
      if (run.verdict() != Verdict.TIME_LIMIT) {
        times.put(paths.get(run.label()), Duration.ofNanos(run.cost().cpuNanos()));
      }
    }
    return times;
  }
}
