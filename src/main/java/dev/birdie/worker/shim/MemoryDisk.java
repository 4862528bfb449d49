package dev.birdie.worker.shim;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Feature;
import com.google.common.jimfs.Jimfs;
import com.google.common.jimfs.PathType;
import dev.birdie.worker.protocol.Ending;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One run's Jimfs, which ends the run when it is full. */
final class MemoryDisk {
  private static final int BLOCK = 4096;
  private static final long LARGEST = 1L << 40;

  /** The real one, so that {@code getAbsolutePath} leads back to the same file. */
  private static final String WORKING_FOLDER = new File("").getAbsoluteFile().toURI().getPath();

  private final FileSystem fileSystem;
  private final WorkingFolder folder;
  private final long capacity;
  private final byte[] stdin;
  private @Nullable MemoryDisk stdinDisk;

  /** Work on files. */
  interface Operation<T> {
    T run() throws IOException;
  }

  /** Work on one file. */
  interface Opener<T> {
    T open(Path file) throws IOException;
  }

  MemoryDisk(
      Map<String, byte[]> files, byte @Nullable [] anyFile, byte[] stdin, long scratchLimit) {
    this.stdin = anyFile == null ? stdin : anyFile;
    long given = anyFile == null ? 0 : anyFile.length + BLOCK;
    for (byte[] content : files.values()) {
      given += content.length + BLOCK;
    }
    capacity = Math.max(BLOCK, Math.min(scratchLimit, LARGEST) + given);
    fileSystem =
        Jimfs.newFileSystem(
            Configuration.builder(PathType.unix())
                .setRoots("/")
                .setWorkingDirectory(WORKING_FOLDER)
                .setAttributeViews("basic")
                .setSupportedFeatures(Feature.FILE_CHANNEL)
                .setBlockSize(BLOCK)
                .setMaxSize(capacity)
                .setMaxCacheSize(0)
                .build());
    folder = new WorkingFolder(fileSystem, anyFile);
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path path = fileSystem.getPath(file.getKey()).toAbsolutePath();
        Files.createDirectories(path.resolve("..").normalize());
        Files.write(path, file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static MemoryDisk running() {
    return World.running().disk();
  }

  /** Runs an operation that may fill the disk. */
  static <T> T filling(Operation<T> operation) throws IOException {
    try {
      return operation.run();
    } catch (IOException e) {
      throw World.running().unlessDiskIsFull(e);
    }
  }

  Path workingFolder() {
    return fileSystem.getPath(WORKING_FOLDER);
  }

  Path resolve(String name, Access access) throws IOException {
    boolean readsStdin = access == Access.READ && Redirect.namesStdin(name);
    if (readsStdin && World.running().isLive()) {
      // No file in memory can wait for the other side.
      throw World.running().giveUp();
    }
    return filling(() -> (readsStdin ? stdinDisk() : this).folder.resolve(name, access));
  }

  /** Where stdin is any file: a disk of its own, so that it takes none of the entry's space. */
  private MemoryDisk stdinDisk() {
    if (stdinDisk == null) {
      stdinDisk = new MemoryDisk(Map.of(), stdin, stdin, 0);
    }
    return stdinDisk;
  }

  /** Opens a file, failing as {@code java.io} does. */
  <T> T open(String name, Access access, Opener<T> opener) throws FileNotFoundException {
    String reason;
    try {
      Path file = resolve(name, access);
      if (name.isEmpty() || !Files.isDirectory(file)) {
        return opener.open(file);
      }
      reason = "Is a directory";
    } catch (IOException e) {
      reason = "No such file or directory";
    }
    throw new FileNotFoundException(name + " (" + reason + ")");
  }

  /** Ends the run if no file can be this long; Jimfs's own check overflows on a far seek. */
  void requireRoomFor(long length) {
    if (length < 0 || length > capacity) {
      throw World.running().endBy(Ending.SCRATCH);
    }
  }

  void close() {
    if (stdinDisk != null) {
      stdinDisk.close();
    }
    try {
      fileSystem.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
