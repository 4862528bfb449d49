package dev.birdie.sandbox;

import java.io.IOException;

/**
 * Has the kernel kill a child and its process group when this process ends, however it ends.
 *
 * <p>This process holds both ends of an unused pipe, and each end is set to send the child SIGKILL
 * in place of SIGIO. When the kernel closes one end, the other fires. The child holds no part of
 * this, so nothing that it does can undo it.
 */
record Lifeline(Pipe pipe) implements AutoCloseable {
  private static final long F_SETFL = 4;
  private static final long F_SETOWN = 8;
  private static final long F_SETSIG = 10;
  private static final long O_ASYNC = 0x2000;

  /** The child must not have been reaped yet, so that its id is still its own. */
  static Lifeline tiedTo(int pid) throws IOException {
    Pipe pipe = Pipe.open();
    try {
      for (int end : new int[] {pipe.readEnd(), pipe.writeEnd()}) {
        Libc.require("fcntl", end, F_SETOWN, -pid);
        Libc.require("fcntl", end, F_SETSIG, ChildProcess.SIGKILL);
        Libc.require("fcntl", end, F_SETFL, O_ASYNC);
      }
      return new Lifeline(pipe);
    } catch (IOException e) {
      pipe.close();
      throw e;
    }
  }

  @Override
  public void close() {
    pipe.close();
  }
}
