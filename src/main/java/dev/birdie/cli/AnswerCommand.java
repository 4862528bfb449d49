package dev.birdie.cli;

import dev.birdie.files.TextFile;
import dev.birdie.judge.Judge;
import dev.birdie.report.Amounts;
import dev.birdie.report.Json;
import dev.birdie.source.BrokenCourseException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
        Optional<String> problem = judge.inputs().problem(input);
        if (problem.isPresent()) {
          throw new BrokenCourseException(
              file + " is not a valid input: " + problem.get() + "\nFix it, or delete it.");
        }
        judge.puzzle().answer(file, judge.oracle().solve(input.getBytes(StandardCharsets.UTF_8)));
        answered.add(root.relativize(file));
      }
    }
    context.print(
        () -> new Json().put("answered", answered),
        () -> "Wrote " + Amounts.count(answered.size(), "answer") + ".\n");
    return Exit.OK;
  }
}
