package dev.birdie.sandbox;

import com.google.common.io.ByteStreams;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;

/** Compiles rules into a seccomp filter, and loads it, with the system's libseccomp. */
record Libseccomp(NativeLibrary library) {
  static final long ALLOW = 0x7fff_0000L;
  static final long NOTIFY = 0x7fc0_0000L;

  private static final long ERRNO = 0x0005_0000L;
  private static final long KILL_PROCESS = 0x8000_0000L;
  private static final long ATTRIBUTE_BAD_ARCHITECTURE = 2;
  private static final long ATTRIBUTE_ALL_THREADS = 4;
  private static final long MASKED_EQUAL = 7;
  private static final int API_WITH_TSYNC_AND_KILL_PROCESS = 3;

  /** Holds when the bits of an argument that are in the mask equal the value. */
  record Condition(int argument, long mask, long value) {}

  /** What happens to a system call when all the conditions hold. */
  record CallRule(String syscall, long action, List<Condition> conditions) {}

  static Libseccomp open() throws IOException {
    return open("libseccomp.so.2");
  }

  static Libseccomp open(String nameOrPath) throws IOException {
    try {
      Libseccomp libseccomp = new Libseccomp(NativeLibrary.getInstance(nameOrPath));
      if (libseccomp.call("seccomp_api_get") < API_WITH_TSYNC_AND_KILL_PROCESS) {
        throw new IOException("the kernel does not offer seccomp filters");
      }
      return libseccomp;
    } catch (UnsatisfiedLinkError e) {
      throw new IOException(
          "it needs libseccomp 2.4 or later: install libseccomp2 or libseccomp", e);
    }
  }

  /** The action that skips a call and returns the given error, or success for 0. */
  static long failWith(int errno) {
    return ERRNO | errno;
  }

  /** Where it was found, which may be by way of an environment that children do not have. */
  Path file() throws IOException {
    try (Arena arena = new Arena()) {
      long info = arena.longs(0, 0, 0, 0);
      if (Libc.call("dladdr", Pointer.nativeValue(library.getFunction("seccomp_init")), info)
          == 0) {
        throw new IOException("cannot tell where libseccomp is");
      }
      String name = new Pointer(Arena.longAt(info, 0)).getString(0, Arena.FILE_NAMES.name());
      return Path.of(name).toAbsolutePath();
    }
  }

  String version() {
    Pointer version = library.getFunction("seccomp_version").invokePointer(Libc.boxed());
    return version.getInt(0) + "." + version.getInt(4) + "." + version.getInt(8);
  }

  /** Negative for a call that this architecture lacks, or that is newer than the library. */
  int number(String syscall) {
    try (Arena arena = new Arena()) {
      return call("seccomp_syscall_resolve_name", arena.string(syscall));
    }
  }

  /** Binds every thread of this process, and all that they start, for good. */
  void load(List<CallRule> rules, long otherwise) throws IOException {
    long filter = filterOf(rules, otherwise);
    try {
      require("seccomp_attr_set", filter, ATTRIBUTE_ALL_THREADS, 1);
      require("seccomp_load", filter);
    } finally {
      call("seccomp_release", filter);
    }
  }

  /** The instructions that {@link #load} would give the kernel, which fit in a pipe. */
  FilterProgram compile(List<CallRule> rules, long otherwise) throws IOException {
    long filter = filterOf(rules, otherwise);
    try (Pipe pipe = Pipe.open();
        InputStream in = new FileInputStream(pipe.fileName())) {
      require("seccomp_export_bpf", filter, pipe.writeEnd());
      byte[] bytes = new byte[in.available()];
      ByteStreams.readFully(in, bytes);
      long[] instructions = new long[bytes.length / Long.BYTES];
      ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asLongBuffer().get(instructions);
      return new FilterProgram(instructions);
    } finally {
      call("seccomp_release", filter);
    }
  }

  private long filterOf(List<CallRule> rules, long otherwise) throws IOException {
    long filter = library.getFunction("seccomp_init").invokeLong(Libc.boxed(otherwise));
    if (filter == 0) {
      throw new IOException("seccomp_init failed");
    }
    try (Arena arena = new Arena()) {
      // 32-bit calls have other numbers, and no JVM makes them.
      require("seccomp_attr_set", filter, ATTRIBUTE_BAD_ARCHITECTURE, KILL_PROCESS);
      for (CallRule rule : rules) {
        int number = number(rule.syscall());
        if (number >= 0) {
          int count = rule.conditions().size();
          long conditions = count == 0 ? 0 : arena.longs(words(rule.conditions()));
          require("seccomp_rule_add_array", filter, rule.action(), number, count, conditions);
        }
      }
      return filter;
    } catch (IOException e) {
      call("seccomp_release", filter);
      throw e;
    }
  }

  /** Lays out {@code scmp_arg_cmp}: a 32-bit index and operator, then two 64-bit operands. */
  private static long[] words(List<Condition> conditions) {
    long[] words = new long[3 * conditions.size()];
    int next = 0;
    for (Condition condition : conditions) {
      words[next++] = MASKED_EQUAL << Integer.SIZE | condition.argument();
      words[next++] = condition.mask();
      words[next++] = condition.value();
    }
    return words;
  }

  private void require(String function, long... arguments) throws IOException {
    int result = call(function, arguments);
    if (result != 0) {
      throw Libc.failure(function, -result);
    }
  }

  private int call(String function, long... arguments) {
    return library.getFunction(function).invokeInt(Libc.boxed(arguments));
  }
}
