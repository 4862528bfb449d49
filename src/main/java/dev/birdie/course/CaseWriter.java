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
    String name =
        Hashing.sha256()
            .hashBytes(found.input())
            .toString()
            .substring(0, CaseFolder.FOUND_NAME_LENGTH);
    Path folder = cases.resolve(Group.FOUND.toString());
    CaseFiles files =
        new CaseFiles(
            Group.FOUND, name, folder.resolve(name + ".in"), folder.resolve(name + ".ans"));
    try {
      for (Path step : List.of(Disk.parent(cases), cases, folder)) {
        Disk.makeFolder(step);
      }
      AtomicFile.write(files.answer(), found.expected());
      AtomicFile.write(files.input(), found.input());
    } catch (IOException e) {
      throw Disk.cannotWrite(folder, e);
    }
    return files.label();
  }
}
