package dev.birdie.sandbox;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchTest {
  @TempDir Path outside;

  @Test
  void aNewFolderIsEmptyAndPrivate() throws IOException {
    try (Scratch scratch = Scratch.create()) {
      assertThat(scratch.path().toFile().list()).isEmpty();
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(scratch.path())))
          .isEqualTo("rwx------");
    }
  }

  @Property(tries = 30, seed = "1")
  void anyTreeIsMeasuredThenRemovedWithoutFollowingLinks(@ForAll Random random) throws IOException {
    try (Scratch other = Scratch.create()) {
      Path kept = Files.write(other.path().resolve("kept"), new byte[1 << 20]);
      Scratch scratch = Scratch.create();
      List<Path> folders = new ArrayList<>(List.of(scratch.path()));
      List<Path> made = new ArrayList<>();
      for (int i = random.nextInt(40); i > 0; i--) {
        Path path = folders.get(random.nextInt(folders.size())).resolve(Integer.toString(i));
        switch (random.nextInt(3)) {
          case 0 -> folders.add(Files.createDirectory(path));
          case 1 -> Files.write(path, new byte[random.nextInt(10_000)]);
          default ->
              Files.createSymbolicLink(path, random.nextBoolean() ? other.path() : scratch.path());
        }
        made.add(path);
      }
      long expected = 0;
      for (Path path : made) {
        expected += Math.max(4096, (long) Files.getAttribute(path, "size", NOFOLLOW_LINKS));
      }

      assertThat(measure(scratch)).isEqualTo(expected);
      scratch.close();

      assertThat(Files.exists(scratch.path())).isFalse();
      assertThat(Files.size(kept)).isEqualTo(1 << 20);
    }
  }

  @Test
  void aTreeDeeperThanAnyPathIsOverTheLimitAndIsRemoved() throws IOException {
    Scratch scratch = Scratch.create();
    Path top = Files.createDirectory(scratch.path().resolve("top"));
    for (int i = 0; i < 3000; i++) {
      Path wrapper = Files.createDirectory(scratch.path().resolve("wrapper"));
      Files.move(top, wrapper.resolve("inner"));
      Files.move(wrapper, top);
    }

    assertThat(measure(scratch)).isEqualTo(Long.MAX_VALUE);
    scratch.close();

    assertThat(Files.exists(scratch.path())).isFalse();
  }

  @Test
  void lockedFoldersHideNothingAndAreRemoved() throws IOException {
    Scratch scratch = Scratch.create();
    Path inner = Files.createDirectories(scratch.path().resolve("a/b"));
    Files.write(inner.resolve("file"), new byte[100_000]);
    for (Path folder : List.of(inner, inner.getParent(), scratch.path())) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("---------"));
    }

    assertThat(measure(scratch)).isAtLeast(100_000);
    scratch.close();
    scratch.close();

    assertThat(Files.exists(scratch.path())).isFalse();
  }

  @Test
  void aSweepRemovesOnlyTheFoldersOfDeadProcesses() throws Exception {
    Process owner =
        Children.UNCONFINED.start(
            Children.launch(Children.JDK, Optional.of(outside), Puppet.class));
    Path left;
    try {
      left = Path.of(Puppet.tell(owner, "make scratch"));
      Files.createDirectories(left.resolve("a/b"));
      Scratch.sweep(outside);
      assertThat(Files.exists(left)).isTrue();
    } finally {
      owner.destroyForcibly().waitFor();
    }
    Path stranger = Files.createDirectory(outside.resolve("birdie-scratch-notes"));

    Scratch.sweep(outside);

    assertThat(outside.toFile().list()).asList().containsExactly(stranger.getFileName().toString());
  }

  private static long measure(Scratch scratch) {
    DiskUsage usage = new DiskUsage();
    usage.addTree(scratch.path());
    return usage.total();
  }
}
