package dev.birdie.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.io.Resources;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Longs;
import dev.birdie.files.AtomicFile;
import dev.birdie.files.Disk;
import dev.birdie.sandbox.Scratch;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * The one cache: a folder of the user's for each build of Birdie. It only saves time, so what is
 * damaged is made again, and what cannot be written is done without.
 *
 * @param isLasting false where the user has no writable cache, and the folder goes with this
 *     process
 */
public record Cache(Path folder, boolean isLasting) {
  private static final String ORIGIN = "origin";
  private static final String SHARED = "shared-";

  /** A file lock is held by the process, so its threads need a lock of their own. */
  private static final Object MAKING = new Object();

  private static final Supplier<ObjectMapper> MAPPER =
      Suppliers.memoize(
          () ->
              JsonMapper.builder()
                  .addModule(new Jdk8Module())
                  .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
                  .build());

  public static Cache open(Environment environment) {
    Path home = environment.path("HOME").orElse(environment.userHome());
    Supplier<Path> caches = () -> environment.path("XDG_CACHE_HOME").orElse(home.resolve(".cache"));
    Path root = environment.path("BIRDIE_CACHE").orElseGet(() -> caches.get().resolve("birdie"));
    try {
      return open(root, ownBuild());
    } catch (IOException e) {
      throw new EngineException("Neither the cache nor the temporary folder is writable", e);
    }
  }

