package dev.birdie.course;

import com.google.common.hash.Hashing;
import dev.birdie.files.AtomicFile;
import dev.birdie.files.Disk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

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
    String hash = Hashing.sha256().hashBytes(found.input()).toString();
    String name = hash.substring(0, CaseFolder.FOUND_NAME_LENGTH);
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
    return Group.FOUND + "/" + name;
  }
}
