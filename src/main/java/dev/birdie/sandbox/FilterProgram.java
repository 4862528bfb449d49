package dev.birdie.sandbox;

import com.sun.jna.Native;
import java.io.IOException;

/**
 * A seccomp filter as the kernel takes it.
 *
 * @param instructions each a {@code sock_filter}: a 16-bit code, two 8-bit jumps and a 32-bit
 *     operand
 */
record FilterProgram(long[] instructions) {
  private static final long SYS_SECCOMP = Libc.IS_X86 ? 317 : 277;
  private static final long SET_MODE_FILTER = 1;
  private static final long NEW_LISTENER = 1 << 3;

  /** Since Linux 5.19: a signal cannot make the child leave a call that is being answered. */
  private static final long WAIT_KILLABLE_RECV = 1 << 5;

  private static final int EBUSY = 16;

  /** Binds this thread alone, and returns the descriptor for a {@link SeccompListener}. */
  int loadWithListener(String purpose) throws IOException {
    try (Arena arena = new Arena()) {
      long program = arena.longs(instructions.length, arena.longs(instructions));
      int listener =
          Libc.call(
              "syscall", SYS_SECCOMP, SET_MODE_FILTER, NEW_LISTENER | WAIT_KILLABLE_RECV, program);
      if (listener < 0) {
        listener = Libc.call("syscall", SYS_SECCOMP, SET_MODE_FILTER, NEW_LISTENER, program);
      }
      if (listener < 0 && Native.getLastError() == EBUSY) {
        throw new IOException(
            purpose
                + " needs a seccomp listener, and the one that Linux allows is taken, as it"
                + " is by WSL's mirrored networking and by some container managers");
      }
      return Libc.check(purpose + " needs a seccomp listener", listener);
    }
  }
}
