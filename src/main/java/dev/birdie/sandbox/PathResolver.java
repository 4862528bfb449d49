package dev.birdie.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Looks up a child's paths as if nothing existed but its {@link VisiblePaths}.
 *
 * <p>It follows links and {@code ..} itself, and stops at the first hidden name, so no answer
 * depends on a hidden file. The kernel is given only visible paths and may follow no link in them,
 * so it is of no use to the child to swap a folder for a link meanwhile.
 */
final class PathResolver {
  private static final long SYS_OPENAT2 = 437;
  private static final long RESOLVE_NO_SYMLINKS = 4;
  private static final long O_NOFOLLOW = Libc.IS_X86 ? 0x20000 : 0x8000;
  private static final RawPath ITSELF = new RawPath("");
  private static final String SELF = "/proc/self";

  /** The kernel's own limit. */
  private static final int MAX_LINKS = 40;

  /** Bounds the work that one call can ask of Birdie. */
  private static final int MAX_STEPS = 1024;

  private final long pid;
  private final String descriptors;
  private final VisiblePaths visible;
  private final RawPath workingDirectory;

  /** The working directory is for good: the filter refuses {@code chdir}. */
  PathResolver(long pid, List<Path> readable, Path workingDirectory) {
    this.pid = pid;
    String own = "/proc/" + pid;
    descriptors = own + "/fd";
    visible = new VisiblePaths(readable);
    this.workingDirectory = visible.trace(RawPath.ROOT, RawPath.of(workingDirectory));
    for (String name : List.of("/proc", SELF, own, descriptors, own + "/cwd", own + "/exe")) {
      visible.addStep(new RawPath(name));
    }
    for (String name : List.of("fd", "stdin", "stdout", "stderr")) {
      visible.addStep(new RawPath("/dev/" + name));
    }
  }

  /** Returns an O_PATH descriptor, which the caller closes, for one that a thread holds. */
  int openHeld(int thread, int descriptor) throws CallFailure, IOException {
    if (descriptor == RawPath.AT_FDCWD) {
      return openExactly(workingDirectory);
    }
    try {
      return openThrough(held(thread, descriptor));
    } catch (CallFailure closed) {
      throw new CallFailure(CallFailure.EBADF);
    }
  }

  /** Returns an O_PATH descriptor, which the caller closes, for a path from a thread's folder. */
  int open(int thread, int folder, RawPath path, boolean follow) throws CallFailure, IOException {
    if (path.text().isEmpty()) {
      throw new CallFailure(CallFailure.ENOENT);
    }
    RawPath whole = path.isAbsolute() ? path : pathOf(thread, folder).resolve(path.text());
    return walk(new ArrayDeque<>(whole.names()), follow);
  }

  /** The text of the link that {@link #open} returned, as the child would read it. */
  Optional<RawPath> linkTarget(int link) {
    Optional<RawPath> target = ITSELF.linkTarget(link);
    return target.isPresent() && isSelf(link) ? Optional.of(new RawPath("" + pid)) : target;
  }

  private int walk(Deque<String> names, boolean follow) throws CallFailure, IOException {
    RawPath at = RawPath.ROOT;
    int links = 0;
    for (int steps = 0; !names.isEmpty(); steps++) {
      if (steps > MAX_STEPS || links > MAX_LINKS) {
        throw new CallFailure(CallFailure.ELOOP);
      }
      String name = names.removeFirst();
      if (name.isEmpty() || name.equals(".") || name.equals("..")) {
        // Only a folder has these.
        Libc.close(openExactly(at.resolve(name)));
        at = name.equals("..") ? at.parent() : at;
        continue;
      }
      RawPath next = at.resolve(name);
      boolean isHeld = at.text().equals(descriptors);
      if (!isHeld && !visible.contains(next)) {
        throw new CallFailure(CallFailure.ENOENT);
      }
      if (names.isEmpty() && (isHeld || !follow)) {
        // A pipe or a deleted file has no name to go on with.
        return follow ? openThrough(next) : openExactly(next);
      }
      Optional<RawPath> target = linkTarget(next);
      if (target.isEmpty()) {
        at = next;
        continue;
      }
      links++;
      at = target.get().isAbsolute() ? RawPath.ROOT : at;
      List<String> ahead = target.get().names();
      for (int i = ahead.size() - 1; i >= 0; i--) {
        names.addFirst(ahead.get(i));
      }
    }
    return openExactly(at);
  }

  private Optional<RawPath> linkTarget(RawPath path) throws CallFailure, IOException {
    int file = openExactly(path);
    try {
      return linkTarget(file);
    } finally {
      Libc.close(file);
    }
  }

  private static boolean isSelf(int link) {
    Optional<RawPath> path = new RawPath(SELF + "/fd/" + link).linkTarget(RawPath.AT_FDCWD);
    return path.isPresent() && path.get().text().equals(SELF);
  }

  private RawPath pathOf(int thread, int folder) throws CallFailure {
    if (folder == RawPath.AT_FDCWD) {
      return workingDirectory;
    }
    Optional<RawPath> path = held(thread, folder).linkTarget(RawPath.AT_FDCWD);
    if (path.isEmpty() || !path.get().isAbsolute()) {
      throw new CallFailure(path.isEmpty() ? CallFailure.EBADF : CallFailure.ENOTDIR);
    }
    return path.get();
  }

  /** By way of the thread, since the process shows no descriptors once its first one has ended. */
  private RawPath held(int thread, int descriptor) {
    return new RawPath("/proc/" + pid + "/task/" + thread + "/fd/" + descriptor);
  }

  /** Follows no link: one at the end is itself opened, and any other is an error. */
  private static int openExactly(RawPath path) throws CallFailure, IOException {
    try (Arena arena = new Arena()) {
      long how = arena.longs(Libc.O_PATH | O_NOFOLLOW | Libc.O_CLOEXEC, 0, RESOLVE_NO_SYMLINKS);
      return CallFailure.check(
          Libc.call("syscall", SYS_OPENAT2, RawPath.AT_FDCWD, path.in(arena), how, 3 * Long.BYTES));
    }
  }

  /** Only for the child's descriptors, each of which Landlock has let it open. */
  private static int openThrough(RawPath link) throws CallFailure, IOException {
    try (Arena arena = new Arena()) {
      return CallFailure.check(Libc.call("open", link.in(arena), Libc.O_PATH | Libc.O_CLOEXEC));
    }
  }
}
