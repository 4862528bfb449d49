package dev.birdie.cli.golf;

import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.report.Amounts;
import dev.birdie.report.FailureText;
import dev.birdie.report.ScorecardJson;
import dev.birdie.report.ScorecardText;
import dev.birdie.report.Style;
import dev.birdie.source.BadInputException;
import dev.birdie.watch.BestCopy;
import dev.birdie.watch.Watcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalInt;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

final class WatchCommand extends PuzzleCommand {
  @Parameters(index = "1", description = "The entry's source file.")
  private Path file = Path.of("");

  @Mixin private SamplingOptions sampling = new SamplingOptions();
  @Mixin private EntryOptions declared = new EntryOptions();

  @Override
  public Exit run(Context context) throws IOException {
    Judge judge = context.judge(puzzle);
    Entry first = declared.read(file.toAbsolutePath(), context);
    judge.requireValid(first);
    BestCopy best = new BestCopy(file, judge, first.declarations());
    context.remark("Watching " + file + ". The shortest pass is kept in " + best.file() + ".");
    new Watcher(
            context.workspace(),
            file,
            text -> {
              Entry entry = new Entry(text, first.declarations());
              Judge current = context.judge(puzzle);
              best.follow(current);
              return current.judge(entry, sampling.of(current, entry));
            },
            new Printer(context, best))
        .run();
    return Exit.OK;
  }

  private static final class Printer implements Watcher.Listener {
    private final Context context;
    private final BestCopy best;
    private OptionalInt lastBytes = OptionalInt.empty();

    Printer(Context context, BestCopy best) {
      this.context = context;
      this.best = best;
    }

    @Override
    public void judged(Scorecard card) {
      try {
        best.offer(card);
      } catch (BadInputException e) {
        context.remark(String.valueOf(e.getMessage()));
      }
      int change = card.bytes() - lastBytes.orElse(card.bytes());
      lastBytes = OptionalInt.of(card.bytes());
      context.print(
          () -> ScorecardJson.of(card).put("change", change).put("best", best.bytes()),
          () -> text(card, change, context.style()));
    }

    private String text(Scorecard card, int change, Style style) {
      return ScorecardText.headline(card, style)
          + (change == 0 ? "" : "  " + (change > 0 ? "+" : "") + Amounts.count(change, "byte"))
          + best.bytes().map(bytes -> style.faint("  best so far " + bytes)).orElse("")
          + "\n"
          + card.failure().map(why -> FailureText.of(why, card.text(), style) + "\n").orElse("");
    }

    @Override
    public void unreadable(String reason) {
      context.remark(reason);
    }
  }
}
