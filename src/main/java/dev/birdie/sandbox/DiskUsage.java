package dev.birdie.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;

/** Adds up the disk space that a child holds, while the child is free to change it. */
final class DiskUsage {
  /** An empty file still takes an inode and a place in its folder. */
  private static final long MINIMUM_CHARGE = 4096;

  private static final long UNMEASURABLE = Long.MAX_VALUE;

  /** Each level holds two descriptors open while it is walked. */
  private static final int MAX_DEPTH = 128;

  /** Keeps one measurement short, however fast the child makes files. */
  private static final int MAX_FILES = 100_000;

  /**
   * The size of a deleted file that is only mapped is hidden from an ordinary user. Charging each
   * this share of the largest possible size lets a program have a few, but not hoard them.
   */
  private static final int HIDDEN_SIZE_DIVISOR = 8;

  private long total;
  private int files;
  private boolean steady = true;

  long total() {
    return total;
  }

  /** Whether all that was listed was still there to be measured. */
  boolean isSteady() {
    return steady;
  }

  void addTree(Path scratch) {
    try (DirectoryStream<Path> folder = Files.newDirectoryStream(scratch)) {
      addFolder(folder, 0);
    } catch (AccessDeniedException e) {
      total = UNMEASURABLE;
    } catch (IOException | DirectoryIteratorException removed) {
      // Whatever was in it is gone too.
    }
  }

  private void addFolder(DirectoryStream<Path> folder, int depth) {
    for (Path entry : folder) {
      if (depth >= MAX_DEPTH || ++files > MAX_FILES) {
        total = UNMEASURABLE;
      }
      if (total == UNMEASURABLE) {
        return;
      }
      try {
        BasicFileAttributes file = attributes(folder, entry);
        charge(file.size());
        if (file.isDirectory()) {
          try (DirectoryStream<Path> inner = open(folder, entry)) {
            addFolder(inner, depth + 1);
          }
        }
      } catch (AccessDeniedException e) {
        total = UNMEASURABLE;
      } catch (IOException | DirectoryIteratorException vanished) {
        steady = false;
      }
    }
  }

  private static BasicFileAttributes attributes(DirectoryStream<Path> folder, Path entry)
      throws IOException {
    return folder instanceof SecureDirectoryStream<Path> secure
        ? secure
            .getFileAttributeView(entry.getFileName(), BasicFileAttributeView.class, NOFOLLOW_LINKS)
            .readAttributes()
        : Files.readAttributes(entry, BasicFileAttributes.class, NOFOLLOW_LINKS);
  }

  /** On Linux this cannot be led outside by a folder that has just been swapped for a link. */
  private static DirectoryStream<Path> open(DirectoryStream<Path> folder, Path entry)
      throws IOException {
    return folder instanceof SecureDirectoryStream<Path> secure
        ? secure.newDirectoryStream(entry.getFileName(), NOFOLLOW_LINKS)
        : Files.newDirectoryStream(entry);
  }

  /**
   * Adds the deleted files held by the thread at {@code task} in /proc, but only those that were in
   * scratch: a jar or a class archive can be replaced while the child holds it.
   */
  void addDeletedFiles(Path task, Path scratch) {
    Map<Long, Long> sizeByInode = new HashMap<>();
    try {
      Path folder = scratch.toRealPath();
      findMapped(task, folder, sizeByInode);
      findOpen(task, folder, sizeByInode);
    } catch (IOException | DirectoryIteratorException ended) {
      steady = false;
    }
    for (long size : sizeByInode.values()) {
      charge(size);
    }
  }

  /** Reads lines of the form "start-end permissions offset device inode name". */
  private static void findMapped(Path task, Path scratch, Map<Long, Long> sizeByInode)
      throws IOException {
    long maxFileBytes = KernelText.read(task.resolve("limits")).numberAfter("Max file size");
    String inScratch = "/" + scratch.getFileName() + "/";
    for (String line : KernelText.read(task.resolve("maps")).text().split("\n")) {
      if (line.endsWith(" (deleted)") && line.contains(inScratch)) {
        String[] fields = line.split(" ", 6);
        String[] range = fields[0].split("-");
        long length = Long.parseUnsignedLong(range[1], 16) - Long.parseUnsignedLong(range[0], 16);
        long estimate = Math.max(length, maxFileBytes / HIDDEN_SIZE_DIVISOR);
        sizeByInode.merge(Long.parseUnsignedLong(fields[4]), estimate, Math::max);
      }
    }
  }

  private void findOpen(Path task, Path scratch, Map<Long, Long> sizeByInode) throws IOException {
    try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(task.resolve("fd"))) {
      for (Path descriptor : descriptors) {
        try {
          Map<String, Object> file = Files.readAttributes(descriptor, "unix:nlink,ino,size");
          if (Integer.valueOf(0).equals(file.get("nlink"))
              && file.get("ino") instanceof Long inode
              && file.get("size") instanceof Long size
              && !isOutside(descriptor, scratch)) {
            sizeByInode.put(inode, size);
          }
        } catch (IOException closed) {
          steady = false;
        }
      }
    }
  }

  private static boolean isOutside(Path descriptor, Path scratch) {
    try {
      return !Files.readSymbolicLink(descriptor).startsWith(scratch);
    } catch (IOException nameTooLong) {
      return false;
    }
  }

  private void charge(long bytes) {
    total += Math.min(Math.max(bytes, MINIMUM_CHARGE), UNMEASURABLE - total);
  }
}
