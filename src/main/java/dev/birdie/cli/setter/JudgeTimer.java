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
import java.util.List;

/** Times a package's submissions with a judge, which starts only if there are any to time. */
record JudgeTimer(Context context) implements SubmissionTimer {
  @Override
  public List<Duration> time(Puzzle puzzle, Path program) {
    Judge judge = new Judge(context.workspace().engine(), puzzle);
    Scorecard card =
        context.await(
            progress ->
                program.equals(puzzle.fileOf(Role.SOLVER))
                    ? judge.examineReference()
                    : judge.onEveryCase(Entry.read(program)));
    return card.cases().stream()
        .filter(run -> run.verdict() != Verdict.TIME_LIMIT)
        .map(run -> Duration.ofNanos(run.cost().cpuNanos()))
        .toList();
  }
}
