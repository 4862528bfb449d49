package dev.birdie.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The files that any JVM needs, and so all that every child can read. */
final class RuntimeFiles {
  static final Path NULL_DEVICE = Path.of("/dev/null");

  static final List<Path> LIBRARIES = paths("/lib", "/lib64", "/usr/lib", "/usr/lib64");

  static final List<Path> SYSTEM_DATA =
      paths(
          "/etc/ld.so.cache",
          "/dev/random",
          "/dev/urandom",
          "/dev/zero",
          "/etc/localtime",
          "/etc/timezone",
          "/usr/share/zoneinfo",
          "/etc/fonts",
          "/usr/share/fonts",
          "/usr/share/fontconfig",
          "/var/cache/fontconfig",
          "/proc/cpuinfo",
          "/proc/meminfo",
          "/sys/devices/system/cpu",
          "/sys/kernel/mm/transparent_hugepage",
          // Red Hat's JDKs include these from java.security.
          "/etc/crypto-policies",
          "/usr/share/crypto-policies");

  private static final Map<Path, List<Path>> CODE_BY_JDK = new ConcurrentHashMap<>();
  private static final Map<Path, List<Path>> DATA_BY_JDK = new ConcurrentHashMap<>();

  private RuntimeFiles() {}

  static List<Path> all(Path javaHome) {
    List<Path> paths = new ArrayList<>(code(javaHome));
    paths.addAll(data(javaHome));
    paths.add(NULL_DEVICE);
    return paths;
  }

  /** Where the launcher, the dynamic linker and shared libraries are. */
  static List<Path> code(Path javaHome) {
    List<Path> known = CODE_BY_JDK.get(javaHome);
    if (known == null) {
      List<Path> found = new ArrayList<>(LIBRARIES);
      found.add(javaHome);
      found.addAll(LinkedLibraries.of(javaHome, found));
      known = List.copyOf(found);
      CODE_BY_JDK.put(javaHome, known);
    }
    return known;
  }

  /** The system's public data, and the links to what a distribution has moved out of the JDK. */
  static List<Path> data(Path javaHome) {
    List<Path> known = DATA_BY_JDK.get(javaHome);
    if (known == null) {
      Set<Path> found = new LinkedHashSet<>(SYSTEM_DATA);
      addLinkTargets(javaHome.resolve("conf"), found);
      addLinkTargets(javaHome.resolve("lib"), found);
      known = List.copyOf(found);
      DATA_BY_JDK.put(javaHome, known);
    }
    return known;
  }

  private static void addLinkTargets(Path path, Set<Path> found) {
    try {
      BasicFileAttributes file =
          Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
      if (file.isSymbolicLink()) {
        Path target = path.toRealPath();
        if (found.add(path)) {
          addLinkTargets(target, found);
        }
      } else if (file.isDirectory()) {
        String[] names = path.toFile().list();
        for (String name : names == null ? new String[0] : names) {
          addLinkTargets(path.resolve(name), found);
        }
      }
    } catch (IOException dangling) {
      // Distributions link to packages that may not be installed.
    }
  }

  private static List<Path> paths(String... names) {
    List<Path> paths = new ArrayList<>();
    for (String name : names) {
      paths.add(Path.of(name));
    }
    return List.copyOf(paths);
  }
}
