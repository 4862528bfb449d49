package dev.birdie.course.ctd;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A script in the checktestdata language, which may be shared among threads. It is a stranger's,
 * and runs in this process, so its time, memory, nesting and numbers are all bounded.
 */
public final class Checktestdata {
  private final Consumer<ScriptRun> commands;
  private final int variables;
  private final int constants;

  private Checktestdata(ScriptTokens tokens) {
    ExpressionParser expressions = new ExpressionParser(tokens);
    commands = new CommandParser(tokens, expressions).script();
    variables = expressions.variables();
    constants = expressions.constants();
  }

  /** Throws a {@code BadInputException} that names the line and column of a mistake. */
  public static Checktestdata parse(String text) {
    return new Checktestdata(new ScriptTokens(text));
  }

  /**
   * Why the input is not valid, if it is not. As in the language's own tool, an input on which the
   * script cannot go on, say for a division by zero, is not valid. Passing a bound throws a {@code
   * BadInputException}, and an interrupt a {@code CancellationException}.
   */
  public Optional<String> problem(byte[] input, Duration limit) {
    ScriptRun run = new ScriptRun(input, limit, variables, constants);
    try {
      commands.accept(run);
      return Optional.empty();
    } catch (Rejection e) {
      return Optional.of(
          "%s: %s (line %d of the script)".formatted(run.data.place(), e.getMessage(), run.line()));
    }
  }
}
