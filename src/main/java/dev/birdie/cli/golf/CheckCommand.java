package dev.birdie.cli.golf;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.rank.CourseBest;
import dev.birdie.report.FailureText;
import dev.birdie.report.JsonObject;
import dev.birdie.report.ScorecardJson;
import dev.birdie.report.ScorecardText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@CommandLine.Command(
    customSynopsis = {
      "birdie check [OPTIONS] <puzzle> <file>",
      "   or: birdie check [OPTIONS] --tests=PATH <file>"
    })
final class CheckCommand implements Command {
  @Mixin private PuzzleOperands operands = new PuzzleOperands();

  @Option(names = "--cases", description = "List each case with its time and memory.")
  private boolean listsCases;

  @Option(
      names = "--thorough",
      description = "Give submit's verdict: also run the puzzle's proving set.")
  private boolean isThorough;

  @Mixin private SamplingOptions sampling = new SamplingOptions();
  @Mixin private EntryOptions declared = new EntryOptions();

  @Override
  public Exit run(Context context) throws IOException {
    Path file = operands.file(context);
    Judge judge = operands.judge(context);
    Entry entry = declared.read(file, context);
    Sampling chosen = sampling.of(judge, entry);
    Scorecard card = judge.judge(entry, isThorough ? chosen.thorough() : chosen);
    context.print(
        () ->
            ScorecardJson.of(card)
                .putAll(
                    ScorecardText.judgeMessage(card, listsCases)
                        .map(said -> JsonObject.of("judgeMessage", said))),
        () -> text(context, card));
    return Exit.okIf(card.passes());
  }

  private String text(Context context, Scorecard card) {
    Optional<CourseBest> best =
        operands.name().flatMap(name -> CourseBest.of(context.cache(), context.course(), name));
    return (listsCases ? ScorecardText.cases(card) + "\n" : "")
        + ScorecardText.of(card, best, context.style())
        + ScorecardText.judgeMessage(card, listsCases)
            .map(said -> FailureText.input("judge message", said, context.style()))
            .orElse("")
        + Replay.line(context, operands.words(), declared, card);
  }
}
