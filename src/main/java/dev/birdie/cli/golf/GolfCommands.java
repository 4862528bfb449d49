package dev.birdie.cli.golf;

import dev.birdie.cli.context.Command.Listing;
import java.util.List;

/** This package's commands, in the order of the help. */
public final class GolfCommands {
  public static final List<Listing> ALL =
      List.of(
          new Listing("check", "Judge an entry.", CheckCommand::new),
          new Listing("run", "Run an entry on the input on stdin.", RunCommand::new),
          new Listing("watch", "Judge an entry on every save.", WatchCommand::new),
          new Listing("submit", "Judge an entry, and store it if it passes.", SubmitCommand::new),
          new Listing("hunt", "Search for an input that an entry gets wrong.", HuntCommand::new),
          new Listing("strength", "Find the faults that the cases miss.", StrengthCommand::new),
          new Listing("trim", "Make a passing entry shorter.", TrimCommand::new),
          new Listing("formula", "Find the shortest lambda for a table.", FormulaCommand::new),
          new Listing("bench", "Time entries against the reference.", BenchCommand::new),
          new Listing("rank", "Show a puzzle's leaderboard, or the overall one.", RankCommand::new),
          new Listing("list", "List the puzzles.", ListCommand::new),
          new Listing("show", "Show a puzzle's statement, or an entry.", ShowCommand::new),
          new Listing("solve", "Answer the input on stdin.", OracleCommand.Solve::new),
          new Listing("explain", "Explain the answer to stdin.", OracleCommand.Explain::new),
          new Listing("post", "Print an entry as a Stack Exchange answer.", PostCommand::new));

  private GolfCommands() {}
}
