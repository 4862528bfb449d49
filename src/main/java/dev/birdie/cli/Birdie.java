package dev.birdie.cli;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.birdie.cli.context.Command;
import dev.birdie.cli.context.Command.Listing;
import dev.birdie.cli.context.Context;
import dev.birdie.cli.context.Exit;
import dev.birdie.cli.context.Options;
import dev.birdie.cli.context.Terminal;
import dev.birdie.cli.context.Workspaces;
import dev.birdie.cli.golf.GolfCommands;
import dev.birdie.cli.host.HostCommands;
import dev.birdie.cli.setter.SetterCommands;
import dev.birdie.engine.Environment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Parses the command line, runs the command, and turns any failure into a message. */
public final class Birdie {
  /** Every command, in the order of the help. */
  static final List<Listing> COMMANDS =
      ImmutableList.copyOf(
          Iterables.concat(
              GolfCommands.ALL,
              SetterCommands.ALL,
              HostCommands.ALL,
              List.of(
                  new Listing(
                      "completion",
                      "Print completions for bash and zsh.",
                      CompletionCommand::new))));

  private Birdie() {}

  public static void main(String[] arguments) {

    Environment environment = Environment.ofThisProcess();
    Exit exit;
    try (Workspaces workspaces = new Workspaces(environment)) {
      if (judgesAnEntry(List.of(arguments))) {
        workspaces.startAhead();
      }
      exit = run(Terminal.ofThisProcess(environment), environment, workspaces, arguments);
    }
    System.exit(exit.ordinal());
  }

  private static boolean judgesAnEntry(List<String> words) {
    boolean remote = words.stream().anyMatch(word -> word.startsWith("--server"));
    return words.size() > 2 && !remote && (words.contains("check") || words.contains("submit"));
  }

  static Exit run(
      Terminal terminal, Environment environment, Workspaces workspaces, String... arguments) {
    List<String> words = List.of(arguments);

    Options options = new Options();
    Context context = new Context(terminal, environment, options, workspaces);
    try {
      ParseResult parsed =
          parser(options, listings(words), words::contains)
              .registerConverter(Path.class, context::path)
              .parseArgs(arguments);
      ParseResult chosen = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
      if (parsed.isVersionHelpRequested()) {
        terminal.out().println("Birdie " + Birdie.class.getPackage().getImplementationVersion());
        return Exit.OK;
      }
      boolean askedForHelp = parsed.isUsageHelpRequested() || chosen.isUsageHelpRequested();
      if (!askedForHelp && chosen.commandSpec().userObject() instanceof Command command) {
        return command.run(context);
      }
      String usage = chosen.commandSpec().commandLine().getUsageMessage(Ansi.OFF);
      (askedForHelp ? terminal.out() : terminal.err()).print(usage);
      return askedForHelp ? Exit.OK : Exit.BAD_INPUT;
    } catch (IOException | RuntimeException | Error e) {
      if (environment.variables().containsKey("BIRDIE_DEBUG")) {
        e.printStackTrace(terminal.err());
      }
      return new ErrorReport(terminal, environment, words.contains("--json")).report(e);
    }
  }

  /**
   * A parser that knows these commands' names, and the options of those that are {@code wanted}.
   */
  static CommandLine parser(Options options, List<Listing> listings, Predicate<String> wanted) {
    CommandSpec root = CommandSpec.forAnnotatedObject(options).name("birdie");
    root.usageMessage()
        .description("Judges golfed Java: how short it is, whether it is right, and how fast.")
        .footer(
            "%nExit codes: 0 all is well, 1 the entry fails, 2 wrong usage or a broken course,"
                + " 3 Birdie itself failed.");
    for (Listing listing : listings) {
      CommandSpec command =
          wanted.test(listing.name())
              ? CommandSpec.forAnnotatedObjectLenient(listing.maker().get())
              : CommandSpec.create();
      command.usageMessage().description(listing.summary()).sortOptions(false);
      root.addSubcommand(listing.name(), command);
    }
    return new CommandLine(root).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
  }

  /** A command that comes first needs no other, and picocli takes time over each. */
  private static List<Listing> listings(List<String> words) {
    List<Listing> first =
        COMMANDS.stream().filter(listing -> words.indexOf(listing.name()) == 0).toList();
    return first.isEmpty() ? COMMANDS : first;
  }
}
