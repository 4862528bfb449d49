package dev.birdie.cli.golf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.Role;
import dev.birdie.files.TextFile;
import dev.birdie.judge.Judge;
import dev.birdie.report.Visible;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** A question to a puzzle's reference about the input on stdin. */
abstract class OracleCommand extends PuzzleCommand {
  abstract void respond(Context context, Judge judge, String input);

  @Override
  public final Exit run(Context context) throws IOException {
    Judge judge = context.judge(puzzle);
    String input = input(context);
    Optional<String> problem = judge.whyInvalid(input);
    if (problem.isPresent()) {
      throw new UsageException(
          "The input is not valid: " + problem.get() + "\nSee `birdie show " + puzzle + "`.");
    }
    respond(context, judge, input);
    return Exit.OK;
  }

  /** All of stdin, as a case's input would be stored. */
  static String input(Context context) throws IOException {
    return stored(typed(context));
  }

  /** All of stdin, as it is. */
  static byte[] typed(Context context) throws IOException {
    context.terminal().status("Reading the input from stdin; Ctrl-D ends it. ");
    byte[] typed = context.terminal().in().readNBytes((TextFile.MAX_MIB << 20) + 1);
    context.terminal().status("");
    if (typed.length > TextFile.MAX_MIB << 20) {
      throw new UsageException("The input is over the limit of " + TextFile.MAX_MIB + " MiB.");
    }
    return typed;
  }

  static String stored(byte[] typed) {
    return UsageException.whileReading(
        () -> new String(TextFile.normalise(typed.clone(), "The input"), UTF_8));
  }

  static final class Solve extends OracleCommand {
    @Override
    void respond(Context context, Judge judge, String input) {
      if (judge.puzzle().has(Role.INTERACTOR)) {
        throw new UsageException(
            judge.puzzle().name()
                + " is interactive, so an input has no answer. `birdie run` shows an entry's transcript.");
      }
      String answer = judge.answer(input).expectedText();
      context.print(() -> Map.of("answer", answer.stripTrailing()), () -> context.exact(answer));
    }
  }

  static final class Explain extends OracleCommand {
    @Override
    void respond(Context context, Judge judge, String input) {
      String explanation = judge.explain(input).orElse(null);
      if (explanation == null) {
        throw new UsageException(
            judge.puzzle().name()
                + " has no Explainer.java. `birdie solve` gives the answer alone.");
      }
      context.print(() -> Map.of("explanation", explanation), () -> Visible.block(explanation));
    }
  }
}
