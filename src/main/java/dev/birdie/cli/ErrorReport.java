package dev.birdie.cli;

import dev.birdie.cli.context.Exit;
import dev.birdie.cli.context.Terminal;
import dev.birdie.engine.EngineException;
import dev.birdie.engine.Environment;
import dev.birdie.report.Json;
import dev.birdie.report.Visible;
import dev.birdie.source.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what stopped a command into one message and an exit code. */
record ErrorReport(Terminal terminal, Environment environment, boolean json) {
  Exit report(Throwable failure) {
    if (failure instanceof CancellationException) {
      return Exit.OWN_FAULT;
    }
    if (failure instanceof BadInputException) {
      return say(String.valueOf(failure.getMessage()), Exit.BAD_INPUT);
    }
    if (failure instanceof ParameterException misuse) {
      return say(describe(misuse), Exit.BAD_INPUT);
    }
    String cause = failure instanceof EngineException ? failure.getMessage() : failure.toString();
    return say(
        "Birdie itself failed: "
            + cause
            + "\nRun `birdie doctor` to check this machine, or set BIRDIE_DEBUG=1 for details.",
        Exit.OWN_FAULT);
  }

  private static String describe(ParameterException misuse) {
    List<String> near =
        misuse instanceof UnmatchedArgumentException unmatched
            ? unmatched.getSuggestions()
            : List.of();
    String guess = near.isEmpty() ? "" : "\nDid you mean " + near.get(0) + "?";
    String command = misuse.getCommandLine().getCommandSpec().qualifiedName();
    return misuse.getMessage() + guess + "\nSee `" + command + " --help`.";
  }

  private Exit say(String text, Exit exit) {
    String message = environment.asTyped(text);
    terminal.status("");
    terminal.err().println("birdie: " + Visible.block(message));
    if (json) {
      terminal.out().println(Json.write(Map.of("error", message)));
    }
    return exit;
  }
}
