package dev.birdie.engine;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildCacheTest {
  private final String name = "test-" + UUID.randomUUID();
  private final AtomicInteger made = new AtomicInteger();

  private Path once() throws IOException {
    return BuildCache.get()
        .once(name, file -> Files.writeString(file, "version " + made.incrementAndGet()));
  }

  @Test
  void racersMakeAFileOnceAndAllSeeItWhole() throws Exception {
    ExecutorService threads = Executors.newCachedThreadPool();
    List<Callable<String>> racers = Collections.nCopies(8, () -> Files.readString(once()));

    for (Future<String> seen : threads.invokeAll(racers)) {
      assertThat(seen.get()).isEqualTo("version 1");
    }
    threads.shutdown();
  }

  @Test
  void aFileCutShortIsMadeAgain() throws IOException {
    Files.writeString(once(), "vers");

    assertThat(Files.readString(once())).isEqualTo("version 2");
  }

  @Test
  void aChangedJarIsAnotherBuild(@TempDir Path folder) throws IOException {
    Path jar = Files.writeString(folder.resolve("birdie.jar"), "old");
    String before = BuildCache.buildIdOf(jar);

    assertThat(BuildCache.buildIdOf(Files.writeString(jar, "newer"))).isNotEqualTo(before);
  }
}
