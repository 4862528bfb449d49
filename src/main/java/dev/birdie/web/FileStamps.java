package dev.birdie.web;

import dev.birdie.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells cheaply whether files have changed, without reading them. */
final class FileStamps {
  record Stamp(long size, FileTime modified, @Nullable Object identity) {}

  private FileStamps() {}

  /** The stamp of every file at or under these paths that Birdie would read. */
  static Map<Path, Stamp> of(Path... paths) {
    Map<Path, Stamp> stamps = new HashMap<>();
    for (Path path : paths) {
      add(path, stamps, new HashSet<>());
    }
    return stamps;
  }

  private static void add(Path path, Map<Path, Stamp> stamps, Set<Path> folders) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      if (!file.isDirectory()) {
        stamps.put(path, new Stamp(file.size(), file.lastModifiedTime(), file.fileKey()));
      } else if (folders.add(path.toRealPath())) {
        Disk.list(path).values().forEach(child -> add(child, stamps, folders));
      }
    } catch (IOException absent) {
      // It gets a stamp when it is there, which is a change.
    }
  }
}
