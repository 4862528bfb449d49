package dev.birdie.engine;

import com.google.common.base.Splitter;
import dev.birdie.files.Disk;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The machine's compilers and interpreter for a course's programs, looked for when first needed.
 */
public final class Toolchain {
  private static final List<Path> USUAL_FOLDERS =
      List.of(Path.of("/usr/local/bin"), Path.of("/usr/bin"), Path.of("/bin"));

  /** Not {@code share} or {@code etc}, where a prefix in the home folder has private files. */
  private static final String PARTS = "bin|lib|lib64|libexec|include|.*-linux-gnu";

  /** A tool, the names that it may have, and Debian's package. */
  public enum Tool {
    CPP("C++ compiler", "g++", "c++", "g++", "clang++"),
    C("C compiler", "gcc", "cc", "gcc", "clang"),
    PYTHON("Python 3", "python3", "python3");

    private final String title;
    private final String packageName;
    private final String[] names;

    Tool(String title, String packageName, String... names) {
      this.title = title;
      this.packageName = packageName;
      this.names = names;
    }

    /** A sentence on what to do without it. */
    public String advice() {
      return "No %s was found on the PATH. Install one, such as the package %s."
          .formatted(title, packageName);
    }

    @Override
    public String toString() {
      return title;
    }
  }

  private final List<Path> folders;
  private final Map<Tool, Path> found = new ConcurrentHashMap<>();
  private final Map<Set<Path>, List<Path>> runnable = new ConcurrentHashMap<>();

  /** Looks in these folders alone. */
  public Toolchain(List<Path> folders) {
    this.folders = folders;
  }

  static Toolchain usual() {
    return new Toolchain(USUAL_FOLDERS);
  }

  /** A relative folder on the PATH could lie in a stranger's course, so it is passed over. */
  static Toolchain of(Environment environment) {
    List<Path> folders = new ArrayList<>();
    for (String name :
        Splitter.on(File.pathSeparatorChar).split(environment.variable("PATH").orElse(""))) {
      if (name.startsWith("/")) {
        folders.add(Path.of(name));
      }
    }
    folders.addAll(USUAL_FOLDERS);
    return new Toolchain(folders);
  }

  /** One that is missing is looked for again next time, as it may have been installed. */
  public Optional<Path> find(Tool tool) {
    return Optional.ofNullable(found.computeIfAbsent(tool, this::search));
  }

  /** The folders in which a script finds the tools, and the system's commands. */
  List<Path> path() {
    return Stream.concat(tools().stream().map(Disk::parent), USUAL_FOLDERS.stream())
        .distinct()
        .toList();
  }

  /** All that the tools and the system's commands are made of. */
  List<Path> runnable() {
    return runnable.computeIfAbsent(Set.copyOf(tools()), Toolchain::partsOf);
  }

  private List<Path> tools() {
    return Stream.of(Tool.values()).flatMap(tool -> find(tool).stream()).toList();
  }

  private static List<Path> partsOf(Set<Path> tools) {
    Set<Path> prefixes = new HashSet<>(List.of(Path.of("/usr"), Path.of("/usr/local")));
    for (Path tool : tools) {
      prefixes.add(Disk.parent(tool).resolveSibling(""));
      prefixes.add(Disk.parent(realPath(tool)).resolveSibling(""));
    }
    List<Path> parts = new ArrayList<>(List.of(Path.of("/bin"), Path.of("/usr/share")));
    prefixes.forEach(prefix -> parts.addAll(children(prefix, PARTS + "|pyvenv.cfg")));
    // Debian's Python keeps its sitecustomize.py there.
    parts.addAll(children(Path.of("/etc"), "python3.*|ld.so.conf.*"));
    return List.copyOf(parts);
  }

  private static List<Path> children(Path folder, String names) {
    String[] all = folder.toFile().list();
    return all == null
        ? List.of()
        : Stream.of(all).filter(name -> name.matches(names)).map(folder::resolve).toList();
  }

  private @Nullable Path search(Tool tool) {
    for (Path folder : folders) {
      for (String name : tool.names) {
        if (isTheRealThing(folder.resolve(name))) {
          return folder.resolve(name);
        }
      }
    }
    return null;
  }

  /** A version manager's shim, or a compiler cache, would need the user's home folder. */
  private static boolean isTheRealThing(Path tool) {
    if (!Files.isExecutable(tool)
        || Disk.name(realPath(tool)).matches(".*cache|distcc|icecc|mise|snap")) {
      return false;
    }
    try (InputStream in = Files.newInputStream(tool)) {
      return in.read() != '#';
    } catch (IOException unreadable) {
      return false;
    }
  }

  private static Path realPath(Path tool) {
    try {
      return tool.toRealPath();
    } catch (IOException removed) {
      return tool;
    }
  }
}
