package dev.birdie.sandbox;

import com.sun.jna.Native;
import java.io.IOException;

/** The error with which a child's system call ends. */
final class CallFailure extends Exception {
  static final int ENOENT = 2;
  static final int EBADF = 9;
  static final int EFAULT = 14;
  static final int ENOTDIR = 20;
  static final int EINVAL = 22;
  static final int ENAMETOOLONG = 36;
  static final int ELOOP = 40;

  private static final long serialVersionUID = 1;
  private static final int ENOMEM = 12;
  private static final int ENFILE = 23;
  private static final int EMFILE = 24;

  private final int errno;

  CallFailure(int errno) {
    super(null, null, false, false);
    this.errno = errno;
  }

  /**
   * Returns the result of a call made for a child. A shortage in Birdie is not the child's error.
   */
  static int check(int result) throws CallFailure, IOException {
    if (result >= 0) {
      return result;
    }
    int errno = Native.getLastError();
    if (errno == ENOMEM || errno == ENFILE || errno == EMFILE) {
      throw Libc.failure("cannot look up a file for a worker", errno);
    }
    throw new CallFailure(errno);
  }

  int errno() {
    return errno;
  }
}
