package dev.birdie.sandbox;

import com.sun.jna.Native;
import java.io.IOException;
import java.util.Arrays;

/**
 * The child's filter that turns each {@link MetadataCall} over to the {@link MetadataBroker}.
 *
 * <p>It is written out in BPF, since libseccomp 2.4 cannot ask for a listener. It lets all other
 * calls pass, and leaves other architectures to the {@link SyscallFilter}: of two filters' answers,
 * the kernel takes the stricter.
 */
final class MetadataFilter {
  private static final long SET_MODE_FILTER = 1;
  private static final long NEW_LISTENER = 1 << 3;

  /** Since Linux 5.19: a signal cannot make the child leave a call that is being answered. */
  private static final long WAIT_KILLABLE_RECV = 1 << 5;

  private static final long LOAD_CALL_NUMBER = 0x20;
  private static final long JUMP_IF_EQUAL = 0x15;
  private static final long RETURN = 0x06;
  private static final long USER_NOTIF = 0x7fc0_0000L;
  private static final int EBUSY = 16;

  private MetadataFilter() {}

  /** Binds only this thread. Loading the {@link SyscallFilter} then spreads both to all threads. */
  static void load(Libseccomp libseccomp) throws IOException {
    // This also loads the class. Until the listener is given, loading one would wait on its own
    // stat.
    Handover.requireInherited();
    long[] instructions = instructions(libseccomp);
    int seccomp = libseccomp.number("seccomp");
    try (Arena arena = new Arena()) {
      long program = arena.longs(instructions.length, arena.longs(instructions));
      int listener =
          Libc.call(
              "syscall", seccomp, SET_MODE_FILTER, NEW_LISTENER | WAIT_KILLABLE_RECV, program);
      if (listener < 0) {
        listener = Libc.call("syscall", seccomp, SET_MODE_FILTER, NEW_LISTENER, program);
      }
      if (listener < 0 && Native.getLastError() == EBUSY) {
        throw new IOException(
            "hiding files needs a seccomp listener, and the one that Linux allows is taken, as it"
                + " is by WSL's mirrored networking and by some container managers");
      }
      Handover.give(Libc.check("hiding files needs a seccomp listener", listener));
    }
  }

  /** Waits for a first answer, so that no entry runs where Birdie cannot give one. */
  static void awaitBroker() throws IOException {
    try (Arena arena = new Arena()) {
      if (Libc.call("access", arena.string("/"), 0) < 0) {
        throw new IOException(
            "hiding files needs Birdie to open this JVM's memory in /proc, which is refused, as it"
                + " is when kernel.yama.ptrace_scope is above 1");
      }
    }
  }

  /** Each is a {@code sock_filter}: a 16-bit code, two 8-bit jumps and a 32-bit operand. */
  private static long[] instructions(Libseccomp libseccomp) {
    long[] program = new long[2 * MetadataCall.values().length + 2];
    int next = 0;
    program[next++] = LOAD_CALL_NUMBER;
    for (MetadataCall call : MetadataCall.values()) {
      long number = libseccomp.number(call.syscall());
      if (number >= 0) {
        long elseSkipOne = 1 << 24;
        program[next++] = number << Integer.SIZE | elseSkipOne | JUMP_IF_EQUAL;
        program[next++] = USER_NOTIF << Integer.SIZE | RETURN;
      }
    }
    program[next++] = Libseccomp.ALLOW << Integer.SIZE | RETURN;
    return Arrays.copyOf(program, next);
  }
}
