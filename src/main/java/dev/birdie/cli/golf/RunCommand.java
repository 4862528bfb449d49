package dev.birdie.cli.golf;

import com.google.common.collect.Iterables;
import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.Puzzle;
import dev.birdie.course.loose.TestSet;
import dev.birdie.course.paste.PastedInputs;
import dev.birdie.course.paste.TypedInput;
import dev.birdie.engine.Engine;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Guess;
import dev.birdie.judge.Judge;
import dev.birdie.judge.OwnInput;
import dev.birdie.judge.Scorecard;
import dev.birdie.judge.Trial;
import dev.birdie.report.TrialReport;
import dev.birdie.shape.Shape;
import dev.birdie.shape.Value;
import dev.birdie.source.Form;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
    return operands.isFileAlone() ? alone(context, file, entry) : judged(context, file, entry);
  }

  private Exit alone(Context context, Path file, Entry entry) throws IOException {
    for (String word : operands.options().words()) {
      if (!word.matches("--(time-limit|rules)=.*")) {
        throw new UsageException(
            word + " goes with --tests or --reference. Add one, or leave it out.");
      }
    }
    return guessed(context, file, entry, OracleCommand.typed(context));
  }

  /** Runs it with no case to show its convention. */
  private Exit guessed(Context context, Path file, Entry entry, byte[] bytes) {
    String typed = OracleCommand.stored(bytes);
    Engine engine = context.workspace().engine();
    Function<List<Value>, Puzzle> calling =
        values -> {
          PastedInputs call = PastedInputs.of(List.of(values));
          return puzzleOf(file, call.texts().get(0), call.shape());
        };
    List<Puzzle> puzzles = new ArrayList<>();
    if (typed.isEmpty()) {
      puzzles.add(puzzleOf(file, "", Shape.NONE));
    }
    for (TypedInput reading : TypedInput.readings(typed)) {
      Optional<Guess> guess = Guess.of(engine, calling.apply(reading.values()), entry);
      puzzles.add(
          calling.apply(reading.values(i -> guess.isPresent() && guess.get().takesString(i))));
      if (guess.isPresent()) {
        break;
      }
    }
    puzzles.add(puzzleOf(file, typed, Shape.TEXT));
    for (Puzzle puzzle : puzzles) {
      Optional<Guess> guess = Guess.of(engine, puzzle, entry);
      if (guess.isPresent()) {
        guess.get().choice().ifPresent(context::remark);
        return report(context, guess.get().run(bytes));
      }
    }
    // A program has only the last reading, and a function's errors are clearest under the first.
    Scorecard card = new Judge(engine, puzzles.get(0)).examine(entry);
    return context.reportFailure(
        card.form().orElse(null) == Form.PROGRAM
            ? new Judge(engine, Iterables.getLast(puzzles)).examine(entry)
            : card);
  }

  private Puzzle puzzleOf(Path file, String input, Shape shape) {
    return operands.options().with(TestSet.ofInput(file, input, shape)).puzzle();
  }

  private Exit judged(Context context, Path file, Entry entry) throws IOException {
    Judge judge = operands.judge(context);
    Puzzle puzzle = judge.puzzle();
    byte[] typed = OracleCommand.typed(context);
    OwnInput input = OwnInput.of(judge, OracleCommand.stored(typed), true);
    input.remark().ifPresent(context::remark);
    if (!puzzle.isLoose() || !puzzle.answered().isEmpty()) {
      return tried(context, judge, entry, input);
    }
    if (input.known().isEmpty()) {
      return guessed(context, file, entry, typed);
    }
    Puzzle ofOneCase =
        operands
            .options()
            .with(TestSet.ofAnswered(file, input.text(), input.known().get().expectedText()))
            .puzzle();
    return tried(context, new Judge(context.workspace().engine(), ofOneCase), entry, input);
  }

  private static Exit tried(Context context, Judge judge, Entry entry, OwnInput input) {
    Scorecard card = input.examine(judge, entry);
    if (card.entry().isEmpty()) {
      return context.reportFailure(card);
    }
    return report(
        context,
        Trial.of(
            context.workspace().engine(), judge, card.entry().get(), input.text(), input.known()));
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
