package dev.birdie.cli.golf;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.Puzzle;
import dev.birdie.course.settings.Rules;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Sampling;
import dev.birdie.judge.Scorecard;
import dev.birdie.rank.CourseBest;
import dev.birdie.report.ScorecardJson;
import dev.birdie.report.ScorecardText;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    customSynopsis = {
      "birdie check [OPTIONS] <puzzle> <file>",
      "   or: birdie check [OPTIONS] --tests=DIR <file>"
    })
final class CheckCommand implements Command {
  @Parameters(
      paramLabel = "<puzzle> <file>",
      hideParamSyntax = true,
      description = "The puzzle, and the entry's source file or - for stdin.")
  private List<String> operands = new ArrayList<>();

  @Option(
      names = "--tests",
      paramLabel = "DIR",
      description = "Use a plain folder of .in and .ans or .out files, not a puzzle.")
  private @Nullable Path tests;

  @Option(
      names = "--rules",
      paramLabel = "golf|contest",
      description = "The rules for --tests. Default: contest.")
  private @Nullable Rules rules;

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
    if (operands.size() != (tests == null ? 2 : 1) || (tests == null && rules != null)) {
      throw new UsageException(
          "Use `birdie check <puzzle> <file>`, or `birdie check --tests DIR [--rules golf]"
              + " <file>`.");
    }
    Judge judge =
        tests == null
            ? context.judge(operands.get(0))
            : new Judge(
                context.workspace().engine(),
                Puzzle.ofTests(tests, rules == null ? Rules.CONTEST : rules));
    Entry entry = declared.read(context.path(operands.get(operands.size() - 1)), context);
    Sampling chosen = sampling.of(judge, entry);
    Scorecard card = judge.judge(entry, isThorough ? chosen.thorough() : chosen);
    context.print(() -> ScorecardJson.of(card), () -> text(context, card));
    return Exit.okIf(card.passes());
  }

  private String text(Context context, Scorecard card) {
    List<String> subject = new ArrayList<>(operands);
    Optional<CourseBest> best = Optional.empty();
    if (tests == null) {
      best = CourseBest.of(context.cache(), context.course(), operands.get(0));
    } else {
      subject.add("--tests=" + tests);
      subject.add("--rules=" + (rules == null ? Rules.CONTEST : rules));
    }
    return (listsCases ? ScorecardText.cases(card) + "\n" : "")
        + ScorecardText.of(card, best, context.style())
        + Replay.line(context, subject, declared, card);
  }
}
