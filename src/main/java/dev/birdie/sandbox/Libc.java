package dev.birdie.sandbox;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.io.IOException;

/**
 * Calls the C library by name.
 *
 * <p>Every argument goes as a 64-bit word, which is how both supported architectures pass integers
 * and pointers, variadic or not. JNA's interfaces and structures would cost a cold start far more.
 */
final class Libc {
  static final boolean IS_X86 = "amd64".equals(System.getProperty("os.arch"));
  static final long O_CLOEXEC = 0x80000;
  static final long O_PATH = 0x200000;
  static final int EINTR = 4;

  private static final NativeLibrary PROCESS = NativeLibrary.getProcess();

  private Libc() {}

  /** Calls a function that returns an {@code int}. */
  static int call(String function, long... arguments) {
    return PROCESS.getFunction(function).invokeInt(boxed(arguments));
  }

  /** Calls a function that fails by returning -1. */
  static int require(String function, long... arguments) throws IOException {
    return check(function, call(function, arguments));
  }

  /** Returns the result of this thread's last call, or throws its {@code errno}. */
  static int check(String action, int result) throws IOException {
    if (result < 0) {
      throw failure(action, Native.getLastError());
    }
    return result;
  }

  static IOException failure(String action, int errno) {
    Function strerror = PROCESS.getFunction("strerror");
    return new IOException(action + ": " + strerror.invokePointer(boxed(errno)).getString(0));
  }

  static boolean has(String function) {
    try {
      PROCESS.getFunction(function);
      return true;
    } catch (UnsatisfiedLinkError e) {
      return false;
    }
  }

  static void close(int descriptor) {
    call("close", descriptor);
  }

  static Object[] boxed(long... arguments) {
    Object[] boxed = new Object[arguments.length];
    for (int i = 0; i < boxed.length; i++) {
      boxed[i] = arguments[i];
    }
    return boxed;
  }
}
