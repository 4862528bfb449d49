package dev.birdie.course;

import dev.birdie.files.Disk;
import dev.birdie.files.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An input and its answer, as two files that are read on demand. */
public record StoredCase(Group group, String name, Path inputFile, Path answerFile) {
  /** The case's name in reports, such as {@code official/three-rows}. */
  public String label() {
    return group + "/" + name;
  }

  /** The size of the input file, in bytes. */
  public long size() {
    try {
      return Files.size(inputFile);
    } catch (IOException e) {
      throw Disk.cannotRead(inputFile, e);
    }
  }

  /** The input as UTF-8 with LF line ends, and a final newline unless it is empty. */
  public byte[] input() {
    return TextFile.read(inputFile, TextFile.MAX_MIB);
  }

  /** The answer, normalised as the input is. */
  public byte[] answer() {
    return TextFile.read(answerFile, TextFile.MAX_MIB);
  }
}
