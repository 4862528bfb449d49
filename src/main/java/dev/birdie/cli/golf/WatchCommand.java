package dev.birdie.cli.golf;

import static java.util.Objects.requireNonNullElse;

import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Judge;
import dev.birdie.judge.Scorecard;
import dev.birdie.report.Amounts;
import dev.birdie.report.FailureText;
import dev.birdie.report.ProofReport;
import dev.birdie.report.ScorecardJson;
import dev.birdie.report.ScorecardText;
import dev.birdie.report.Style;
import dev.birdie.watch.BestCopy;
import dev.birdie.watch.Watcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Mixin;

final class WatchCommand implements Command {
  @Mixin private PuzzleOperands operands = new PuzzleOperands();

  @Mixin private SamplingOptions sampling = new SamplingOptions();
  @Mixin private EntryOptions declared = new EntryOptions();

  @Override
  public Exit run(Context context) throws IOException {
    Path file = operands.file(context);
    Judge judge = operands.judge(context);
    Entry first = declared.read(file.toAbsolutePath(), context);
    judge.requireValid(first);
    BestCopy best = new BestCopy(file, judge, first.declarations());
    context.remark("Watching " + file + ". The shortest pass is kept in " + best.file() + ".");
    new Watcher(
            context.workspace(),
            file,
            text -> {
              Entry entry = new Entry(text, first.declarations());
              Judge current = operands.judge(context);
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
      int change = card.bytes() - lastBytes.orElse(card.bytes());
      lastBytes = OptionalInt.of(card.bytes());
      context.printEarly(
          text(
              card,
              change == 0 ? "" : "  " + (change > 0 ? "+" : "") + Amounts.count(change, "byte")));
      CompletableFuture<Optional<Scorecard>> thorough =
          best.offer(card).exceptionally(this::report);
      if (context.wantsJson()) {
        // A script counts on one line for each save.
        Scorecard last = thorough.join().orElse(card);
        context.print(
            () -> ScorecardJson.of(last).put("change", change).put("best", best.bytes()), () -> "");
      } else {
        thorough.thenAccept(
            verdict -> verdict.ifPresent(last -> context.printEarly(followUp(last))));
      }
    }

    private Optional<Scorecard> report(Throwable thrown) {
      if (!(thrown.getCause() instanceof CancellationException)) {
        context.remark(String.valueOf(requireNonNullElse(thrown.getCause(), thrown).getMessage()));
      }
      return Optional.empty();
    }

    private String followUp(Scorecard thorough) {
      String size = Amounts.count(thorough.bytes(), "byte");
      return thorough.passes()
          ? context
                  .style()
                  .faint(
                      "  kept "
                          + size
                          + " as the best; "
                          + ProofReport.text(thorough).orElseThrow())
              + "\n"
          : text(thorough, "  on the thorough check");
    }

    private String text(Scorecard card, String remark) {
      Style style = context.style();
      return ScorecardText.headline(card, style)
          + remark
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
