package dev.birdie.worker.shim;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Swaps the path that an entry is about to hand to the JDK for the one that it should get. */
public final class Redirect {
  /** The fresh lane's files, which are real and lie in the real working folder. */
  private static volatile @Nullable WorkingFolder realFolder;

  private Redirect() {}

  /** Makes {@code input}, if given, the content of any file read without having been written. */
  public static void realFilesTo(byte @Nullable [] input) {
    realFolder = input == null ? null : new WorkingFolder(FileSystems.getDefault(), input);
  }

  /** Returns the file that stands for a class path resource, if files are being redirected. */
  public static @Nullable URL resource(String name) throws IOException {
    WorkingFolder folder = realFolder;
    return folder == null ? null : folder.resolve(name, Access.READ).toUri().toURL();
  }

  /** Returns a path in the current world's memory disk. */
  public static Path inMemory(Path path, Access access) throws IOException {
    return MemoryDisk.running().resolve(path.toString(), access);
  }

  /** Returns the real file to use. */
  public static Path real(Path path, Access access) {
    boolean isInArchiveOrImage = path.getFileSystem() != FileSystems.getDefault();
    return isInArchiveOrImage ? path : Path.of(real(path.toString(), access));
  }

  /** Returns the real file to use. */
  public static File real(File file, Access access) {
    String name = real(file.getPath(), access);
    return name.equals(file.getPath()) ? file : new File(name);
  }

  /** Returns the real file to use. */
  public static String real(String name, Access access) {
    WorkingFolder folder = realFolder;
    try {
      return folder == null ? name : folder.resolve(name, access).toString();
    } catch (IOException e) {
      // The JDK now fails on the entry's own path, with the exception that the entry expects.
      return name;
    }
  }

  /** Returns whether the kernel makes up this file; its names for stdin count as the input. */
  public static boolean isDevice(String name) {
    return (name.startsWith("/dev/") || name.startsWith("/proc/")) && !namesStdin(name);
  }

  /** Returns whether this is one of the kernel's names for the standard input. */
  public static boolean namesStdin(String name) {
    return name.equals("/dev/stdin") || name.equals("/dev/fd/0") || name.equals("/proc/self/fd/0");
  }
}
