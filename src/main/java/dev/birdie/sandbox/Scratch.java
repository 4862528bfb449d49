package dev.birdie.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.birdie.files.OwnedName;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** An empty private folder for one child, named after the Birdie process that owns it. */
public final class Scratch implements AutoCloseable {
  private static final OwnedName NAMES = new OwnedName("birdie-scratch-", "");
  private static final Set<PosixFilePermission> PRIVATE =
      PosixFilePermissions.fromString("rwx------");
  private static final boolean POSIX =
      FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

  private final Path path;
  private final Thread onExit = new Thread(this::close);

  private Scratch(Path path) {
    this.path = path;
  }

  /** Makes a folder in the system's temporary folder, which goes at Ctrl-C too. */
  public static Scratch create() throws IOException {
    Scratch scratch = new Scratch(newFolderIn(temporaryFolder()));
    try {
      Runtime.getRuntime().addShutdownHook(scratch.onExit);
    } catch (IllegalStateException exiting) {
      scratch.close();
      throw new IOException("Birdie is exiting", exiting);
    }
    return scratch;
  }

  /** The folder's absolute path. */
  public Path path() {
    return path;
  }

  /** Removes the folder, whose child should have ended; what cannot go now is left for a sweep. */
  @Override
  public synchronized void close() {
    try {
      remove(path);
    } catch (IOException | DirectoryIteratorException e) {
      // A verdict must not be lost to a failure to tidy up.
    }
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException exiting) {
      // The hook finds nothing left to do.
    }
  }

  /** Removes this user's folders whose Birdie process died without closing them. */
  public static void sweep() {
    sweep(temporaryFolder());
  }

  static void sweep(Path parent) {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(parent)) {
      for (Path entry : entries) {
        if (NAMES.isOrphan(entry.getFileName().toString()) && isOwnFolder(entry)) {
          new Scratch(entry).close();
        }
      }
    } catch (IOException | DirectoryIteratorException e) {
      // Nothing can have been left in a folder that cannot be used.
    }
  }

  /** Not createTempDirectory, whose SecureRandom is slow to start; mkdir is safe on any name. */
  private static Path newFolderIn(Path parent) throws IOException {
    while (true) {
      Path folder = parent.resolve(NAMES.next());
      try {
        return POSIX
            ? Files.createDirectory(folder, PosixFilePermissions.asFileAttribute(PRIVATE))
            : Files.createDirectory(folder);
      } catch (FileAlreadyExistsException taken) {
        // Draw again.
      }
    }
  }

  /**
   * Moves each subfolder out to a holding folder before it looks inside. So no path grows long, and
   * no part of a path is in a place where the child could swap it for a link.
   */
  private static void remove(Path root) throws IOException {
    List<Path> full = removeFiles(root);
    if (!full.isEmpty()) {
      Path holding = newFolderIn(root.resolveSibling("."));
      int moved = moveInto(holding, full, 0);
      for (int next = 0; next < moved; next++) {
        Path folder = holding.resolve(Integer.toString(next));
        moved = moveInto(holding, removeFiles(folder), moved);
        Files.delete(folder);
      }
      Files.delete(holding);
    }
    Files.delete(root);
  }

  /** Deletes all in the folder that can go at once, and returns the subfolders that are left. */
  private static List<Path> removeFiles(Path folder) throws IOException {
    List<Path> full = new ArrayList<>();
    if (unlock(folder)) {
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
        for (Path entry : entries) {
          try {
            Files.deleteIfExists(entry);
          } catch (DirectoryNotEmptyException e) {
            full.add(entry);
          }
        }
      }
    }
    return full;
  }

  /** Names the folders by number from {@code first} on, and returns the next free number. */
  private static int moveInto(Path holding, List<Path> folders, int first) throws IOException {
    int next = first;
    for (Path folder : folders) {
      Path target = holding.resolve(Integer.toString(next++));
      try {
        Files.move(folder, target, ATOMIC_MOVE);
      } catch (AccessDeniedException readOnly) {
        unlock(folder);
        Files.move(folder, target, ATOMIC_MOVE);
      }
    }
    return next;
  }

  /** Gives the owner every right to a folder; returns false for anything else, a link included. */
  private static boolean unlock(Path folder) throws IOException {
    boolean isFolder = Files.isDirectory(folder, NOFOLLOW_LINKS);
    if (isFolder && POSIX) {
      Files.setPosixFilePermissions(folder, PRIVATE);
    }
    return isFolder;
  }

  /** Another user could change a folder of theirs under us, and so steer what root deletes. */
  private static boolean isOwnFolder(Path entry) {
    try (Scratch own = create()) {
      UserPrincipal owner = Files.getOwner(entry, NOFOLLOW_LINKS);
      return Files.isDirectory(entry, NOFOLLOW_LINKS) && owner.equals(Files.getOwner(own.path));
    } catch (IOException gone) {
      return false;
    }
  }

  private static Path temporaryFolder() {
    return Path.of(System.getProperty("java.io.tmpdir", "/tmp")).toAbsolutePath();
  }
}
