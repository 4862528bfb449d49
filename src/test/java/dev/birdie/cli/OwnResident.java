package dev.birdie.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.birdie.cli.resident.Nameplate;
import dev.birdie.engine.Cache;
import dev.birdie.files.Disk;
import dev.birdie.sandbox.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;

/** A cache that shares the tests' class archives but has a resident process of its own. */
final class OwnResident implements AutoCloseable {
  private final Scratch cache;

  OwnResident() {
    try {
      cache = Scratch.create();
      Path shared = Path.of(System.getenv("BIRDIE_CACHE"));
      ProcessBuilder firstUse = new ProcessBuilder(ShellCourse.LAUNCHER, "--version");
      assertThat(firstUse.redirectOutput(Redirect.DISCARD).start().onExit().join().exitValue())
          .isEqualTo(0);
      for (Path child : Disk.list(shared).values()) {
        if (!child.endsWith("launch")) {
          Files.createSymbolicLink(cache.path().resolve(child.getFileName()), child);
        }
      }
      Path launch = Files.createDirectory(cache.path().resolve("launch"));
      for (Path file : Disk.list(shared.resolve("launch")).values()) {
        Files.copy(file, launch.resolve(file.getFileName()), StandardCopyOption.COPY_ATTRIBUTES);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Map<String, String> variables() {
    return Map.of("BIRDIE_RESIDENT", "on", "BIRDIE_CACHE", cache.path().toString());
  }

  Optional<ProcessHandle> process() {
    return Nameplate.residents(new Cache(cache.path().resolve("any"), true)).stream().findFirst();
  }

  @Override
  public void close() {
    process().ifPresent(Nameplate::stop);
    cache.close();
  }
}
