package dev.birdie.engine;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.birdie.sandbox.Scratch;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The per-user folder for what this build of Birdie makes once; deleting it loses nothing. */
public final class BuildCache {
  private static final String ORIGIN = "origin";

  private final Path folder;
  private final String buildId;
  private final boolean lasting;

  /** Writes a file's content. */
  public interface Maker {
    void make(Path file) throws IOException;
  }

  private BuildCache(Path folder, String buildId, boolean lasting) {
    this.folder = folder;
    this.buildId = buildId;
    this.lasting = lasting;
  }

  /** The cache of this process. */
  public static BuildCache get() {
    return Holder.INSTANCE;
  }

  /** Changes whenever Birdie's own code does. */
  public String buildId() {
    return buildId;
  }

  /** False where the user has no writable cache, and the folder goes with this process. */
  public boolean isLasting() {
    return lasting;
  }

  public Path resolve(String name) {
    return folder.resolve(name);
  }

  /** Returns a file, which is made first if need be: once, even when processes race. */
  public Path once(String name, Maker maker) throws IOException {
    Path file = resolve(name);
    if (isWhole(file)) {
      return file;
    }
    // A file lock is held by the process, so its threads need a lock of their own.
    synchronized (this) {
      try (FileChannel lock = FileChannel.open(resolve(name + ".lock"), CREATE, WRITE)) {
        lock.lock();
        if (!isWhole(file)) {
          replace(file, maker);
          Files.write(sealOf(file), new byte[0]);
        }
      }
    }
    return file;
  }

  private static boolean isWhole(Path file) {
    return Files.exists(file) && Files.exists(sealOf(file));
  }

  /** Names the size that a file was made with, so that one cut short by a crash is made again. */
  private static Path sealOf(Path file) {
    return file.resolveSibling(file.getFileName() + "." + file.toFile().length() + ".made");
  }

  /** Writes a file so that readers see it whole or not at all. */
  public static void replace(Path file, Maker maker) throws IOException {
    Files.createDirectories(file.getParent());
    String unique = ProcessHandle.current().pid() + "-" + Thread.currentThread().getId();
    Path partial = file.resolveSibling(file.getFileName() + "." + unique + ".partial");
    try {
      maker.make(partial);
      Files.move(partial, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static BuildCache open() throws IOException {
    Path origin = sourceOf(BuildCache.class);
    String buildId = buildIdOf(origin);
    Path folder = root().resolve(buildId).toAbsolutePath();
    try {
      if (!Files.isWritable(folder.resolve(ORIGIN))) {
        dropOutdated(Files.createDirectories(folder), origin);
        Files.writeString(folder.resolve(ORIGIN), origin.toString());
      }
      return new BuildCache(folder, buildId, true);
    } catch (IOException unwritable) {
      return new BuildCache(Scratch.create().path(), buildId, false);
    }
  }

  /** The jar or folder that a class was loaded from. */
  static Path sourceOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new EngineException("Cannot locate " + type, e);
    }
  }

  static String buildIdOf(Path origin) throws IOException {
    return Integer.toHexString(origin.hashCode()) + "-" + Long.toHexString(lastChange(origin));
  }

  private static Path root() {
    return variable("BIRDIE_CACHE")
        .or(() -> variable("XDG_CACHE_HOME").map(cache -> cache.resolve("birdie")))
        .orElseGet(
            () ->
                variable("HOME")
                    .orElse(Path.of(System.getProperty("user.home")))
                    .resolve(".cache/birdie"));
  }

  private static Optional<Path> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty()).map(Path::of);
  }

  private static long lastChange(Path origin) throws IOException {
    if (Files.isRegularFile(origin)) {
      return origin.toFile().lastModified() + Files.size(origin);
    }
    try (Stream<Path> files = Files.walk(origin)) {
      return files.mapToLong(file -> file.toFile().lastModified()).max().orElse(0);
    }
  }

  /** Removes the folders of builds that this one replaces, or that are gone. */
  private static void dropOutdated(Path own, Path origin) throws IOException {
    try (DirectoryStream<Path> builds = Files.newDirectoryStream(own.getParent(), "*-*")) {
      for (Path build : builds) {
        try {
          Path theirs = Path.of(Files.readString(build.resolve(ORIGIN)));
          if (!build.equals(own) && (theirs.equals(origin) || Files.notExists(theirs))) {
            MoreFiles.deleteRecursively(build, RecursiveDeleteOption.ALLOW_INSECURE);
          }
        } catch (IOException notOursOrAlreadyGone) {
          // Another command may be clearing it too.
        }
      }
    }
  }

  private static final class Holder {
    static final BuildCache INSTANCE;

    static {
      try {
        INSTANCE = open();
      } catch (IOException e) {
        throw new EngineException("Neither the cache nor the temporary folder is writable", e);
      }
    }
  }
}
