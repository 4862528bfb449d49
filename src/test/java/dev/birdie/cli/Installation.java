package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The archive, unpacked once for all the tests, so that they share its class archives. */
public final class Installation {
  static final Path PREFIX = unpack();
  public static final Path LAUNCHER = PREFIX.resolve("bin/birdie");

  private Installation() {}

  private static Path unpack() {
    Path target = Path.of("target").toAbsolutePath();
    try (DirectoryStream<Path> archives = Files.newDirectoryStream(target, "*.tar.gz");
        FileChannel lock =
            FileChannel.open(
                target.resolve("installed.lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE)) {
      lock.lock();
      Path archive = archives.iterator().next();
      Path prefix = Files.createDirectories(target.resolve("a folder"));
      Path unpacked = prefix.resolve("unpacked-" + archive.toFile().lastModified());
      if (Files.notExists(unpacked)) {
        Process tar =
            new ProcessBuilder("tar", "xzf", archive.toString(), "--strip-components=1")
                .directory(prefix.toFile())
                .start();
        assertThat(tar.onExit().join().exitValue()).isEqualTo(0);
        Files.createFile(unpacked);
      }
      return prefix;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
