package dev.birdie.worker.shim;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/** Stand-ins for the methods of {@link File}, and of class loading, that look at the disk. */
public final class FileCalls {
  private FileCalls() {}

  public static boolean exists(File file) {
    return attempt(file, Access.READ, Files::exists, false);
  }

  public static boolean canRead(File file) {
    return exists(file);
  }

  public static boolean canWrite(File file) {
    return exists(file);
  }

  public static boolean isFile(File file) {
    return attempt(file, Access.READ, Files::isRegularFile, false);
  }

  public static boolean isDirectory(File file) {
    return attempt(file, Access.READ, Files::isDirectory, false);
  }

  public static long length(File file) {
    return attempt(file, Access.READ, Files::size, 0L);
  }

  public static boolean delete(File file) {
    return attempt(file, Access.UPDATE, Files::deleteIfExists, false);
  }

  public static boolean mkdir(File file) {
    return attempt(file, Access.WRITE, path -> Files.exists(Files.createDirectory(path)), false);
  }

  public static boolean mkdirs(File file) {
    return attempt(
        file,
        Access.WRITE,
        path -> !Files.exists(path) && Files.exists(Files.createDirectories(path)),
        false);
  }

  public static boolean createNewFile(File file) throws IOException {
    try {
      Files.createFile(MemoryDisk.running().resolve(file.getPath(), Access.WRITE));
      return true;
    } catch (FileAlreadyExistsException e) {
      return false;
    }
  }

  public static @Nullable InputStream getResourceAsStream(Class<?> type, String name) {
    return getSystemResourceAsStream(name.startsWith("/") ? name.substring(1) : name);
  }

  public static @Nullable InputStream getResourceAsStream(ClassLoader loader, String name) {
    return getSystemResourceAsStream(name);
  }

  public static @Nullable InputStream getSystemResourceAsStream(String name) {
    try {
      return new MemoryStreams.Input(name);
    } catch (FileNotFoundException e) {
      return null;
    }
  }

  /** Opens a file as {@code Scanner}'s constructors do. */
  public static ReadableByteChannel source(File file) throws FileNotFoundException {
    return Channels.newChannel(new MemoryStreams.Input(file));
  }

  /** Opens a file as the constructors of {@code PrintStream} and {@code PrintWriter} do. */
  public static OutputStream sink(File file) throws FileNotFoundException {
    return new MemoryStreams.Output(file);
  }

  /** Opens a file as the constructors of {@code PrintStream} and {@code PrintWriter} do. */
  public static OutputStream sink(String name) throws FileNotFoundException {
    return new MemoryStreams.Output(name);
  }

  private static <T> T attempt(File file, Access access, MemoryDisk.Opener<T> action, T failure) {
    try {
      return action.open(MemoryDisk.running().resolve(file.getPath(), access));
    } catch (IOException e) {
      return failure;
    }
  }
}
