package dev.birdie.cli;

import java.io.IOException;

/** One command; picocli fills its annotated fields before it runs. */
interface Command {
  Exit run(Context context) throws IOException;
}
