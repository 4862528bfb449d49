package dev.birdie.sandbox;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MetadataBrokerTest {
  private static final String JDKS = "dev.birdie.sandbox.Children#jdks";

  @TempDir Path folder;

  private Path hidden;
  private Path readable;

  @BeforeEach
  void makeFiles() throws IOException {
    // One name starts with the other, which must not count as lying under it.
    readable = Files.createDirectory(folder.resolve("files"));
    hidden = Files.createDirectory(folder.resolve("files-hidden"));
    Files.createSymbolicLink(
        readable.resolve("out"), Files.writeString(hidden.resolve("file"), "the answer"));
    Files.createSymbolicLink(
        hidden.resolve("link"), Files.writeString(readable.resolve("file"), "the input"));
  }

  @ParameterizedTest
  @MethodSource(JDKS)
  void nothingIsToldOfAHiddenFile(Path jdk) throws Exception {
    Map<String, String> outcomes = ask(Children.confined(), jdk, "hidden", hidden, readable);

    assertThat(outcomes.size()).isAtLeast(70);
    assertThat(Maps.filterValues(outcomes, Report.DONE::equals)).isEmpty();
    assertThat(outcomes.get("size directly")).contains("NoSuchFileException");
  }

  @Test
  void allOfItIsToldWithoutTheSandbox() throws Exception {
    Children.confined();
    Map<String, String> outcomes =
        ask(Children.UNCONFINED, Children.JDK, "hidden", hidden, readable);

    assertThat(Maps.filterValues(outcomes, outcome -> !outcome.equals(Report.DONE))).isEmpty();
  }

  @ParameterizedTest
  @MethodSource(JDKS)
  void visibleFilesLookAsUnderPlainJava(Path jdk) throws Exception {
    Map<String, String> confined = ask(Children.confined(), jdk, "visible", readable);

    assertThat(confined)
        .containsExactlyEntriesIn(ask(Children.UNCONFINED, jdk, "visible", readable));
    assertThat(confined)
        .containsAtLeast("from a folder", "5", "available", "9", "input by name", "the input");
  }

  @Test
  void swappingAFolderForALinkShowsNothingHidden() throws Exception {
    Map<String, String> sizes = ask(Children.confined(), Children.JDK, "swap", hidden);

    assertThat(List.of("0", "1")).containsAtLeastElementsIn(sizes.keySet());
  }

  @Test
  void theChildKeepsNoListenerAndTheBrokerEndsWithIt() throws Exception {
    Process child =
        Children.confined().start(Children.launch(Children.JDK, Optional.of(folder), Puppet.class));
    try {
      assertThat(Puppet.tell(child, "ping")).isEqualTo(Report.DONE);
      assertThat(Children.openFiles(Path.of("/proc/" + child.pid())).toString())
          .doesNotContain("seccomp");
      assertThat(hasBroker(child)).isTrue();
    } finally {
      child.destroyForcibly().waitFor();
    }

    Children.await(() -> !hasBroker(child));
    assertThat(Children.openFiles(Path.of("/proc/self")).toString())
        .doesNotContain("/proc/" + child.pid() + "/");
  }

  @Test
  void theBrokerEndsWithAChildThatNeverLockedDown() throws Exception {
    Launch launch = Children.launch(Children.JDK, Optional.of(folder), Puppet.class, "no lockdown");
    Process child = Children.confined().start(launch);

    child.destroyForcibly().waitFor();

    Children.await(() -> !hasBroker(child));
  }

  @Test
  void lockdownFailsClosedWhereTheListenerIsTaken() throws Exception {
    Launch launch = Children.launch(Children.JDK, Optional.of(folder), TakenListener.class);

    assertThat(Children.outcomes(Children.confined(), launch).get("lockdown"))
        .contains("the one that Linux allows is taken");
  }

  /** Stands for a machine on which Birdie already runs under a filter with a listener. */
  static final class TakenListener {
    public static void main(String[] args) throws IOException {
      new JnaStub(Path.of(System.getProperty("birdie.sandbox.stub"))).load();
      Arena arena = new Arena();
      long allowAll = arena.longs(1, arena.longs(Libseccomp.ALLOW << Integer.SIZE | 6));
      Report.syscall("seccomp", 1, 8, allowAll);
      Report.attempt("lockdown", Lockdown::engage);
    }
  }

  private static boolean hasBroker(Process child) {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().equals("birdie-sandbox-broker-" + child.pid()));
  }

  private Map<String, String> ask(Sandbox sandbox, Path jdk, Object... arguments) throws Exception {
    try (Scratch scratch = Scratch.create()) {
      Launch plain =
          Children.launch(jdk, Optional.of(scratch.path()), MetadataQuestions.class, arguments);
      List<Path> paths = new ArrayList<>(plain.readable());
      paths.add(readable);
      return Children.outcomes(
          sandbox,
          new Launch(jdk, plain.arguments(), paths, plain.scratch(), plain.maxFileBytes()));
    }
  }
}
