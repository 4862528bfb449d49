package dev.birdie.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells cheaply whether a file has changed, without reading it. */
public record FileStamp(long size, FileTime modified, @Nullable Object identity) {
  /** For a folder, or a link that leads nowhere. */
  private static final FileStamp PRESENT = new FileStamp(0, FileTime.fromMillis(0), null);

  public static FileStamp of(Path file) throws IOException {
    return of(Files.readAttributes(file, BasicFileAttributes.class));
  }

  /** As {@link #of}, with a time that no program can put back, where the system keeps one. */
  public static FileStamp ofAnyChange(Path file) throws IOException {
    return ofAnyChange(file, Files.readAttributes(file, BasicFileAttributes.class));
  }

  private static FileStamp ofAnyChange(Path path, BasicFileAttributes file) throws IOException {
    return path.getFileSystem().supportedFileAttributeViews().contains("unix")
        ? new FileStamp(
            file.size(), (FileTime) Files.getAttribute(path, "unix:ctime"), file.fileKey())
        : of(file);
  }

  private static FileStamp of(BasicFileAttributes file) {
    return new FileStamp(file.size(), file.lastModifiedTime(), file.fileKey());
  }

  /** The stamps of those files that are there, in order. */
  public static Map<Path, FileStamp> ofEach(List<Path> files) {
    Map<Path, FileStamp> stamps = new LinkedHashMap<>();
    for (Path file : files) {
      try {
        stamps.put(file, of(file));
      } catch (IOException justDeleted) {
        // It has no stamp.
      }
    }
    return stamps;
  }

  /** Whether the path now leads to no file, or to another than this is the stamp of. */
  public boolean hasLeft(Path file) {
    try {
      return !Objects.equals(identity, of(file).identity);
    } catch (IOException gone) {
      return true;
    }
  }

  /** The stamp of every file at or under these paths; a link to outside the root is not walked. */
  public static Map<Path, FileStamp> under(Path root, List<Path> paths) {
    Map<Path, FileStamp> stamps = new HashMap<>();
    paths.forEach(path -> add(root, path, stamps, new HashSet<>()));
    return stamps;
  }

  private static void add(Path root, Path path, Map<Path, FileStamp> stamps, Set<Path> folders) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      if (!file.isDirectory()) {
        stamps.put(path, ofAnyChange(path, file));
      } else if (path.toRealPath().startsWith(root.toRealPath())
          && folders.add(path.toRealPath())) {
        try (DirectoryStream<Path> children =
            Files.newDirectoryStream(path, child -> !Disk.name(child).startsWith("."))) {
          children.forEach(
              child -> {
                stamps.put(child, PRESENT);
                add(root, child, stamps, folders);
              });
        }
      }
    } catch (IOException absent) {
      // It gets a stamp when it is there, which is a change.
    }
  }
}
