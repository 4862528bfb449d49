package dev.birdie.sandbox;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Birdie's end of a seccomp filter, where a child's calls wait for their results. */
final class SeccompListener implements AutoCloseable {
  private static final long FLAG_CONTINUE = 1;

  private static final int POLL_MILLIS = 1000;
  private static final long RECEIVE = 0xc050_2100L;
  private static final long SEND = 0xc018_2101L;
  private static final long ID_VALID = 0x4008_2102L;
  private static final long SET_FLAGS = 0x4008_2104L;
  private static final long SYNC_WAKE_UP = 1;
  private static final int POLLIN = 1;
  private static final int POLLHUP = 0x10;

  /** A {@code seccomp_notif}: id, thread, call number, instruction pointer and six arguments. */
  private static final int NOTICE_WORDS = 10;

  private static final int FIRST_ARGUMENT = 4;

  /** A system call in which a thread of the child waits. */
  static final class Notice {
    private final long[] words;

    private Notice(long[] words) {
      this.words = words;
    }

    int thread() {
      return (int) words[1];
    }

    int number() {
      return (int) words[2];
    }

    long argument(int index) {
      return words[FIRST_ARGUMENT + index];
    }

    private long id() {
      return words[0];
    }
  }

  private final int descriptor;
  private final Arena arena = new Arena();
  private final long buffer = arena.longs(new long[NOTICE_WORDS]);
  private final long poll;

  SeccompListener(int descriptor) {
    this.descriptor = descriptor;
    poll = arena.ints(descriptor, POLLIN);
    // Since Linux 6.6, the two threads can take turns on one CPU, which is several times quicker.
    Libc.call("ioctl", descriptor, SET_FLAGS, SYNC_WAKE_UP);
  }

  /** Waits for a call; empty once the child has ended, which a zombie can hide from the kernel. */
  Optional<Notice> next(BooleanSupplier isAlive) throws IOException {
    while (isAlive.getAsBoolean()) {
      // On older kernels, receiving alone would wait for ever after the child's end.
      if (succeeded("poll", Libc.call("poll", poll, 1, POLL_MILLIS))) {
        int events = Arena.intAt(poll, 1) >> Short.SIZE;
        if ((events & POLLHUP) != 0) {
          return Optional.empty();
        }
        new Pointer(buffer).clear(NOTICE_WORDS * Long.BYTES);
        if ((events & POLLIN) != 0
            && succeeded("seccomp receive", Libc.call("ioctl", descriptor, RECEIVE, buffer))) {
          return Optional.of(new Notice(new Pointer(buffer).getLongArray(0, NOTICE_WORDS)));
        }
      }
    }
    return Optional.empty();
  }

  boolean isWaiting(Notice notice) {
    new Pointer(buffer).setLong(0, notice.id());
    return Libc.call("ioctl", descriptor, ID_VALID, buffer) == 0;
  }

  /** Ends the call with a result, or with an error if that is not 0. */
  void answer(Notice notice, int result, int errno) throws IOException {
    send(notice.id(), result, Integer.toUnsignedLong(-errno));
  }

  /** Lets the kernel make the call. Not for one that takes a path, which could change meanwhile. */
  void letPass(Notice notice) throws IOException {
    send(notice.id(), 0, FLAG_CONTINUE << Integer.SIZE);
  }

  private void send(long... response) throws IOException {
    new Pointer(buffer).write(0, response, 0, response.length);
    int sent;
    do {
      sent = Libc.call("ioctl", descriptor, SEND, buffer);
    } while (sent < 0 && Native.getLastError() == Libc.EINTR);
    succeeded("seccomp send", sent);
  }

  /** False if a signal came, to this thread or to the one whose call it was. */
  private static boolean succeeded(String action, int result) throws IOException {
    if (result >= 0) {
      return true;
    }
    int errno = Native.getLastError();
    if (errno != Libc.EINTR && errno != CallFailure.ENOENT) {
      throw Libc.failure(action, errno);
    }
    return false;
  }

  /** The child's calls fail with ENOSYS from then on. */
  @Override
  public void close() {
    Libc.close(descriptor);
    arena.close();
  }
}
