package dev.birdie.sandbox;

import java.io.IOException;

/** The two descriptors of a pipe, both closed on exec. */
record Pipe(int readEnd, int writeEnd) implements AutoCloseable {
  static Pipe open() throws IOException {
    try (Arena arena = new Arena()) {
      long ends = arena.ints(0, 0);
      Libc.require("pipe2", ends, Libc.O_CLOEXEC);
      return new Pipe(Arena.intAt(ends, 0), Arena.intAt(ends, 1));
    }
  }

  /** A name by which Java can open either end: it has no way to wrap a bare descriptor. */
  String fileName() {
    return "/proc/self/fd/" + readEnd;
  }

  @Override
  public void close() {
    Libc.close(readEnd);
    Libc.close(writeEnd);
  }
}
