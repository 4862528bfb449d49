package dev.birdie.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Builds the Landlock rules that say which files a child can open, for a kernel's ABI version. */
record Landlock(int abi) {
  private static final long SYS_CREATE_RULESET = 444;
  private static final long SYS_ADD_RULE = 445;
  private static final long SYS_RESTRICT_SELF = 446;
  private static final long CREATE_RULESET_VERSION = 1;
  private static final long RULE_PATH_BENEATH = 1;

  private static final long EXECUTE = 1;
  private static final long WRITE_FILE = 1 << 1;
  private static final long READ_FILE = 1 << 2;
  private static final long READ_DIR = 1 << 3;
  private static final long REMOVE_DIR = 1 << 4;
  private static final long REMOVE_FILE = 1 << 5;
  private static final long MAKE_DIR = 1 << 7;
  private static final long MAKE_REG = 1 << 8;
  private static final long MAKE_SYM = 1 << 12;
  private static final long REFER = 1 << 13;
  private static final long TRUNCATE = 1 << 14;
  private static final long IOCTL_DEV = 1 << 15;
  private static final long ALL_OF_ABI_1 = (1 << 13) - 1;
  private static final long TCP_BIND_AND_CONNECT = 0b11;
  private static final long SCOPE_ABSTRACT_SOCKETS_AND_SIGNALS = 0b11;

  private static final long READ = READ_FILE | READ_DIR;

  /** No devices, sockets or named pipes: opening one could block whoever tidies up. */
  private static final long SCRATCH =
      READ
          | WRITE_FILE
          | TRUNCATE
          | MAKE_REG
          | MAKE_DIR
          | MAKE_SYM
          | REMOVE_FILE
          | REMOVE_DIR
          | REFER;

  /** The kernel rejects a rule that gives any other right to something that is not a folder. */
  private static final long FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE | IOCTL_DEV;

  static Landlock probe(int maxAbi) throws IOException {
    int abi = Libc.call("syscall", SYS_CREATE_RULESET, 0, 0, CREATE_RULESET_VERSION);
    Libc.check("it needs Linux 5.13 or later with Landlock enabled, and the kernel answered", abi);
    return new Landlock(Math.min(abi, maxAbi));
  }

  /** Returns the descriptor of a new ruleset, which the caller closes. */
  int ruleset(Path javaHome, List<Path> readable, Optional<Path> scratch) throws IOException {
    List<Path> data = new ArrayList<>(RuntimeFiles.data(javaHome));
    data.addAll(readable);
    return ruleset(RuntimeFiles.code(javaHome), data, scratch, SCRATCH);
  }

  /** The same for a native program, which may run what it has built. */
  int ruleset(NativeLaunch launch) throws IOException {
    List<Path> code =
        new ArrayList<>(launch.javaHome().map(RuntimeFiles::code).orElse(RuntimeFiles.LIBRARIES));
    code.addAll(launch.runnable());
    List<Path> data = launch.javaHome().map(RuntimeFiles::data).orElse(RuntimeFiles.SYSTEM_DATA);
    return ruleset(code, data, Optional.of(launch.scratch()), SCRATCH | EXECUTE);
  }

  private int ruleset(List<Path> code, List<Path> data, Optional<Path> scratch, long scratchRights)
      throws IOException {
    try (Arena arena = new Arena()) {
      // An older kernel accepts the longer structure as long as the fields new to it are zero.
      long attributes =
          arena.longs(
              handledRights(),
              abi >= 4 ? TCP_BIND_AND_CONNECT : 0,
              abi >= 6 ? SCOPE_ABSTRACT_SOCKETS_AND_SIGNALS : 0);
      int ruleset = Libc.call("syscall", SYS_CREATE_RULESET, attributes, 3 * Long.BYTES, 0);
      Libc.check("landlock_create_ruleset", ruleset);
      try {
        allow(arena, ruleset, code, READ | EXECUTE);
        allow(arena, ruleset, data, READ);
        allow(arena, ruleset, List.of(RuntimeFiles.NULL_DEVICE), READ | WRITE_FILE);
        if (scratch.isPresent()) {
          allow(arena, ruleset, List.of(scratch.get()), scratchRights);
        }
        return ruleset;
      } catch (IOException | RuntimeException e) {
        Libc.close(ruleset);
        throw e;
      }
    }
  }

  static void restrictThisThread(int ruleset) throws IOException {
    Libc.check("landlock_restrict_self", Libc.call("syscall", SYS_RESTRICT_SELF, ruleset, 0));
  }

  /** The rights that are denied wherever no rule gives them. */
  private long handledRights() {
    return ALL_OF_ABI_1
        | (abi >= 2 ? REFER : 0)
        | (abi >= 3 ? TRUNCATE : 0)
        | (abi >= 5 ? IOCTL_DEV : 0);
  }

  /** A path that cannot be opened, such as an archive not built yet, gets no rule. */
  private void allow(Arena arena, int ruleset, List<Path> paths, long rights) throws IOException {
    for (Path path : paths) {
      int target = Libc.call("open", arena.string(path.toString()), Libc.O_PATH | Libc.O_CLOEXEC);
      if (target < 0) {
        continue;
      }
      try {
        long allowed = handledRights() & (Files.isDirectory(path) ? rights : rights & FILE_RIGHTS);
        // The packed structure ends in a 32-bit descriptor: the low half of a little-endian word.
        long rule = arena.longs(allowed, target);
        int result = Libc.call("syscall", SYS_ADD_RULE, ruleset, RULE_PATH_BENEATH, rule, 0);
        Libc.check("landlock_add_rule for " + path, result);
      } finally {
        Libc.close(target);
      }
    }
  }
}
