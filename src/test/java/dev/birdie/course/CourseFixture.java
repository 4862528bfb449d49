package dev.birdie.course;

import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.birdie.source.BadInputException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.function.Executable;

/** A course in memory with one puzzle, {@code sum}, as {@code birdie new} makes it. */
public abstract class CourseFixture {
  protected final FileSystem disk = Jimfs.newFileSystem(Configuration.unix());
  protected final Path root = disk.getPath("/home/course");
  protected final Course course = Course.create(root);

  protected CourseFixture() {
    course.createPuzzle("sum");
  }

  @AfterEach
  void closeDisk() throws IOException {
    disk.close();
  }

  protected Path write(String path, String content) throws IOException {
    Path file = root.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, content);
  }

  protected void link(String path, String target) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.deleteIfExists(root.resolve(path));
    Files.createSymbolicLink(root.resolve(path), root.resolve(target));
  }

  protected static String refusal(Executable action) {
    return assertThrows(BadInputException.class, action).getMessage();
  }

  protected static List<String> labels(Puzzle puzzle) {
    return CaseFolder.grouped(puzzle.caseDirectory()).cases().stream()
        .map(CaseFiles::label)
        .toList();
  }

  /** The files under a folder, as a zip whose entries start with the prefix. */
  protected static Path zip(Path folder, String prefix, Path archive) throws IOException {
    try (var out = new ZipOutputStream(Files.newOutputStream(archive));
        Stream<Path> files = Files.walk(folder)) {
      out.setLevel(0);
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        out.putNextEntry(new ZipEntry(prefix + folder.relativize(file)));
        Files.copy(file, out);
      }
    }
    return archive;
  }
}
