package dev.birdie.course;

import com.google.common.hash.Hashing;
import dev.birdie.files.AtomicFile;
import dev.birdie.files.Disk;
import dev.birdie.files.TextFile;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Adds to the cases that a course stores. A puzzle that was read before does not change. */
public final class CaseWriter {
  private CaseWriter() {}

  /** Stores the answer to one of a puzzle's {@link Puzzle#unanswered} inputs. */
  public static void answer(Path input, byte[] answer) {
    Disk.requireWritable(input);
    Path file = Disk.sibling(input, ".ans");
    try {
      AtomicFile.write(file, answer);
    } catch (IOException e) {
      throw Disk.cannotWrite(file, e);
    }
  }

  /** Stores a counterexample, and returns its label; storing it again changes nothing. */
  public static String saveFound(Puzzle puzzle, TestCase found) {
    Path cases = puzzle.caseDirectory();
    Disk.requireWritable(cases);
    String name = nameOf(found);
    Path folder = cases.resolve(Group.FOUND.toString());
    try {
      for (Path step : List.of(Disk.parent(cases), cases, folder)) {
        Disk.makeFolder(step);
      }
      AtomicFile.write(folder.resolve(name + ".ans"), found.expected());
      AtomicFile.write(folder.resolve(name + ".in"), found.input());
    } catch (IOException e) {
      throw Disk.cannotWrite(folder, e);
    }
    return labelOf(found);
  }

  /** The label that {@link #saveFound} gives a case. */
  public static String labelOf(TestCase found) {
    return Group.FOUND + "/" + nameOf(found);
  }

  private static String nameOf(TestCase found) {
    return Hashing.sha256()
        .hashBytes(found.input())
        .toString()
        .substring(0, CaseFolder.FOUND_NAME_LENGTH);
  }

  /** The input that {@link #saveFound} stored under this label; the puzzle may be broken. */
  public static Optional<String> foundInput(Course course, String puzzle, String label) {
    return foundFile(course, puzzle, label).map(file -> TextFile.text(file, TextFile.MAX_MIB));
  }

  /** Deletes that input, and then its answer, which is harmless alone. */
  public static void deleteFound(Course course, String puzzle, String label) {
    Path input =
        foundFile(course, puzzle, label)
            .orElseThrow(
                () ->
                    new UsageException(
                        puzzle
                            + " has no found case "
                            + label
                            + ". `birdie host` lists the challenges."));
    try {
      Files.delete(input);
      Files.deleteIfExists(Disk.sibling(input, ".ans"));
    } catch (IOException e) {
      throw Disk.cannotWrite(input, e);
    }
  }

  private static Optional<Path> foundFile(Course course, String puzzle, String label) {
    Path cases = course.folderOf(Course.TESTCASES, course.known(puzzle));
    return Optional.of(label)
        .filter(
            any -> label.matches(Group.FOUND + "/[0-9a-f]{" + CaseFolder.FOUND_NAME_LENGTH + "}"))
        .map(any -> Disk.confine(cases.resolve(label + ".in"), Disk.parent(cases)))
        .filter(Files::exists);
  }
}
