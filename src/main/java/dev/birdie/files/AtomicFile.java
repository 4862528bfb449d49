package dev.birdie.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Replaces a file so that a reader sees all of the new content or none of it. */
public final class AtomicFile {
  /** Writes a file that does not exist yet. */
  public interface Maker {
    void make(Path file) throws IOException;
  }

  private AtomicFile() {}

  /** Also waits for the disk, so that a crash loses nothing. */
  public static void write(Path file, byte[] content) throws IOException {
    replace(file, temporary -> Disk.create(temporary, content));
    Disk.sync(Disk.parent(file));
  }

  /** For a file that can be made again, since a crash may damage it. */
  public static void replace(Path file, Maker maker) throws IOException {
    Path temporary = Disk.temporaryIn(Disk.parent(file));
    try {
      maker.make(temporary);
      Files.move(temporary, file, ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
