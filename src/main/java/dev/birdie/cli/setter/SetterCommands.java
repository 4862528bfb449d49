package dev.birdie.cli.setter;

import dev.birdie.cli.context.Command.Listing;
import java.util.List;

/** This package's commands, in the order of the help. */
public final class SetterCommands {
  public static final List<Listing> ALL =
      List.of(
          new Listing("init", "Make a folder a course.", InitCommand::new),
          new Listing("new", "Add a working puzzle to edit.", NewCommand::new),
          new Listing("answer", "Write missing .ans files with the reference.", AnswerCommand::new),
          new Listing("import", "Add a puzzle from another judge's files.", ImportCommand::new),
          new Listing("export", "Write a puzzle as a Kattis package.", ExportCommand::new),
          new Listing("listen", "Add puzzles from Competitive Companion.", ListenCommand::new),
          new Listing("regress", "Check the references and every entry.", RegressCommand::new),
          new Listing("doctor", "List the JDKs, and try each protection.", DoctorCommand::new),
          new Listing("stop", "End the resident process.", StopCommand::new));

  private SetterCommands() {}
}
