package dev.birdie.sandbox;

import com.sun.jna.Native;
import java.io.IOException;
import java.util.OptionalInt;

/**
 * A socket pair over which a child passes Birdie one descriptor. Containers forbid {@code
 * pidfd_getfd}, with which Birdie could take it.
 */
record Handover(int parentEnd, int childEnd) {
  /** Where the child finds its end. */
  static final int INHERITED = 3;

  private static final long F_GETFD = 1;
  private static final long AF_UNIX = 1;
  private static final long SOCK_STREAM = 1;
  private static final int SOL_SOCKET = 1;
  private static final int SCM_RIGHTS = 1;
  private static final long MSG_CMSG_CLOEXEC = 0x4000_0000;

  /** A {@code cmsghdr} and one descriptor, which is its fifth {@code int}. */
  private static final int CONTROL_BYTES = 20;

  private static final int CONTROL_DESCRIPTOR = 4;

  static Handover open() throws IOException {
    try (Arena arena = new Arena()) {
      long ends = arena.ints(0, 0);
      Libc.require("socketpair", AF_UNIX, SOCK_STREAM | Libc.O_CLOEXEC, 0, ends);
      return new Handover(Arena.intAt(ends, 0), Arena.intAt(ends, 1));
    }
  }

  /** In the child: checks that its end is there. */
  static void requireInherited() throws IOException {
    Libc.require("fcntl", INHERITED, F_GETFD);
  }

  /** In the child: sends the descriptor, and keeps neither it nor the socket. */
  static void give(int descriptor) throws IOException {
    try (Arena arena = new Arena()) {
      Libc.require("sendmsg", INHERITED, message(arena, control(arena, descriptor)), 0);
    } finally {
      Libc.close(descriptor);
      Libc.close(INHERITED);
    }
  }

  /** In Birdie: waits for the descriptor; empty if the child ends first. */
  OptionalInt take() throws IOException {
    try (Arena arena = new Arena()) {
      long control = control(arena, -1);
      int received;
      do {
        received = Libc.call("recvmsg", parentEnd, message(arena, control), MSG_CMSG_CLOEXEC);
      } while (received < 0 && Native.getLastError() == Libc.EINTR);
      Libc.check("recvmsg", received);
      int descriptor = Arena.intAt(control, CONTROL_DESCRIPTOR);
      return descriptor < 0 ? OptionalInt.empty() : OptionalInt.of(descriptor);
    }
  }

  private static long control(Arena arena, int descriptor) {
    return arena.ints(CONTROL_BYTES, 0, SOL_SOCKET, SCM_RIGHTS, descriptor, 0);
  }

  /** A {@code msghdr} with one byte of data, without which nothing would be sent. */
  private static long message(Arena arena, long control) {
    return arena.longs(0, 0, arena.longs(arena.longs(0), 1), 1, control, CONTROL_BYTES, 0);
  }
}
