package dev.birdie.cli.golf;

import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.course.Puzzle;
import dev.birdie.course.entries.Golfer;
import dev.birdie.engine.Engine;
import dev.birdie.judge.Entry;
import dev.birdie.rank.Leaderboard.Standing;
import dev.birdie.report.PuzzleReport;
import dev.birdie.report.Visible;
import dev.birdie.source.EntryText;
import dev.birdie.source.UsageException;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

final class ShowCommand extends PuzzleCommand {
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
      PuzzleReport report = PuzzleReport.of(found);
      context.print(() -> report, report::text);
    } else {
      EntryText text = entry(context, whose).text();
      String source = ungolf ? laidOut(context.workspace().engine(), text, found) : text.text();
      context.print(() -> Map.of("source", source), () -> Visible.block(source) + "\n");
    }
    return Exit.OK;
  }

  private static String laidOut(Engine engine, EntryText text, Puzzle puzzle) {
    String advice = "It cannot be laid out; show it without --ungolf.";
    return engine.ungolf(text, puzzle.settings().limits(), advice);
  }

  private Entry entry(Context context, String name) {
    if (Files.isRegularFile(context.path(name))) {
      return Entry.read(context.path(name));
    }
    Optional<Standing> standing = context.leaderboard(puzzle).standingOf(new Golfer(name));
    if (standing.isEmpty()) {
      throw new UsageException(
          name + " is neither a file nor a ranked golfer. See `birdie rank " + puzzle + "`.");
    }
    return Entry.of(standing.get().entry());
  }
}
