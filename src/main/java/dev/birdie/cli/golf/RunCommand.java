package dev.birdie.cli.golf;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.TestCase;
import dev.birdie.course.loose.TestSet;
import dev.birdie.course.paste.PastedInputs;
import dev.birdie.engine.Engine;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Trial;
import dev.birdie.report.TrialReport;
import dev.birdie.shape.Shape;
import dev.birdie.source.Form;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;

final class RunCommand implements Command {
  @Mixin private PuzzleOperands operands = new PuzzleOperands();
  @Mixin private EntryOptions declared = new EntryOptions();

  @Override
  public Exit run(Context context) throws IOException {
    Path file = operands.isFileAlone() ? operands.fileAlone(context) : operands.file(context);
    if (file.toString().equals("-") || operands.readsStdin()) {
      throw new UsageException(
          "`birdie run` reads the input from stdin. Put the entry and the tests in files.");
    }
    Entry entry = declared.read(file, context);
    return operands.isFileAlone() ? alone(context, file, entry) : judged(context, entry);
  }

  private Exit alone(Context context, Path file, Entry entry) throws IOException {
    for (String word : operands.options().words()) {
      if (!word.matches("--(time-limit|rules)=.*")) {
        throw new UsageException(
            word + " goes with --tests or --reference. Add one, or leave it out.");
      }
    }
    String typed = OracleCommand.input(context);
    List<TestSet> readings = new ArrayList<>();
    if (typed.isEmpty()) {
      readings.add(TestSet.ofInput(file, "", Shape.NONE));
    }
    PastedInputs.arguments(typed)
        .map(arguments -> PastedInputs.of(List.of(arguments)))
        .ifPresent(call -> readings.add(TestSet.ofInput(file, call.texts().get(0), call.shape())));
    readings.add(TestSet.ofInput(file, typed, Shape.TEXT));
    Engine engine = context.workspace().engine();
    List<Puzzle> puzzles =
        Lists.transform(readings, each -> operands.options().with(each).puzzle());
    for (Puzzle puzzle : puzzles) {
      Optional<Trial> trial = Trial.guessing(engine, puzzle, entry);
      if (trial.isPresent()) {
        return report(context, trial.get());
      }
    }
    // A program has only the last reading, and a function's errors are clearest under the first.
    Scorecard card = new Judge(engine, puzzles.get(0)).examine(entry);
    return context.reportFailure(
        card.form().orElse(null) == Form.PROGRAM
            ? new Judge(engine, Iterables.getLast(puzzles)).examine(entry)
            : card);
  }

  private Exit judged(Context context, Entry entry) throws IOException {
    Judge judge = operands.judge(context);
    Puzzle puzzle = judge.puzzle();
    String typed = OracleCommand.input(context);
    Shape shape = puzzle.settings().shape();
    String input =
        PastedInputs.arguments(typed)
            .filter(arguments -> puzzle.isLoose() || shape.problem(typed).isPresent())
            .flatMap(arguments -> PastedInputs.under(shape, arguments))
            .orElse(typed);
    Optional<TestCase> known =
        puzzle.answered().stream()
            .filter(each -> !each.isSecret() && each.inputText().equals(input))
            .findFirst()
            .or(() -> answered(context, judge, input));
    Scorecard card = judge.examine(entry, Sampling.STORED_ONLY, known.stream().toList());
    if (card.entry().isEmpty()) {
      return context.reportFailure(card);
    }
    return report(
        context, Trial.of(context.workspace().engine(), judge, card.entry().get(), input, known));
  }

  private static Optional<TestCase> answered(Context context, Judge judge, String input) {
    Puzzle puzzle = judge.puzzle();
    // Bounds that were inferred from examples are no rule.
    Optional<String> problem = puzzle.isLoose() ? Optional.empty() : judge.whyInvalid(input);
    if (problem.isPresent() || !puzzle.has(Role.SOLVER)) {
      context.remark(
          "There is no verdict: "
              + problem
                  .map(why -> "the input is not valid: " + why)
                  .orElse("no case has this input, and there is no reference."));
      return Optional.empty();
    }
    return Optional.of(judge.answer(input));
  }

  private static Exit report(Context context, Trial trial) {
    TrialReport report = new TrialReport(trial);
    context.print(report::json, () -> context.exact(report.result()));
    if (!context.wantsJson()) {
      if (context.terminal().outIsTty()
          && !report.result().isEmpty()
          && !report.result().endsWith("\n")) {
        context.printEarly("\n");
      }
      report.remarks().forEach(context::remark);
    }
    return Exit.okIf(trial.card().map(Scorecard::passes).orElse(trial.endsWell()));
  }
}
