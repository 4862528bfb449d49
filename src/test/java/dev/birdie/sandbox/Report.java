package dev.birdie.sandbox;

import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.util.concurrent.Callable;

/** How a test program in a child tries things, and prints a line for each. */
final class Report {
  static final String DONE = "done";

  interface Attempt {
    void run() throws Exception;
  }

  private Report() {}

  /** Prints {@link #DONE}, or the exception that stopped it. */
  static void attempt(String name, Attempt attempt) {
    show(
        name,
        () -> {
          attempt.run();
          return DONE;
        });
  }

  static void show(String name, Callable<Object> value) {
    Object outcome;
    try {
      outcome = value.call();
    } catch (Exception | LinkageError | InternalError e) {
      outcome = e;
    }
    System.out.println(name + "\t" + String.valueOf(outcome).replace('\n', ' '));
  }

  /** Makes a raw system call, as native code in an entry could. */
  static int syscall(String name, long... arguments) throws IOException {
    long[] all = new long[7];
    all[0] = number(name);
    System.arraycopy(arguments, 0, all, 1, arguments.length);
    return Libc.require("syscall", all);
  }

  /** Negative for a call that this architecture lacks. */
  static int number(String syscall) {
    return NativeLibrary.getInstance("libseccomp.so.2")
        .getFunction("seccomp_syscall_resolve_name")
        .invokeInt(new Object[] {syscall});
  }
}