  /** The jar or folder that Birdie runs from. */
  public static Path ownBuild() {
    return Path.of(
        URI.create(Cache.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /**
   * Java keeps a jar open once a resource has been read from it. Without this, the first would be
   * looked for by path, in whatever build has taken this one's place.
   */
  static void holdOwnBuild() {
    try (InputStream any = Resources.getResource(Cache.class, "Cache.class").openStream()) {
      any.read();
    } catch (IOException e) {
      throw new EngineException("Birdie cannot read its own jar", e);
    }
  }

  /** The cache of the build whose classes are in {@code origin}, a jar or a folder. */
  static Cache open(Path root, Path origin) throws IOException {
    String build =
        Integer.toHexString(origin.hashCode()) + "-" + Long.toHexString(lastChange(origin));
    Path folder = root.resolve(build).toAbsolutePath();
    try {
      if (!Files.isWritable(folder.resolve(ORIGIN))) {
        dropBeside(Files.createDirectories(folder), other -> isOutdated(other, origin));
        Files.writeString(folder.resolve(ORIGIN), origin.toString());
      }
      return new Cache(folder, true);
    } catch (IOException unwritable) {
      return new Cache(Scratch.create().path(), false);
    }
  }

  /** Returns a file, which is made first if need be: once, even when processes race. */
  public Path once(String name, AtomicFile.Maker maker) throws IOException {
    Path file = folder.resolve(name);
    if (!isWhole(file)) {
      // Another build, or the user, may have deleted the folder since it was opened.
      Files.createDirectories(folder);
      synchronized (MAKING) {
        try (FileChannel lock = FileChannel.open(folder.resolve(name + ".lock"), CREATE, WRITE)) {
          lock.lock();
          if (!isWhole(file)) {
            AtomicFile.replace(file, maker);
            try (FileChannel made = FileChannel.open(file)) {
              made.force(true);
            }
            Files.writeString(sealOf(file), checksum(file));
          }
        }
      }
    }
    return file;
  }

  /**
   * Deletes the files whose content has changed unseen. It reads them all, so it waits for a sign.
   */
  void dropDamaged() throws IOException {
    for (Path file : Disk.list(folder).values()) {
      if (isWhole(file)
          && !Arrays.equals(Files.readAllBytes(sealOf(file)), checksum(file).getBytes(UTF_8))) {
        Files.delete(file);
      }
    }
  }

  private static String checksum(Path file) throws IOException {
    return MoreFiles.asByteSource(file).hash(Hashing.crc32()).toString();
  }

  /** As {@link #once}, for a copy of one of a class's resources. */
  public Path unpack(Class<?> owner, String resource) throws IOException {
    return once(
        resource.substring(resource.lastIndexOf('/') + 1),
        file -> {
          try (InputStream in = owner.getResourceAsStream(resource)) {
            if (in == null) {
              throw new FileNotFoundException(resource);
            }
            Files.copy(in, file);
          }
        });
  }

  /** The cache of all builds that hold the same content. It goes with the last of them. */
  Cache sharedBy(ByteSource content) throws IOException {
    Path sum = once("sum", file -> Files.write(file, content.hash(Hashing.sha256()).asBytes()));
    String name = SHARED + HexFormat.of().formatHex(Files.readAllBytes(sum));
    Path shared = isLasting ? folder.resolveSibling(name) : folder;
    if (isLasting && !(Files.exists(folder.resolve(name)) && Files.isDirectory(shared))) {
      Files.write(folder.resolve(name), new byte[0]);
      dropBeside(Files.createDirectories(shared), Cache::isUnclaimed);
    }
    return new Cache(shared, isLasting);
  }

  /** A build claims a shared folder with an empty file of the same name. */
  private static boolean isUnclaimed(Path shared) {
    return Disk.name(shared).matches(SHARED + "[0-9a-f]{64}")
        && Disk.list(Disk.parent(shared)).values().stream()
            .noneMatch(build -> Files.exists(build.resolve(shared.getFileName())));
  }

  /**
   * The values of one type about one subject, such as a puzzle. Storing one drops those that were
   * stored under another {@code context}, which names all else that they depend on.
   */
  public <T> Section<T> section(Class<T> type, String subject, String context) {
    return new Section<>(
        type, folder.resolve(type.getSimpleName()).resolve(hash(subject)).resolve(hash(context)));
  }

  /** Records by key, a file each: a checksum, and then JSON. */
  public record Section<T>(Class<T> type, Path folder) {
    public Optional<T> get(String key) {
      try {
        byte[] stored = Files.readAllBytes(folder.resolve(hash(key)));
        byte[] json =
            Arrays.copyOfRange(stored, Math.min(Long.BYTES, stored.length), stored.length);
        return Arrays.equals(stored, checked(json))
            ? Optional.of(MAPPER.get().readValue(json, type))
            : Optional.empty();
      } catch (IOException missing) {
        return Optional.empty();
      }
    }

    /** The stored value, or else a new one, which is stored if it is {@code worthKeeping}. */
    public T get(String key, Supplier<T> maker, Predicate<T> worthKeeping) {
      Optional<T> known = get(key);
      T value = known.orElseGet(maker);
      if (known.isEmpty() && worthKeeping.test(value)) {
        put(key, value);
      }
      return value;
    }

    public void put(String key, T value) {
      try {
        if (!Files.isDirectory(folder)) {
          dropBeside(Files.createDirectories(folder), other -> true);
        }
        byte[] stored = checked(MAPPER.get().writeValueAsBytes(value));
        AtomicFile.replace(folder.resolve(hash(key)), file -> Files.write(file, stored));
      } catch (IOException onlySlower) {
        // It is worked out again when it is next wanted.
      }
    }

    private static byte[] checked(byte[] json) {
      CRC32 checksum = new CRC32();
      checksum.update(json);
      return Bytes.concat(Longs.toByteArray(checksum.getValue()), json);
    }
  }

  private static String hash(String text) {
    return Hashing.sha256().hashBytes(text.getBytes(UTF_8)).toString();
  }

  private static boolean isWhole(Path file) {
    return Files.exists(file) && Files.exists(sealOf(file));
  }

  /** Names the size and time that a file was made with, so that one changed since is made again. */
  private static Path sealOf(Path file) {
    File made = file.toFile();
    return file.resolveSibling(
        made.getName() + "." + made.length() + "." + made.lastModified() + ".made");
  }

  private static long lastChange(Path origin) throws IOException {
    if (Files.isRegularFile(origin)) {
      return origin.toFile().lastModified() + Files.size(origin);
    }
    try (Stream<Path> files = Files.walk(origin)) {
      return files.mapToLong(file -> file.toFile().lastModified()).max().orElse(0);
    }
  }

  /** Whether a folder is that of a build which this one replaces, or which is gone. */
  private static boolean isOutdated(Path build, Path origin) {
    try {
      Path theirs = Path.of(Files.readString(build.resolve(ORIGIN)));
      return Disk.name(build).matches("[0-9a-f]+-[0-9a-f]+")
          && (theirs.equals(origin) || Files.notExists(theirs));
    } catch (IOException | InvalidPathException notOurs) {
      return false;
    }
  }

  private static void dropBeside(Path kept, Predicate<Path> outdated) throws IOException {
    try (DirectoryStream<Path> others =
        Files.newDirectoryStream(
            Disk.parent(kept), other -> !other.equals(kept) && outdated.test(other))) {
      for (Path other : others) {
        try {
          MoreFiles.deleteRecursively(other, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException alreadyGone) {
          // Another command may be clearing it too.
        }
      }
    }
  }
}
