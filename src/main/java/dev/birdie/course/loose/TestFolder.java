package dev.birdie.course.loose;

import static java.util.Objects.requireNonNull;

import dev.birdie.course.CaseFiles;
import dev.birdie.course.CaseSnapshot;
import dev.birdie.course.Group;
import dev.birdie.files.Disk;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the cases in a folder that the user named, so links may lead anywhere. */
final class TestFolder {
  private final Map<String, Path> files = new LinkedHashMap<>();
  private final Set<Path> visited = new HashSet<>();

  private TestFolder() {}

  static TestSet read(Path folder) throws IOException {
    TestFolder found = new TestFolder();
    found.scan("", folder);
    Pairing pairing = Pairing.of(folder, found.files.keySet());
    List<CaseFiles> cases =
        pairing.pairs().stream()
            .map(
                each ->
                    new CaseFiles(
                        Group.OFFICIAL,
                        Group.OFFICIAL + "/" + each.label(),
                        found.file(each.input()),
                        found.file(each.answer())))
            .toList();
    return TestSet.ofFiles(folder, new CaseSnapshot(cases).cases(), pairing);
  }

  private void scan(String prefix, Path folder) throws IOException {
    if (!visited.add(folder.toRealPath())) {
      throw new UsageException(
          folder + " is a link to a folder of cases that is already read. Remove the link.");
    }
    for (Map.Entry<String, Path> child : Disk.list(folder).entrySet()) {
      if (!Files.isDirectory(child.getValue())) {
        files.put(prefix + child.getKey(), child.getValue());
      } else if (!Pairing.NOT_CASES.matcher(child.getKey()).matches()) {
        scan(prefix + child.getKey() + "/", child.getValue());
      }
    }
  }

  private Path file(String name) {
    Path file = requireNonNull(files.get(name));
    if (!Files.isRegularFile(file)) {
      throw new UsageException(file + " is not an ordinary file. Replace it with one.");
    }
    return file;
  }
}
