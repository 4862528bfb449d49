package dev.birdie.sandbox;

import dev.birdie.sandbox.SeccompListener.Notice;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Makes a child's {@link MetadataCall} in its place, on the file that the resolver finds. */
final class MetadataAnswers {
  private static final long SYS_NEWFSTATAT = Libc.IS_X86 ? 262 : 79;
  private static final long SYS_STATX = Libc.IS_X86 ? 332 : 291;
  private static final long SYS_FACCESSAT2 = 439;
  private static final int STAT_BYTES = Libc.IS_X86 ? 144 : 128;
  private static final int STATX_BYTES = 256;
  private static final int STATFS_BYTES = 120;
  private static final long AT_SYMLINK_NOFOLLOW = 0x100;
  private static final long AT_EMPTY_PATH = 0x1000;

  private final Map<Integer, MetadataCall> calls = new HashMap<>();
  private final SeccompListener listener;
  private final ChildMemory memory;
  private final PathResolver resolver;

  MetadataAnswers(
      Libseccomp libseccomp, SeccompListener listener, ChildMemory memory, PathResolver resolver) {
    for (MetadataCall call : MetadataCall.values()) {
      calls.put(libseccomp.number(call.syscall()), call);
    }
    this.listener = listener;
    this.memory = memory;
    this.resolver = resolver;
  }

  void answer(Notice notice) throws IOException {
    try (Arena arena = new Arena()) {
      listener.answer(notice, result(notice, arena), 0);
    } catch (CallFailure failure) {
      listener.answer(notice, 0, failure.errno());
    }
  }

  private int result(Notice notice, Arena arena) throws CallFailure, IOException {
    MetadataCall call = calls.get(notice.number());
    if (call == null) {
      throw new IOException("a worker's filter passed on system call " + notice.number());
    }
    // The forms that take a folder's descriptor have it first, and are otherwise the same.
    int path =
        switch (call) {
          case STAT, LSTAT, STATFS, ACCESS, READLINK -> 0;
          case NEWFSTATAT, STATX, FACCESSAT, FACCESSAT2, READLINKAT -> 1;
        };
    long flags =
        switch (call) {
          case STAT, STATFS, ACCESS, FACCESSAT -> 0;
          case LSTAT, READLINK, READLINKAT -> AT_SYMLINK_NOFOLLOW;
          case STATX -> notice.argument(2);
          case NEWFSTATAT, FACCESSAT2 -> notice.argument(3);
        };
    int folder = (int) (path == 0 ? RawPath.AT_FDCWD : notice.argument(0));
    int file = open(notice.thread(), folder, notice.argument(path), flags);
    try {
      long next = notice.argument(path + 1);
      long none = arena.string("");
      long own = flags | AT_EMPTY_PATH;
      long out = arena.allocate(STATX_BYTES);
      return switch (call) {
        case STAT, LSTAT, NEWFSTATAT -> {
          CallFailure.check(Libc.call("syscall", SYS_NEWFSTATAT, file, none, out, own));
          yield deliver(notice, next, out, STAT_BYTES);
        }
        case STATX -> {
          long mask = notice.argument(3);
          CallFailure.check(Libc.call("syscall", SYS_STATX, file, none, own, mask, out));
          yield deliver(notice, notice.argument(4), out, STATX_BYTES);
        }
        case STATFS -> {
          CallFailure.check(Libc.call("fstatfs", file, out));
          yield deliver(notice, next, out, STATFS_BYTES);
        }
        case ACCESS, FACCESSAT, FACCESSAT2 ->
            CallFailure.check(Libc.call("syscall", SYS_FACCESSAT2, file, none, next, own));
        case READLINK, READLINKAT -> {
          Optional<RawPath> target = resolver.linkTarget(file);
          int room = (int) notice.argument(path + 2);
          if (target.isEmpty() || room <= 0) {
            throw new CallFailure(CallFailure.EINVAL);
          }
          int length = Math.min(room, target.get().text().length());
          deliver(notice, next, target.get().in(arena), length);
          yield length;
        }
      };
    } finally {
      Libc.close(file);
    }
  }

  private int open(int thread, int folder, long address, long flags)
      throws CallFailure, IOException {
    boolean mayBeEmpty = (flags & AT_EMPTY_PATH) != 0;
    RawPath path = mayBeEmpty && address == 0 ? new RawPath("") : memory.readPath(address);
    return mayBeEmpty && path.text().isEmpty()
        ? resolver.openHeld(thread, folder)
        : resolver.open(thread, folder, path, (flags & AT_SYMLINK_NOFOLLOW) == 0);
  }

  /** Returns the call's result. A thread that a signal has called away may reuse the memory. */
  private int deliver(Notice notice, long address, long source, int bytes) throws CallFailure {
    if (listener.isWaiting(notice)) {
      memory.write(address, source, bytes);
    }
    return 0;
  }
}
