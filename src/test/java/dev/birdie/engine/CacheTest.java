package dev.birdie.engine;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import dev.birdie.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
  private record Note(String text) {}

  @TempDir Path folder;
  private Path jar;
  private final AtomicInteger made = new AtomicInteger();

  @BeforeEach
  void writeBuild() throws IOException {
    jar = Files.writeString(folder.resolve("birdie.jar"), "old");
  }

  private Cache cache() throws IOException {
    return Cache.open(folder.resolve("cache"), jar);
  }

  private Path once(Cache cache) throws IOException {
    return cache.once("made", file -> Files.writeString(file, "version " + made.incrementAndGet()));
  }

  private Cache.Section<Note> notes(String subject, String context) throws IOException {
    return cache().section(Note.class, subject, context);
  }

  @Test
  void racersMakeAFileOnceAndAllSeeItWhole() throws Exception {
    Cache cache = cache();
    ExecutorService threads = Executors.newCachedThreadPool();
    List<Callable<String>> racers = Collections.nCopies(8, () -> Files.readString(once(cache)));

    for (Future<String> seen : threads.invokeAll(racers)) {
      assertThat(seen.get()).isEqualTo("version 1");
    }
    threads.shutdown();
  }

  @Test
  void aFileCutShortIsMadeAgain() throws IOException {
    Files.writeString(once(cache()), "vers");

    assertThat(Files.readString(once(cache()))).isEqualTo("version 2");
  }

  @Test
  void aFileDamagedAtTheSameSizeIsMadeAgain() throws IOException {
    Path file = once(cache());
    FileTime later = FileTime.from(Files.getLastModifiedTime(file).toInstant().plusSeconds(1));
    Files.setLastModifiedTime(Files.writeString(file, "version ?"), later);
    assertThat(Files.readString(once(cache()))).isEqualTo("version 2");
  }

  @Test
  void soIsOneThatKeptItsTimeOnceThereIsReasonToLook() throws IOException {
    Path file = once(cache());
    cache().dropDamaged();
    FileTime made = Files.getLastModifiedTime(file);
    Files.setLastModifiedTime(Files.writeString(file, "version ?"), made);
    cache().dropDamaged();
    assertThat(Files.readString(once(cache()))).isEqualTo("version 2");
  }

  @Test
  void aCacheThatIsDeletedWhileItIsOpenStillServes() throws IOException {
    Cache cache = cache();
    once(cache);
    MoreFiles.deleteRecursively(folder.resolve("cache"));
    assertThat(Files.readString(once(cache))).isEqualTo("version 2");
  }

  @Test
  void aChangedJarIsAnotherBuildThatKnowsNothingOfTheLast() throws IOException {
    Path before = cache().folder();
    notes("p", "").put("key", new Note("old"));
    assertThat(notes("p", "").get("key")).hasValue(new Note("old"));

    Files.writeString(jar, "newer");

    assertThat(cache().folder().toString()).isNotEqualTo(before.toString());
    assertThat(notes("p", "").get("key")).isEmpty();
    assertThat(Files.exists(before)).isFalse();
  }

  @Test
  void buildsWithTheSameContentShareAFolderUntilTheLastIsReplaced() throws IOException {
    Path other = Files.writeString(folder.resolve("other.jar"), "old");
    Path first = once(shared(jar, "worker"));
    assertThat(Files.readString(once(shared(other, "worker")))).isEqualTo("version 1");

    Files.writeString(jar, "newer");
    assertThat(Files.readString(once(shared(jar, "new worker")))).isEqualTo("version 2");
    assertThat(Files.exists(first)).isTrue();

    Files.writeString(other, "newer");
    assertThat(Files.readString(once(shared(other, "new worker")))).isEqualTo("version 2");
    assertThat(Files.exists(first)).isFalse();
  }

  private Cache shared(Path build, String content) throws IOException {
    return Cache.open(folder.resolve("cache"), build)
        .sharedBy(ByteSource.wrap(content.getBytes(UTF_8)));
  }

  @Test
  void aNewContextDropsTheOldOneOfItsSubjectAlone() throws IOException {
    notes("p", "old").put("key", new Note("p"));
    notes("q", "old").put("key", new Note("q"));
    assertThat(notes("p", "new").get("key")).isEmpty();

    notes("p", "new").put("other", new Note("later"));

    assertThat(notes("p", "old").get("key")).isEmpty();
    assertThat(notes("q", "old").get("key")).hasValue(new Note("q"));
  }

  @Test
  void aValueWithAnyBitChangedOrCutAnywhereIsAbsentUntilItIsStoredAgain() throws IOException {
    Cache.Section<Note> notes = notes("p", "");
    notes.put("key", new Note("pass"));
    Path file = Iterables.getOnlyElement(Disk.list(notes.folder()).values());
    byte[] good = Files.readAllBytes(file);

    for (int bit = 0; bit < 8 * good.length; bit++) {
      byte[] damaged = good.clone();
      damaged[bit / 8] ^= (byte) (1 << bit % 8);
      Files.write(file, damaged);
      assertThat(notes.get("key")).isEmpty();
      Files.write(file, Arrays.copyOf(good, bit / 8));
      assertThat(notes.get("key")).isEmpty();
    }
    notes.put("key", new Note("again"));
    assertThat(notes.get("key")).hasValue(new Note("again"));
  }
}
