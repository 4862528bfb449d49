package dev.birdie.worker.shim;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rule of every lane: a file that the entry reads without having written it is the input. */
final class WorkingFolder {
  private final FileSystem fileSystem;
  private final Path folder;
  private final Path hidden;
  private final byte @Nullable [] input;
  private final Set<Path> written = new HashSet<>();

  WorkingFolder(FileSystem fileSystem, byte @Nullable [] input) {
    this.fileSystem = fileSystem;
    this.folder = fileSystem.getPath("").toAbsolutePath();
    this.hidden = fileSystem.getPath(".birdie");
    this.input = input;
  }

  /** Returns the file to use when the entry names {@code name}. */
  synchronized Path resolve(String name, Access access) throws IOException {
    if (Redirect.isDevice(name)) {
      return fileSystem.getPath(name);
    }
    Path file = locate(name);
    if (input == null) {
      return file;
    }
    if (written.contains(file) || Files.exists(file)) {
      if (access != Access.READ) {
        written.add(file);
      }
      return file;
    }
    if (access == Access.READ) {
      Path copy = hidden.resolve("input");
      return Files.exists(copy) ? copy : Files.write(withParents(copy), input);
    }
    written.add(withParents(file));
    return access == Access.UPDATE ? Files.write(file, input) : file;
  }

  /** Gives a path from the author's machine a place of its own inside the working folder. */
  private Path locate(String name) {
    Path absolute;
    try {
      absolute = folder.resolve(name).normalize();
    } catch (InvalidPathException unspellableHere) {
      return hidden.resolve(Integer.toHexString(name.hashCode()));
    }
    return absolute.startsWith(folder)
        ? folder.relativize(absolute)
        : hidden.resolve("outside").resolve(folder.resolve("/").relativize(absolute));
  }

  /** Makes the folders that the author's machine had. */
  private static Path withParents(Path file) throws IOException {
    Path parent = file.getParent();
    if (parent != null) {
      Files.createDirectories(parent);
    }
    return file;
  }
}
