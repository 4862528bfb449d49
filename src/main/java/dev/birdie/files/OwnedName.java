package dev.birdie.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Names temporary folders after this process, so that a later one can tell which were left behind.
 */
public record OwnedName(String prefix, String suffix) {
  private static final String NAMESPACE = pidNamespace() + "-";

  public String next() {
    return prefix
        + NAMESPACE
        + ProcessHandle.current().pid()
        + "-"
        + (ThreadLocalRandom.current().nextLong() >>> 1)
        + suffix;
  }

  /** Whether this is such a name, and the process that it names has ended. */
  public boolean isOrphan(String name) {
    int start = prefix.length() + NAMESPACE.length();
    int end = name.lastIndexOf('-');
    try {
      return name.startsWith(prefix + NAMESPACE)
          && name.endsWith(suffix)
          && end > start
          && ProcessHandle.of(Long.parseLong(name, start, end, 10)).isEmpty();
    } catch (NumberFormatException notOurs) {
      return false;
    }
  }

  /** Containers can share a folder, and then cannot see each other's processes. */
  private static String pidNamespace() {
    try {
      return String.valueOf(Files.getAttribute(Path.of("/proc/self/ns/pid"), "unix:ino"));
    } catch (IOException | UnsupportedOperationException notLinux) {
      return "0";
    }
  }
}
