package dev.birdie.sandbox;

import java.io.IOException;

/** The limits that the kernel itself holds a child to. */
final class ResourceLimits {
  static final int THIS_PROCESS = 0;

  private static final int RLIMIT_FSIZE = 1;
  static final int RLIMIT_STACK = 3;
  private static final int RLIMIT_CORE = 4;
  private static final int RLIMIT_NOFILE = 7;
  private static final int RLIMIT_AS = 9;
  private static final int RLIMIT_SIGPENDING = 11;

  /** Too small for a core file, and the one value that also stops a dump through a pipe. */
  private static final long NO_CORE = 1;

  private static final long MAX_OPEN_FILES = 1024;
  private static final long MAX_QUEUED_SIGNALS = 1024;

  /** Beyond the heap. Each thread reserves its whole stack, so a tight limit would cap threads. */
  private static final long MAX_ADDRESS_SPACE = 128L << 30;

  private ResourceLimits() {}

  static void impose(int pid, long maxFileBytes, long heapBytes) throws IOException {
    lower(pid, RLIMIT_FSIZE, maxFileBytes);
    lower(pid, RLIMIT_CORE, NO_CORE);
    lower(pid, RLIMIT_NOFILE, MAX_OPEN_FILES);
    lower(pid, RLIMIT_SIGPENDING, MAX_QUEUED_SIGNALS);
    lower(pid, RLIMIT_AS, heapBytes + MAX_ADDRESS_SPACE);
  }

  /** It takes effect at the next exec. */
  static void setStack(int pid, long bytes) throws IOException {
    lower(pid, RLIMIT_STACK, bytes);
  }

  private static void lower(int pid, int resource, long limit) throws IOException {
    try (Arena arena = new Arena()) {
      long inherited = arena.longs(0, 0);
      Libc.require("prlimit", pid, resource, 0, inherited);
      long hard = Arena.longAt(inherited, 1);
      long lowest = Long.compareUnsigned(hard, limit) < 0 ? hard : limit;
      Libc.require("prlimit", pid, resource, arena.longs(lowest, lowest), 0);
    }
  }
}
