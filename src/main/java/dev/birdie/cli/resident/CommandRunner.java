package dev.birdie.cli.resident;

import dev.birdie.cli.context.Exit;
import dev.birdie.cli.context.Terminal;
import dev.birdie.cli.context.Workspaces;
import dev.birdie.engine.Environment;

/** Runs one command line. */
public interface CommandRunner {
  Exit run(Terminal terminal, Environment environment, Workspaces workspaces, String... arguments);
}
