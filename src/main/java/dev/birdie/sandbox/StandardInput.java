package dev.birdie.sandbox;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.OutputStream;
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

  /** The pipe stays if it is to, and in a child that was started without the {@link #option}. */
  public static void settle(boolean swaps) throws IOException {
    String file = System.clearProperty(PROPERTY);
    if (file != null && swaps) {
      try (Arena arena = new Arena()) {
        int descriptor = Libc.require("open", arena.string(file), 0);
        Libc.require("dup2", descriptor, 0);
        Libc.close(descriptor);
      }
      System.setIn(new BufferedInputStream(new RememberingStream()));
    }
  }

  /**
   * On some JDKs, asking what is left is a call that Birdie must answer for the kernel. A buffer
   * asks each time that it is asked itself, which a golfer's loop may do for every byte.
   */
  private static final class RememberingStream extends FileInputStream {
    private int left = -1;

    RememberingStream() {
      super(FileDescriptor.in);
    }

    @Override
    public int available() throws IOException {
      left = left < 0 ? super.available() : left;
      return left;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      left = -1;
      return super.read(bytes, offset, length);
    }

    @Override
    public long skip(long count) throws IOException {
      left = -1;
      return super.skip(count);
    }

    @Override
    public long transferTo(OutputStream out) throws IOException {
      left = -1;
      return super.transferTo(out);
    }
  }
}
