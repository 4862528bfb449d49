package dev.birdie.cli;

import dev.birdie.course.Puzzle;
import dev.birdie.judge.Entry;
import dev.birdie.rank.Leaderboard;
import dev.birdie.report.Json;
import dev.birdie.report.PuzzleReport;
import dev.birdie.report.Visible;
import dev.birdie.source.EntryText;
import dev.birdie.source.UsageException;
import dev.birdie.trim.Ungolfer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class ShowCommand implements Command {
  @Parameters(index = "0", description = "The puzzle.")
  private String puzzle = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "<golfer|file>",
      description = "Show this golfer's ranked entry, or this file, instead of the statement.")
  private @Nullable String whose;

  @Option(names = "--ungolf", description = "Lay the entry out for reading.")
  private boolean ungolf;

  @Override
  public Exit run(Context context) {
    Puzzle found = context.course().puzzle(puzzle);
    if (whose == null && ungolf) {
      throw new UsageException("--ungolf lays out an entry. Name a golfer or a file as well.");
    }
    if (whose == null) {
      context.print(() -> PuzzleReport.json(found), () -> PuzzleReport.text(found));
    } else {
      EntryText text = entry(context, found, whose).text();
      String source = ungolf ? Ungolfer.ungolf(text).stripTrailing() : text.text();
      context.print(() -> new Json().put("source", source), () -> Visible.block(source) + "\n");
    }
    return Exit.OK;
  }

  private static Entry entry(Context context, Puzzle puzzle, String whose) {
    if (Files.isRegularFile(Path.of(whose))) {
      return Entry.read(Path.of(whose));
    }
    return Leaderboard.of(context.ledger(context.judge(puzzle)).assess()).standings().stream()
        .filter(standing -> standing.golfer().name().equals(whose))
        .findFirst()
        .map(standing -> Entry.read(standing.entry().file()))
        .orElseThrow(
            () ->
                new UsageException(
                    whose
                        + " is neither a file nor a ranked golfer. See `birdie rank "
                        + puzzle.name()
                        + "`."));
  }
}
