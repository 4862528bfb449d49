package dev.birdie.course;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.birdie.files.Disk;
import dev.birdie.files.NaturalOrder;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.source.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Finds the pairs of case files in a puzzle's group folders. */
final class CaseFolder {
  static final int FOUND_NAME_LENGTH = 16;

  private final Path testcases;
  private final Set<Path> visited = new HashSet<>();
  private final List<CaseFiles> cases = new ArrayList<>();
  private final List<Path> unanswered = new ArrayList<>();

  private CaseFolder(Path testcases) {
    this.testcases = testcases;
  }

  static CaseFolder grouped(Path folder) {
    CaseFolder found = new CaseFolder(Disk.parent(folder));
    Map<String, Path> children = new LinkedHashMap<>(Disk.list(found.confine(folder)));
    List<String> groups = new ArrayList<>();
    for (Group group : Group.values()) {
      groups.add(group.toString());
      Path groupFolder = children.remove(group.toString());
      if (groupFolder != null) {
        found.scan(group, "", groupFolder);
      }
    }
    for (Map.Entry<String, Path> child : children.entrySet()) {
      if (Files.isDirectory(child.getValue())) {
        throw new BrokenCourseException(
            child.getValue()
                + " is not a group of cases. "
                + Spelling.advice(child.getKey(), groups));
      }
      if (looksLikeCase(child.getKey())) {
        throw new BrokenCourseException(
            child.getValue() + " is in no group. Move it into " + folder.resolve("official") + ".");
      }
    }
    return found;
  }

  List<CaseFiles> cases() {
    return List.copyOf(cases);
  }

  List<Path> unanswered() {
    return List.copyOf(unanswered);
  }

  private void scan(Group group, String prefix, Path folder) {
    visit(confine(folder));
    Map<String, Path> children = Disk.list(folder);
    Map<String, Path> inputs = new TreeMap<>(NaturalOrder.INSTANCE);
    List<String> folders = new ArrayList<>();
    for (Map.Entry<String, Path> child : children.entrySet()) {
      String name = child.getKey();
      String base = name.substring(0, Math.max(0, name.lastIndexOf('.')));
      if (Files.isDirectory(child.getValue())) {
        folders.add(name);
      } else if (name.endsWith(".in")) {
        inputs.put(base, child.getValue());
      } else if (name.endsWith(".ans") || name.endsWith(".out")) {
        // A found answer is written before its input, and a.out is what C compilers leave.
        boolean harmless =
            group == Group.FOUND && base.length() == FOUND_NAME_LENGTH || name.equals("a.out");
        if (!harmless && !children.containsKey(base + ".in")) {
          throw new BrokenCourseException(
              child.getValue() + " is an answer with no input. Add " + base + ".in, or delete it.");
        }
      } else if (looksLikeCase(name)) {
        throw new BrokenCourseException(
            child.getValue()
                + " would be skipped. Rename it to end in .in or .ans, in lower case.");
      }
    }
    for (Map.Entry<String, Path> input : inputs.entrySet()) {
      String base = input.getKey();
      Path answer = children.getOrDefault(base + ".ans", children.get(base + ".out"));
      if (answer == null) {
        unanswered.add(file(input.getValue()));
      } else {
        String label = group + "/" + prefix + base;
        cases.add(new CaseFiles(group, label, file(input.getValue()), file(answer)));
      }
    }
    for (String name : folders) {
      scan(group, prefix + name + "/", Objects.requireNonNull(children.get(name)));
    }
  }

  private static boolean looksLikeCase(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    String bare =
        lower.endsWith(".txt") ? lower.substring(0, lower.length() - ".txt".length()) : lower;
    return bare.endsWith(".in") || bare.endsWith(".ans") || bare.endsWith(".out");
  }

  private void visit(Path folder) {
    try {
      if (!visited.add(folder.toRealPath())) {
        throw new BrokenCourseException(
            folder + " is a link to a folder of cases that is already read. Remove the link.");
      }
    } catch (IOException e) {
      throw Disk.cannotRead(folder, e);
    }
  }

  private Path file(Path path) {
    if (!Files.isRegularFile(path, NOFOLLOW_LINKS) && !Files.isRegularFile(confine(path))) {
      throw new BrokenCourseException(path + " is not an ordinary file. Replace it with one.");
    }
    return path;
  }

  private Path confine(Path path) {
    return Disk.confine(path, testcases);
  }
}
