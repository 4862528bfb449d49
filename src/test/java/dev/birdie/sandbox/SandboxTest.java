package dev.birdie.sandbox;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.sandbox.Children.list;
import static dev.birdie.sandbox.Children.openFiles;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SandboxTest {
  @TempDir Path folder;

  private final List<Process> started = new CopyOnWriteArrayList<>();

  @AfterEach
  void killChildren() throws InterruptedException {
    for (Process child : started) {
      child.destroyForcibly().waitFor();
    }
  }

  @Test
  void everyThreadIsFilteredAndHoldsNoCapability() throws Exception {
    Process child = puppet(Children.confined());

    for (Path task : list(Path.of("/proc/" + child.pid(), "task"))) {
      assertThat(Files.readAllLines(task.resolve("status")))
          .containsAtLeast(
              "CapPrm:\t0000000000000000",
              "CapEff:\t0000000000000000",
              "NoNewPrivs:\t1",
              "Seccomp:\t2");
    }
  }

  @Test
  void theChildLeadsItsOwnSessionAndInheritsNoOpenFile() throws Exception {
    Path answers = Files.writeString(folder.resolve("answers"), "42").toRealPath();
    try (FileInputStream open = new FileInputStream(answers.toFile())) {
      Path proc = Path.of("/proc/" + puppet(Children.confined()).pid());

      assertThat(KernelText.read(proc.resolve("stat")).statFields()[3])
          .isEqualTo(proc.getFileName().toString());
      assertThat(openFiles(proc)).doesNotContain(answers.toString());
      assertThat(openFiles(Path.of("/proc/self"))).contains(answers.toString());
      assertThat(open.read()).isEqualTo('4');
    }
  }

  @Test
  void noThreadOfTheParentStaysConfined() throws Exception {
    Process child = puppet(Children.confined());
    long own = KernelText.read(Path.of("/proc/thread-self/status")).numberAfter("NoNewPrivs:");

    for (Path task : list(Path.of("/proc/self/task"))) {
      try {
        assertThat(KernelText.read(task.resolve("status")).numberAfter("NoNewPrivs:"))
            .isEqualTo(own);
      } catch (IOException ended) {
        // Other tests' threads come and go.
      }
    }
    CompletableFuture<String[]> listing =
        child.onExit().thenApply(p -> Path.of("/").toFile().list());
    child.destroyForcibly();
    assertThat(listing.get()).isNotEmpty();
  }

  @Test
  void limitsFailTheCallAndLeaveTheChildAlive() throws Exception {
    Process child = puppet(Children.confined());

    assertThat(Puppet.tell(child, "write too much")).contains("File too large");
    assertThat(Files.size(folder.resolve("large"))).isEqualTo(Children.MAX_FILE_BYTES);
    assertThat(Puppet.tell(child, "open too many")).contains("Too many open files");
    KernelText limits = KernelText.read(Path.of("/proc/" + child.pid(), "limits"));
    assertThat(limits.numberAfter("Max core file size")).isAtMost(1);
    assertThat(limits.numberAfter("Max address space")).isGreaterThan(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"start confined", "start unconfined"})
  void aChildDoesNotOutliveAParentThatIsKilled(String command) throws Exception {
    Children.confined();
    Launch launch = Children.launch(Children.JDK, Optional.empty(), Puppet.class, "no lockdown");
    Process parent = start(Children.UNCONFINED, launch);
    long child = Long.parseLong(Puppet.tell(parent, command));
    assertThat(Children.state(child)).isAnyOf("R", "S");

    parent.destroyForcibly().waitFor();

    Children.await(() -> List.of("gone", "Z").contains(Children.state(child)));
  }

  @Test
  void aChildOutlivesTheThreadThatStartedIt() throws Exception {
    Sandbox sandbox = Children.confined();
    FutureTask<Process> task = new FutureTask<>(() -> puppet(sandbox));
    Thread thread = new Thread(task);
    thread.start();
    thread.join();

    assertThat(Puppet.tell(task.get(), "allocate")).isEqualTo(Report.DONE);
  }

  @Test
  void theStatusAndTheLastOutputSurviveTheChild() throws Exception {
    Process child = start(Children.confined(), launch());
    assertThrows(IllegalThreadStateException.class, child::exitValue);
    assertThat(child.waitFor(1, TimeUnit.MILLISECONDS)).isFalse();
    assertThat(child.toHandle().pid()).isEqualTo(child.pid());

    child.outputWriter().append("exit\n").flush();

    assertThat(child.onExit().get().exitValue()).isEqualTo(7);
    assertThat(new String(child.getInputStream().readAllBytes(), UTF_8)).isEqualTo("last words");
    assertThrows(IOException.class, () -> Puppet.tell(child, "ping"));
    assertThat(child.destroyForcibly().waitFor()).isEqualTo(7);
  }

  @Test
  void childrenStartedAtOnceReleaseTheirPipesWhenKilled() throws Exception {
    Sandbox sandbox = Children.confined();
    List<String> before = openFiles(Path.of("/proc/self"));
    List<FutureTask<Process>> starts =
        Stream.generate(() -> new FutureTask<>(() -> start(sandbox, launch()))).limit(8).toList();

    starts.forEach(start -> new Thread(start).start());
    for (FutureTask<Process> start : starts) {
      assertThat(start.get().destroyForcibly().onExit().get().exitValue()).isEqualTo(128 + 9);
    }

    assertThat(before)
        .containsAtLeastElementsIn(
            openFiles(Path.of("/proc/self")).stream()
                .filter(name -> name.startsWith("pipe:"))
                .toList());
  }

  @Test
  void anInterruptedCallerStillGetsItsChild() throws Exception {
    Sandbox sandbox = Children.confined();
    Thread.currentThread().interrupt();
    Process child = start(sandbox, launch());

    assertThat(Thread.interrupted()).isTrue();
    assertThat(Puppet.tell(child, "ping")).isEqualTo(Report.DONE);
  }

  @Test
  void aJdkWithNoLauncherIsNamedInTheError() throws Exception {
    Sandbox sandbox = Children.confined();
    Files.writeString(folder.resolve("release"), "JAVA_VERSION=\"17\"");

    IOException e =
        assertThrows(
            IOException.class,
            () -> sandbox.start(Children.launch(folder, Optional.empty(), Puppet.class)));

    assertThat(e).hasMessageThat().contains(folder.resolve("bin/java").toString());
  }

  @Test
  void aFileThatTheChildMayNotReadIsNamedInTheError() throws Exception {
    Sandbox sandbox = Children.confined();
    Path jar = Files.setPosixFilePermissions(Files.createFile(folder.resolve("a.jar")), Set.of());
    Launch launch =
        new Launch(Children.JDK, List.of("-version"), List.of(jar), Optional.empty(), 0);

    IOException e = assertThrows(IOException.class, () -> start(sandbox, launch));

    assertThat(e).hasMessageThat().contains("may not read " + jar);
  }

  @Test
  void lockdownFailsClosedWhenItCannotLoadTheFilter() throws Exception {
    Launch good = launch();
    List<String> arguments = new ArrayList<>(List.of("-Djna.boot.library.name=missing"));
    arguments.addAll(good.arguments());
    Process child =
        start(
            Children.confined(),
            new Launch(good.javaHome(), arguments, good.readable(), good.scratch(), 0));

    assertThat(new String(child.getErrorStream().readAllBytes(), UTF_8))
        .contains("cannot lock down");
    assertThat(child.waitFor()).isEqualTo(1);
  }

  @Test
  void aDamagedStubIsUnpackedAgain() throws Exception {
    Children.confined();
    Path library = JnaStub.installIn(folder).folder().resolve("libjnidispatch.so");
    byte[] whole = Files.readAllBytes(library);
    Files.write(library, new byte[100]);

    JnaStub.installIn(folder);

    assertThat(Files.readAllBytes(library)).isEqualTo(whole);
  }

  @Test
  void aChildStartsAfterTheStubIsDeletedOrDamaged() throws Exception {
    Children.confined();
    Path cache = folder.resolve("cache");
    Sandbox sandbox = Sandbox.detect(cache);
    Path stub = JnaStub.installIn(cache).folder();
    for (Path file : list(stub)) {
      Files.delete(file);
    }
    Files.delete(stub);
    Files.delete(cache);

    puppet(sandbox).destroyForcibly().waitFor();

    Path library = stub.resolve("libjnidispatch.so");
    Files.write(library, new byte[(int) Files.size(library)]);

    puppet(sandbox);
  }

  @Test
  void anUnusableCacheIsGivenAsTheReason() throws Exception {
    assertThat(Children.confined().description())
        .containsMatch("Landlock ABI \\d+.*libseccomp \\d");
    Path file = Files.createFile(folder.resolve("file"));

    assertThat(Sandbox.detect(file).whyUnavailable().orElseThrow())
        .contains("cannot unpack JNA into " + file);
  }

  private Launch launch() {
    return Children.launch(Children.JDK, Optional.of(folder), Puppet.class);
  }

  private Process start(Sandbox sandbox, Launch launch) throws IOException {
    Process child = sandbox.start(launch);
    started.add(child);
    return child;
  }

  private Process puppet(Sandbox sandbox) throws IOException {
    Process child = start(sandbox, launch());
    assertThat(Puppet.tell(child, "ping")).isEqualTo(Report.DONE);
    return child;
  }
}
