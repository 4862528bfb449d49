package dev.birdie.cli;

import dev.birdie.cli.Commands.Listing;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Parses the command line, runs the command, and turns any failure into a message. */
public final class Birdie {
  private Birdie() {}

  public static void main(String[] arguments) {
    tunePicocli();
    System.exit(run(Terminal.system(), arguments).ordinal());
  }

  /** Picocli would load java.sql, java.time and Groovy's closures for options that need none. */
  static void tunePicocli() {
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time|net)\\..*");
    System.setProperty("picocli.disable.closures", "true");
  }

  static Exit run(Terminal terminal, String... arguments) {
    List<String> words = List.of(arguments);
    Engines engines = new Engines();
    boolean remote = words.stream().anyMatch(word -> word.startsWith("--server"));
    if (words.size() > 2 && !remote && (words.contains("check") || words.contains("submit"))) {
      engines.startAhead();
    }
    Options options = new Options();
    Failures failures = new Failures(terminal, words.contains("--json"));
    try (Context context = new Context(terminal, options, engines)) {
      ParseResult parsed = parser(options, listings(words), words::contains).parseArgs(arguments);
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
      return failures.report(e);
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
        Commands.ALL.stream().filter(listing -> words.indexOf(listing.name()) == 0).toList();
    return first.isEmpty() ? Commands.ALL : first;
  }
}
