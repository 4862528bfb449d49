package dev.birdie.cli.context;

import java.io.IOException;
import java.util.function.Supplier;

/** One command; picocli fills its annotated fields before it runs. */
public interface Command {
  Exit run(Context context) throws IOException;

  /** A command is only made when it is run, since reading its annotations takes time. */
  record Listing(String name, String summary, Supplier<Command> maker) {}
}
