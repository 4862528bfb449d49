package dev.birdie.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.birdie.course.entries.Golfer;
import dev.birdie.files.Disk;
import dev.birdie.files.OwnedName;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A new puzzle, built in a hidden folder so that it joins its course whole or not at all. */
public final class StagedPuzzle implements AutoCloseable {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,63}");

  private static final OwnedName STAGES = new OwnedName(".birdie-", ".tmp");

  private final Course course;
  private final String name;
  private final Path stage;

  StagedPuzzle(Course course, String name) {
    if (!NAME.matcher(name).matches() || Golfer.isReservedOnWindows(name)) {
      throw new UsageException(
          "\""
              + name
              + "\" cannot name a puzzle. Use up to 64 ASCII letters, digits and dashes, as in word-count, and no Windows device name.");
    }
    Disk.requireWritable(course.root());
    this.course = course;
    this.name = name;
    this.stage = course.root().resolve(STAGES.next());
    sweep();
    requireFreeName();
  }

  /** Removes the stages of commands that were killed. */
  private void sweep() {
    try (DirectoryStream<Path> left =
        Files.newDirectoryStream(course.root(), each -> STAGES.isOrphan(Disk.name(each)))) {
      for (Path orphan : left) {
        MoreFiles.deleteRecursively(orphan, RecursiveDeleteOption.ALLOW_INSECURE);
      }
    } catch (IOException | DirectoryIteratorException notNow) {
      // Another command may be clearing them too, and they are in nobody's way.
    }
  }

  private void requireFreeName() {
    for (String top : Course.FOLDERS) {
      for (Path taken : Disk.list(course.root().resolve(top)).values()) {
        if (Disk.name(taken).equalsIgnoreCase(name)) {
          throw new UsageException(
              taken + " already exists. Choose another name, or delete it first.");
        }
      }
    }
  }

  /** Where the settings, the statement and the programs go. */
  public Path directory() {
    return staged(Course.REFERENCE);
  }

  /** Where the cases of a group go. */
  public Path caseDirectory(Group group) {
    return staged(Course.TESTCASES).resolve(group.toString());
  }

  /** Where dropped-in entries go. */
  public Path entryDirectory() {
    return staged(Course.GOLF);
  }

  private Path staged(String top) {
    return stage.resolve(top).resolve(name);
  }

  /** Writes a new file under one of the stage's folders. */
  public void write(Path file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  public void write(Path file, byte[] content) {
    try (OutputStream out = open(file)) {
      out.write(content);
    } catch (IOException e) {
      throw Disk.cannotWrite(course.root(), e);
    }
  }

  /** Opens a new file under one of the stage's folders. */
  public OutputStream open(Path file) throws IOException {
    if (!file.normalize().startsWith(stage)) {
      throw new IllegalArgumentException(file + " is outside the stage");
    }
    Files.createDirectories(Disk.parent(file));
    return Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
  }

  /** The puzzle as it stands so far. */
  public Puzzle preview() {
    return Course.at(stage).puzzle(name);
  }

  /**
   * Checks the puzzle and moves it into the course, its settings last. Golfers who are in a round
   * do not see it yet.
   */
  public Puzzle install() {
    preview().cases();
    requireFreeName();
    if (course.isInPlay()) {
      write(directory().resolve(Course.DRAFT_MARK), "");
    }
    List<String> moved = new ArrayList<>();
    try {
      for (String top : Course.FOLDERS) {
        if (Files.exists(staged(top))) {
          Files.move(staged(top), Disk.makeFolder(course.root().resolve(top)).resolve(name));
          moved.add(top);
        }
      }
      moved.clear();
    } catch (IOException e) {
      throw Disk.cannotWrite(course.root(), e);
    } finally {
      moved.forEach(top -> delete(course.root().resolve(top).resolve(name)));
    }
    return course.puzzle(name);
  }

  /** Deletes whatever was not installed. */
  @Override
  public void close() {
    if (Files.exists(stage)) {
      delete(stage);
    }
  }

  private static void delete(Path folder) {
    try {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      throw Disk.cannotWrite(folder, e);
    }
  }
}
