package dev.birdie.sandbox;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a child may ask about: the trees that it can read, and the folders and links on the way. */
final class VisiblePaths {
  /** By their text, since a record's own hash is slow to link in a cold JVM. */
  private final Set<String> trees = new HashSet<>();

  /** Each step on the way, with the real path that it leads to. */
  private final Map<String, RawPath> steps = new HashMap<>(Map.of("/", RawPath.ROOT));

  VisiblePaths(List<Path> roots) {
    for (Path root : roots) {
      trees.add(trace(RawPath.ROOT, RawPath.of(root)).text());
    }
  }

  /** Shows this one name, and not what it holds or points to. */
  void addStep(RawPath path) {
    steps.putIfAbsent(path.text(), path);
  }

  /** For an absolute path with no dots for names, and no link before its last name. */
  boolean contains(RawPath path) {
    if (steps.containsKey(path.text())) {
      return true;
    }
    for (RawPath above = path; !trees.contains(above.text()); above = above.parent()) {
      if (above.text().length() == 1) {
        return false;
      }
    }
    return true;
  }

  /** Notes every step from a folder along a path, and returns the real path of its end. */
  RawPath trace(RawPath folder, RawPath path) {
    RawPath at = path.isAbsolute() ? RawPath.ROOT : folder;
    for (String name : path.names()) {
      if (name.equals("..")) {
        at = at.parent();
      } else if (!name.isEmpty() && !name.equals(".")) {
        at = step(at, at.resolve(name));
      }
    }
    return at;
  }

  private RawPath step(RawPath folder, RawPath next) {
    // Noted first, so that a loop of links ends.
    RawPath known = steps.putIfAbsent(next.text(), next);
    if (known != null) {
      return known;
    }
    Optional<RawPath> target = next.linkTarget(RawPath.AT_FDCWD);
    RawPath real = target.isPresent() ? trace(folder, target.get()) : next;
    steps.put(next.text(), real);
    return real;
  }
}
