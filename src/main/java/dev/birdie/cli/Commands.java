package dev.birdie.cli;

import java.util.List;
import java.util.function.Supplier;

/** Every command, in the order of the help. */
final class Commands {
  /** A command is only made when it is run, since reading its annotations takes time. */
  record Listing(String name, String summary, Supplier<Command> maker) {}

  static final List<Listing> ALL =
      List.of(
          new Listing("check", "Judge an entry.", CheckCommand::new),
          new Listing("watch", "Judge an entry on every save.", WatchCommand::new),
          new Listing("submit", "Judge an entry, and store it if it passes.", SubmitCommand::new),
          new Listing("hunt", "Search for an input that an entry gets wrong.", HuntCommand::new),
          new Listing("rank", "Show a puzzle's leaderboard, or the overall one.", RankCommand::new),
          new Listing("regress", "Check the references and every entry.", RegressCommand::new),
          new Listing("bench", "Time entries against the reference.", BenchCommand::new),
          new Listing("list", "List the puzzles.", ListCommand::new),
          new Listing("show", "Show a puzzle's statement, or an entry.", ShowCommand::new),
          new Listing("solve", "Answer the input on stdin.", OracleCommand.Solve::new),
          new Listing("explain", "Explain the answer to stdin.", OracleCommand.Explain::new),
          new Listing("trim", "Make a passing entry shorter.", TrimCommand::new),
          new Listing("post", "Print an entry as a Stack Exchange answer.", PostCommand::new),
          new Listing("init", "Make a folder a course.", InitCommand::new),
          new Listing("new", "Add a working puzzle to edit.", NewCommand::new),
          new Listing("answer", "Write missing .ans files with the reference.", AnswerCommand::new),
          new Listing("import", "Add a puzzle from another judge's files.", ImportCommand::new),
          new Listing("serve", "Host the course as a web site.", ServeCommand::new),
          new Listing("token", "Print a new API token for a golfer.", TokenCommand::new),
          new Listing("site", "Write the puzzles and ranks as static pages.", SiteCommand::new),
          new Listing("doctor", "List the JDKs, and try each protection.", DoctorCommand::new),
          new Listing("completion", "Print completions for bash and zsh.", CompletionCommand::new));

  private Commands() {}
}
