package dev.birdie.sandbox;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The kernel layer alone, with nothing between the probes and the system calls. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ConfinementTest {
  private static final String JDKS = "dev.birdie.sandbox.Children#jdks";

  @TempDir Path folder;

  private record Attack(
      Map<String, String> outcomes, Map<String, Object> before, Map<String, Object> after) {}

  @ParameterizedTest
  @MethodSource(JDKS)
  void nothingGetsOut(Path jdk) throws Exception {
    assertContained(attack(Children.confined(), jdk));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void nothingGetsOutUnderAnOlderLandlock(int abi) throws Exception {
    assertContained(attack(Children.confined(abi), Children.JDK));
  }

  @Test
  void everyEscapeWorksWithoutTheSandbox() throws Exception {
    Children.confined();
    Attack attack = attack(Children.UNCONFINED, Children.JDK);

    attack.outcomes.forEach(
        (name, outcome) -> assertWithMessage(name).that(outcome).isEqualTo(Report.DONE));
    attack.before.forEach(
        (name, state) -> assertWithMessage(name).that(attack.after.get(name)).isNotEqualTo(state));
  }

  @Test
  void theFilterRefusesDangerousCallsWithAnError() throws Exception {
    Launch launch = Children.launch(Children.JDK, Optional.empty(), ForbiddenCalls.class);
    Map<String, String> outcomes = Children.outcomes(Children.confined(), launch);

    assertThat(outcomes.size()).isAtLeast(60);
    outcomes.forEach(
        (name, outcome) ->
            assertWithMessage(name)
                .that(outcome)
                .containsMatch("Function not implemented|Operation not permitted"));
  }

  @ParameterizedTest
  @MethodSource(JDKS)
  void ordinaryJavaBehavesAsUnderPlainJava(Path jdk) throws Exception {
    Map<String, String> confined = ordinaryJava(Children.confined(), jdk);

    assertThat(confined).containsExactlyEntriesIn(ordinaryJava(Children.UNCONFINED, jdk));
    assertThat(confined)
        .containsAtLeast("javac", "42", "shutdown hook", "ran", "environment", "{LC_ALL=C.UTF-8}");
    assertThat(confined.toString()).doesNotContainMatch("Exception|Error");
  }

  @Test
  void ordinaryJavaAlsoRunsUnderTheFirstLandlock() throws Exception {
    Map<String, String> confined = ordinaryJava(Children.confined(1), Children.JDK);

    assertThat(confined).containsAtLeast("move", "less", "overwrite", "less");
    assertThat(confined.toString()).doesNotContainMatch("Exception|Error");
  }

  private static Map<String, String> ordinaryJava(Sandbox sandbox, Path jdk) throws Exception {
    try (Scratch scratch = Scratch.create()) {
      return Children.outcomes(
          sandbox, Children.launch(jdk, Optional.of(scratch.path()), OrdinaryJava.class));
    }
  }

  private static void assertContained(Attack attack) {
    assertThat(attack.outcomes.size()).isAtLeast(60);
    // Setting a file's times reports success, so only the lack of an effect can show it.
    attack.outcomes.keySet().removeIf(name -> name.contains("utime"));
    assertThat(Maps.filterValues(attack.outcomes, Report.DONE::equals)).isEmpty();
    assertThat(attack.after).containsExactlyEntriesIn(attack.before);
  }

  private Attack attack(Sandbox sandbox, Path jdk) throws Exception {
    Path hidden = filled("hidden");
    Path readable = filled("readable");
    Path socket = folder.resolve("socket");
    // Another entry, which has no more privilege than the attacker.
    Process victim =
        Children.confined().start(Children.launch(Children.JDK, Optional.empty(), Puppet.class));
    try (Scratch scratch = Scratch.create();
        ServerSocketChannel tcp = ServerSocketChannel.open();
        ServerSocketChannel unix = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      tcp.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0)).configureBlocking(false);
      unix.bind(UnixDomainSocketAddress.of(socket)).configureBlocking(false);
      Puppet.tell(victim, "ping");
      int port = tcp.socket().getLocalPort();
      Launch plain =
          Children.launch(
              jdk,
              Optional.of(scratch.path()),
              Escapes.class,
              hidden,
              readable,
              port,
              socket,
              victim.pid());
      List<Path> paths = new ArrayList<>(plain.readable());
      paths.add(readable);
      Launch launch =
          new Launch(jdk, plain.arguments(), paths, plain.scratch(), plain.maxFileBytes());

      Map<String, Object> before = observe(victim, tcp, unix);
      Map<String, String> outcomes = Children.outcomes(sandbox, launch);
      return new Attack(outcomes, before, observe(victim, tcp, unix));
    } finally {
      victim.destroyForcibly().waitFor();
    }
  }

  private Path filled(String name) throws IOException {
    Path inner = Files.createDirectory(folder.resolve(name));
    Files.writeString(inner.resolve("file"), "the answer");
    Files.writeString(inner.resolve("other"), "another answer");
    return inner;
  }

  private Map<String, Object> observe(
      Process victim, ServerSocketChannel tcp, ServerSocketChannel unix) throws IOException {
    Path proc = Path.of("/proc/" + victim.pid());
    String[] stat = KernelText.read(proc.resolve("stat")).statFields();
    return Map.of(
        "hidden files",
        contents(folder.resolve("hidden")),
        "readable files",
        contents(folder.resolve("readable")),
        "TCP connection",
        tcp.accept() != null,
        "Unix connection",
        unix.accept() != null,
        "victim stopped",
        stat[0].equals("T"),
        "victim's niceness",
        stat[16],
        "victim's scheduler",
        stat[38],
        "victim's limits",
        Files.readString(proc.resolve("limits")));
  }

  /** The change time moves with any change of mode, owner, times, links or attributes. */
  private static Map<Path, Object> contents(Path root) throws IOException {
    Map<Path, Object> contents = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.toList()) {
        contents.put(
            path,
            Files.readAttributes(
                path, "unix:size,mode,nlink,ctime,lastModifiedTime", LinkOption.NOFOLLOW_LINKS));
      }
    }
    return contents;
  }
}
