package dev.birdie.sandbox;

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
  private static final long LOAD_CALL_NUMBER = 0x20;
  private static final long JUMP_IF_EQUAL = 0x15;
  private static final long RETURN = 0x06;

  private MetadataFilter() {}

  /** Binds only this thread. Loading the {@link SyscallFilter} then spreads both to all threads. */
  static void load(Libseccomp libseccomp) throws IOException {
    // This also loads the class. Until the listener is given, loading one would wait on its own
    // stat.
    Handover.requireInherited();
    Handover.give(new FilterProgram(instructions(libseccomp)).loadWithListener("hiding files"));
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

  private static long[] instructions(Libseccomp libseccomp) {
    long[] program = new long[2 * MetadataCall.values().length + 2];
    int next = 0;
    program[next++] = LOAD_CALL_NUMBER;
    for (MetadataCall call : MetadataCall.values()) {
      long number = libseccomp.number(call.syscall());
      if (number >= 0) {
        long elseSkipOne = 1 << 24;
        program[next++] = number << Integer.SIZE | elseSkipOne | JUMP_IF_EQUAL;
        program[next++] = Libseccomp.NOTIFY << Integer.SIZE | RETURN;
      }
    }
    program[next++] = Libseccomp.ALLOW << Integer.SIZE | RETURN;
    return Arrays.copyOf(program, next);
  }
}
