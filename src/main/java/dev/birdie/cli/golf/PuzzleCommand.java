package dev.birdie.cli.golf;

import dev.birdie.cli.context.Command;
import picocli.CommandLine.Parameters;

/** A command whose first operand is a puzzle. */
abstract class PuzzleCommand implements Command {
  @Parameters(index = "0", description = "The puzzle.")
  String puzzle = "";
}
