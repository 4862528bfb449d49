package dev.birdie.sandbox;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Makes a confined child's stdin a file, as after {@code java Main < input}. The child starts ahead
 * of its input, so it starts with a pipe, and swaps that for the file when it is told to.
 */
public final class StandardInput {
  private static final String PROPERTY = "birdie.sandbox.stdin";

  private StandardInput() {}

  /** The file, in a folder that the child may read. */
  public static Path fileIn(Scratch inbox) {
    return inbox.path().resolve("stdin");
  }

  public static String option(Scratch inbox) {
    return "-D" + PROPERTY + "=" + fileIn(inbox);
  }

  /** Does nothing in a child that was started without the {@link #option}. */
  public static void swapForTheFile() throws IOException {
    String file = System.clearProperty(PROPERTY);
    if (file != null) {
      try (Arena arena = new Arena()) {
        int descriptor = Libc.require("open", arena.string(file), 0);
        Libc.require("dup2", descriptor, 0);
        Libc.close(descriptor);
      }
    }
  }
}
