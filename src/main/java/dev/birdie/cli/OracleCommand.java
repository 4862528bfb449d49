package dev.birdie.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.files.TextFile;
import dev.birdie.judge.Judge;
import dev.birdie.report.Json;
import dev.birdie.report.Visible;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Parameters;

/** A question to a puzzle's reference about the input on stdin. */
abstract class OracleCommand implements Command {
  @Parameters(description = "The puzzle.")
  private String puzzle = "";

  abstract void respond(Context context, Judge judge, byte[] input);

  @Override
  public final Exit run(Context context) throws IOException {
    Judge judge = context.judge(puzzle);
    byte[] typed = context.terminal().in().readNBytes((TextFile.MAX_MIB << 20) + 1);
    if (typed.length > TextFile.MAX_MIB << 20) {
      throw new UsageException("The input is over the limit of " + TextFile.MAX_MIB + " MiB.");
    }
    byte[] input = TextFile.normalise(typed, "The input");
    Optional<String> problem = judge.inputs().problem(new String(input, UTF_8));
    if (problem.isPresent()) {
      throw new UsageException(
          "The input is not valid: " + problem.get() + "\nSee `birdie show " + puzzle + "`.");
    }
    respond(context, judge, input);
    return Exit.OK;
  }

  static final class Solve extends OracleCommand {
    @Override
    void respond(Context context, Judge judge, byte[] input) {
      String answer = new String(judge.oracle().solve(input), UTF_8);
      context.print(
          () -> new Json().put("answer", answer.stripTrailing()), () -> context.exact(answer));
    }
  }

  static final class Explain extends OracleCommand {
    @Override
    void respond(Context context, Judge judge, byte[] input) {
      String explanation =
          judge
              .oracle()
              .explain(input)
              .orElseThrow(
                  () ->
                      new UsageException(
                          judge.puzzle().name()
                              + " has no Explainer.java. `birdie solve` gives the answer alone."));
      context.print(
          () -> new Json().put("explanation", explanation), () -> Visible.block(explanation));
    }
  }
}
