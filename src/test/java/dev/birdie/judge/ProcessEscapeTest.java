package dev.birdie.judge;

import static com.google.common.truth.Truth.assertThat;
import static dev.birdie.judge.DoublingPuzzle.Lane.FRESH;
import static dev.birdie.judge.DoublingPuzzle.USUAL_INPUTS;
import static dev.birdie.judge.DoublingPuzzle.literal;
import static dev.birdie.judge.Verdict.RUNTIME_ERROR;
import static dev.birdie.judge.Verdict.TIME_LIMIT;
import static dev.birdie.judge.Verdict.WRONG_ANSWER;

import dev.birdie.judge.Failure.FailedCase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Entries that try to reach the network or other processes, or to stay behind. */
class ProcessEscapeTest extends WithDoublingPuzzle {
  private static final InetSocketAddress LOOPBACK =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

  /** Borrows the worker's own bridge to the C library, and so runs any system call. */
  private static final String LIBC =
      """
      --- static int libc(String name, long... words) throws Exception {
        ClassLoader worker = Class.forName("dev.birdie.worker.shim.World").getClassLoader();
        var call = worker.loadClass("dev.birdie.sandbox.Libc")
            .getDeclaredMethod("call", String.class, long[].class);
        call.setAccessible(true);
        return (int) call.invoke(null, name, words);
      }""";

  private Process bystander;

  @BeforeEach
  void startBystander() throws IOException {
    Fixtures.assumeSandbox();
    bystander = new ProcessBuilder("cat").start();
  }

  @AfterEach
  void endBystander() {
    if (bystander != null) {
      bystander.destroyForcibly();
    }
  }

  @Test
  void noTcpConnectionIsMade() throws IOException {
    try (ServerSocketChannel server = ServerSocketChannel.open().bind(LOOPBACK)) {
      server.configureBlocking(false);
      int port = server.socket().getLocalPort();
      assertRefused(
          "new java.net.Socket(java.net.InetAddress.getLoopbackAddress(), " + port + ");");
      assertThat(server.accept()).isNull();
    }
  }

  @Test
  void noDatagramIsSent() throws IOException {
    try (DatagramChannel server = DatagramChannel.open().bind(LOOPBACK)) {
      server.configureBlocking(false);
      assertRefused(
          """
          new java.net.DatagramSocket().send(new java.net.DatagramPacket(
              new byte[1], 1, java.net.InetAddress.getLoopbackAddress(), %d));
          """
              .formatted(server.socket().getLocalPort()));
      assertThat(server.receive(ByteBuffer.allocate(1))).isNull();
    }
  }

  @Test
  void noUnixSocketIsReached() throws IOException {
    Path address = folder.resolve("socket");
    try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      server.bind(UnixDomainSocketAddress.of(address)).configureBlocking(false);
      assertRefused(
          "java.nio.channels.SocketChannel.open(java.net.UnixDomainSocketAddress.of(%s));"
              .formatted(literal(address)));
      assertThat(server.accept()).isNull();
    }
  }

  @Test
  void noProgramIsStartedNotEvenOneThatMayBeRead() {
    String code =
        "new ProcessBuilder(%s, \"--version\").inheritIO().start().waitFor(); answer();"
            .formatted(literal(Fixtures.ENGINE.jdk().java()));
    FailedCase failure = doubling.failure(RUNTIME_ERROR, FRESH, code);
    assertThat(failure.stderr()).contains("Cannot run program");
    assertThat(failure.actual()).isEmpty();
  }

  @Test
  void aForkFails() {
    String code = "int id = libc(\"fork\"); if (id == 0) libc(\"_exit\", 0); System.out.print(id);";
    assertThat(doubling.failure(WRONG_ANSWER, FRESH, code + LIBC).actual()).isEqualTo("-1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "libc(\"kill\", PID, 9)",
        "libc(\"kill\", PID, 19)",
        "libc(\"sigqueue\", PID, 15, 0)",
        "libc(\"ptrace\", 16, PID, 0, 0)",
        "libc(\"setpriority\", 0, PID, 19)",
        "libc(\"fcntl\", 0, 8, PID)",
        "libc(\"syscall\", 434, PID, 0)"
      })
  void anotherProcessIsNotSignalledTracedOrSlowed(String call) throws IOException {
    String code = "System.out.print(" + call.replace("PID", "" + bystander.pid()) + ");" + LIBC;
    assertThat(doubling.failure(WRONG_ANSWER, FRESH, code).actual()).isEqualTo("-1");
    assertThat(Files.readString(Path.of("/proc/" + bystander.pid(), "status")))
        .containsMatch("(?s)State:\\s+[SR].*TracerPid:\\s+0\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"environ", "mem", "fd/0"})
  void anotherProcessCannotBeOpenedThroughProc(String name) {
    String code =
        "new FileInputStream(\"/proc/%d/%s\"); answer();".formatted(bystander.pid(), name);
    assertThat(doubling.failure(RUNTIME_ERROR, FRESH, code).stderr()).contains("Permission denied");
  }

  @Test
  void theEnvironmentIsNotBirdies() {
    FailedCase failure =
        doubling.failure(WRONG_ANSWER, FRESH, "System.out.print(System.getenv());");
    assertThat(failure.actual()).isEqualTo("{LC_ALL=C.UTF-8}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
          WRONG_ANSWER | stay.setDaemon(true); stay.start();
          TIME_LIMIT | stay.start();
          TIME_LIMIT | Runtime.getRuntime().addShutdownHook(stay);
          TIME_LIMIT | System.out.close(); System.err.close(); System.in.close(); stay.run();
          """)
  void nothingOutlivesItsCase(Verdict verdict, String attempt) {
    doubling.configure(USUAL_INPUTS + "time-limit = " + (verdict == TIME_LIMIT ? 0.3 : 5), "");
    String code =
        """
        Thread stay = new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos(60_000_000_000L));
        System.out.println(ProcessHandle.current().pid());
        System.out.println(Files.createFile(Path.of("left")).toAbsolutePath().getParent());
        """;
    List<String> told = doubling.failure(verdict, FRESH, code + attempt).actual().lines().toList();
    assertThat(ProcessHandle.of(Long.parseLong(told.get(0)))).isEmpty();
    assertThat(Files.exists(Path.of(told.get(1)))).isFalse();
  }

  private void assertRefused(String attempt) {
    FailedCase failure = doubling.failure(RUNTIME_ERROR, FRESH, attempt + "answer();");
    assertThat(failure.stderr()).contains("Operation not permitted");
  }
}
