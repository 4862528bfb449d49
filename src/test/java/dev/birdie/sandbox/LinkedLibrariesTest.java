package dev.birdie.sandbox;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LinkedLibrariesTest {
  /** Not JUnit's folder, which warns of each link that leads out of it. */
  @AutoClose private final Scratch folder = Scratch.create();

  private final Path store = folder.path();

  LinkedLibrariesTest() throws IOException {}

  @Test
  void aJdkWithItsOwnLoaderAndLibrariesStarts() throws Exception {
    Sandbox sandbox = Children.confined();
    Path jdk = copyOfJdk();
    Path java = jdk.resolve("bin/java");
    Path systemLoader = ElfLinks.of(java).loader().orElseThrow().toRealPath();
    Path loader = copy(systemLoader, "glibc/ld.so");
    Path libc = copy(systemLoader.resolveSibling("libc.so.6"), "glibc/libc.so.6");
    // Under names that the system lacks, so that the loader cannot fall back on its copies.
    Path direct = copy(Libseccomp.open().file(), "one/libdirect.so");
    Path indirect = copy(Libseccomp.open().file(), "two/libindirect.so");
    Path beside = Files.writeString(store.resolve("one/answer"), "42");
    patch(direct, "--set-soname", "libdirect.so");
    patch(direct, "--add-needed", "libindirect.so");
    patch(direct, "--set-rpath", "$ORIGIN/../two");
    patch(indirect, "--set-soname", "libindirect.so");
    patch(java, "--set-interpreter", loader.toString());
    patch(java, "--add-needed", "libdirect.so");
    patch(java, "--set-rpath", "$ORIGIN/../lib:" + libc.getParent() + ":" + direct.getParent());

    try (Scratch scratch = Scratch.create()) {
      Process child =
          sandbox.start(Children.launch(jdk, Optional.of(scratch.path()), Puppet.class));
      try {
        assertThat(Puppet.tell(child, "ping")).isEqualTo(Report.DONE);
        String mapped = Files.readString(Path.of("/proc/" + child.pid(), "maps"));
        for (Path file : List.of(loader, libc, direct, indirect)) {
          assertThat(mapped).contains(file.toRealPath().toString());
        }
      } finally {
        child.destroyForcibly().waitFor();
      }
    }
    assertThat(
            RuntimeFiles.all(jdk).stream().filter(p -> beside.startsWith(p.normalize())).toList())
        .isEmpty();
  }

  @Test
  void aDamagedProgramAsksForNothing() throws Exception {
    byte[] launcher = Files.readAllBytes(Children.JDK.resolve("bin/java"));
    for (int length : new int[] {0, 10, 64, 200}) {
      Path file = Files.write(store.resolve("java"), Arrays.copyOf(launcher, length));

      assertThat(ElfLinks.of(file).needed()).isEmpty();
    }
  }

  /**
   * The JVM finds its home by the real paths of its own files, so only the large ones are links.
   */
  private Path copyOfJdk() throws IOException {
    Path home = store.resolve("jdk");
    for (String part : List.of("release", "bin/java", "conf", "lib")) {
      try (Stream<Path> files = Files.walk(Children.JDK.resolve(part))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Path target = home.resolve(Children.JDK.relativize(file));
          Files.createDirectories(target.getParent());
          if (file.toString().matches(".*(modules|zip|jsa|sym)")) {
            Files.createSymbolicLink(target, file);
          } else {
            Files.copy(file, target);
          }
        }
      }
    }
    return home;
  }

  private Path copy(Path file, String name) throws IOException {
    Files.createDirectories(store.resolve(name).getParent());
    return Files.copy(file, store.resolve(name));
  }

  private static void patch(Path file, String option, String value) throws InterruptedException {
    try {
      Process patchelf = new ProcessBuilder("patchelf", option, value, file.toString()).start();
      assertThat(patchelf.waitFor()).isEqualTo(0);
    } catch (IOException missing) {
      abort("it needs patchelf");
    }
  }
}
