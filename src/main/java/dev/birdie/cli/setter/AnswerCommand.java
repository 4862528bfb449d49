package dev.birdie.cli.setter;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.CaseWriter;
import dev.birdie.files.TextFile;
import dev.birdie.judge.Judge;
import dev.birdie.report.Amounts;
import dev.birdie.source.BrokenCourseException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

final class AnswerCommand implements Command {
  @Parameters(arity = "0..1", description = "Default: all.")
  private @Nullable String puzzle;

  @Override
  public Exit run(Context context) {
    Path root = context.writableCourse().root();
    List<Path> answered = new ArrayList<>();
    for (String name : context.puzzles(puzzle)) {
      Judge judge = context.judge(name);
      for (Path file : judge.puzzle().unanswered()) {
        String input = TextFile.text(file, TextFile.MAX_MIB);
        Optional<String> problem = judge.whyInvalid(input);
        if (problem.isPresent()) {
          throw new BrokenCourseException(
              file + " is not a valid input: " + problem.get() + "\nFix it, or delete it.");
        }
        CaseWriter.answer(file, judge.answer(input).expected());
        answered.add(root.relativize(file));
      }
    }
    context.print(
        () -> Map.of("answered", answered),
        () -> "Wrote " + Amounts.count(answered.size(), "answer") + ".\n");
    return Exit.OK;
  }
}
