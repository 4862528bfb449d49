package dev.birdie.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.birdie.source.BadInputException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;

/** File operations that are durable, stay inside a course, and fail with a clear message. */
public final class Disk {
  private Disk() {}

  /** The folder's children by name, in natural order, less hidden ones; none if it is absent. */
  public static Map<String, Path> list(Path folder) {
    Map<String, Path> children = new TreeMap<>(NaturalOrder.INSTANCE);
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      for (Path child : stream) {
        String name = name(child);
        if (!name.startsWith(".") && children.put(name, child) != null) {
          throw unspellable(name);
        }
      }
    } catch (NoSuchFileException absent) {
      return Map.of();
    } catch (IOException e) {
      if (Files.notExists(folder)) {
        return Map.of();
      }
      throw cannotRead(folder, e);
    }
    return children;
  }

  public static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  public static Path parent(Path path) {
    return Objects.requireNonNull(path.toAbsolutePath().getParent());
  }

  public static Path child(Path folder, String name) {
    try {
      return folder.resolve(name);
    } catch (InvalidPathException e) {
      throw unspellable(name);
    }
  }

  /** The file of the same base name with another extension, which includes the dot. */
  public static Path sibling(Path file, String extension) {
    String name = name(file);
    int dot = name.lastIndexOf('.');
    String sibling = (dot > 0 ? name.substring(0, dot) : name) + extension;
    return child(
        file.getParent() == null ? file.getFileSystem().getPath("") : file.getParent(), sibling);
  }

  private static BadInputException unspellable(String name) {
    return new BadInputException(
        "The file name "
            + name
            + " cannot be spelt in this locale. Set LC_ALL=C.UTF-8, or use a plain ASCII name.");
  }

  /** Refuses a path that links to outside one of a course's top folders, or to nothing. */
  public static Path confine(Path path, Path topFolder) {
    try {
      if (!Files.exists(path, NOFOLLOW_LINKS)
          || Files.exists(path)
              && path.toRealPath()
                  .startsWith(parent(topFolder).toRealPath().resolve(name(topFolder)))) {
        return path;
      }
    } catch (IOException e) {
      throw cannotRead(path, e);
    }
    throw new BadInputException(
        "%s is a link, or lies under one, that does not lead to a file in the course's %s folder. Replace the link with a copy."
            .formatted(path, name(topFolder)));
  }

  public static Path refuseLink(Path path) {
    if (Files.isSymbolicLink(path)) {
      throw new BadInputException(
          path + " is a symbolic link, which could lead to any file. Replace it with a copy.");
    }
    return path;
  }

  /** Makes a folder, unless it is there, so that it survives a crash; a link is refused. */
  public static Path makeFolder(Path folder) throws IOException {
    if (!Files.isDirectory(refuseLink(folder))) {
      Files.createDirectories(folder);
      sync(parent(folder));
    }
    return folder;
  }

  /** Writes a file that must not exist yet, and waits for the disk. */
  public static void create(Path file, byte[] content) throws IOException {
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    try (channel) {
      Channels.newOutputStream(channel).write(content);
      channel.force(true);
    } catch (IOException e) {
      Files.deleteIfExists(file);
      throw e;
    }
  }

  /** A hidden name, which every listing skips. */
  static Path temporaryIn(Path folder) {
    return folder.resolve(
        ".birdie-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
  }

  public static void sync(Path folder) {
    try (FileChannel channel = FileChannel.open(folder)) {
      channel.force(true);
    } catch (IOException unsupported) {
      // Windows and some file systems cannot open or sync a folder, and order its updates anyway.
    }
  }

  /** The error for a failed read. */
  public static BadInputException cannotRead(Path path, IOException cause) {
    return new BadInputException(
        path + " cannot be read: " + reason(cause) + ". Check the path and its permissions.",
        cause);
  }

  /** The error for a failed write. */
  public static BadInputException cannotWrite(Path path, IOException cause) {
    return new BadInputException(
        "%s cannot be written: %s. Check that the disk has space and that the course is not read-only."
            .formatted(path, reason(cause)),
        cause);
  }

  /** Refuses to write to the archive of shipped puzzles. */
  public static void requireWritable(Path path) {
    if (path.getFileSystem().isReadOnly()
        || path.getFileSystem().provider().getScheme().equals("jar")) {
      throw new BadInputException(
          "This course is read-only. Run birdie init to make your own, or name one with --course.");
    }
  }

  private static String reason(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    } else if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (cause instanceof FileAlreadyExistsException
        || cause instanceof NotDirectoryException) {
      return "there is a file at " + ((FileSystemException) cause).getFile();
    }
    return cause instanceof FileSystemException failure && failure.getReason() != null
        ? failure.getReason()
        : String.valueOf(cause.getMessage());
  }
}
