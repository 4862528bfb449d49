package dev.birdie.sandbox;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts JVMs and native programs, confined by the kernel where the machine allows it. */
public final class Sandbox {
  private static final Map<String, String> ENVIRONMENT = Map.of("LC_ALL", "C.UTF-8");

  /** From this release on, a JVM warns on stderr when a class loads a JNI library. */
  private static final int FIRST_RELEASE_TO_WARN = 24;

  private final @Nullable Confinement confinement;
  private final String detail;

  private Sandbox(@Nullable Confinement confinement, String detail) {
    this.confinement = confinement;
    this.detail = detail;
  }

  /** Probes the machine, keeping JNA's native stub in the per-user folder {@code nativeDir}. */
  public static Sandbox detect(Path nativeDir) {
    return detect(nativeDir, Integer.MAX_VALUE);
  }

  /** Probes the machine, and uses no more of Landlock than a kernel with {@code maxAbi} has. */
  static Sandbox detect(Path nativeDir, int maxAbi) {
    try {
      Confinement confinement = Confinement.probe(nativeDir, maxAbi);
      return new Sandbox(confinement, confinement.description());
    } catch (IOException e) {
      return unavailable(String.valueOf(e.getMessage()));
    }
  }

  /** A sandbox that confines nothing. */
  public static Sandbox unavailable(String reason) {
    return new Sandbox(null, reason);
  }

  /** Why children are not confined; empty when Landlock and seccomp are both in force. */
  public Optional<String> whyUnavailable() {
    return confinement == null ? Optional.of(detail) : Optional.empty();
  }

  /** The protections in force and their versions, in one line. */
  public String description() {
    return confinement == null ? "no kernel sandbox: " + detail : detail;
  }

  /** Starts a JVM, with piped streams and a bare environment, that must call {@link Lockdown}. */
  public Process start(Launch launch) throws IOException {
    if (confinement != null) {
      return confinement.start(launch, command(launch, confinement.options(launch)), ENVIRONMENT);
    }
    List<String> options = List.of(Lockdown.parentOption(ProcessHandle.current().pid()));
    ProcessBuilder builder = new ProcessBuilder(command(launch, options));
    builder.environment().clear();
    builder.environment().putAll(ENVIRONMENT);
    return builder.directory(launch.workingDirectory().toFile()).start();
  }

  /** Starts a native program, with piped streams and a bare environment. */
  public Process start(NativeLaunch launch) throws IOException {
    if (confinement != null) {
      return confinement.start(launch);
    }
    ProcessBuilder builder = new ProcessBuilder(launch.command());
    builder.environment().clear();
    builder.environment().putAll(launch.environment());
    launch.stdin().ifPresent(file -> builder.redirectInput(file.toFile()));
    return builder.directory(launch.scratch().toFile()).start();
  }

  /**
   * Writes a file that a child can run. Linux runs none that is open for writing, as this one would
   * stay in the copied descriptors of any child that was being started meanwhile.
   */
  public static void writeProgram(Path file, byte[] content) throws IOException {
    MoreFiles.createParentDirectories(file);
    Starter.COPYING.writeLock().lock();
    try {
      if (!Files.write(file, content).toFile().setExecutable(true)) {
        throw new IOException(file + " cannot be made executable");
      }
    } finally {
      Starter.COPYING.writeLock().unlock();
    }
  }

  private static List<String> command(Launch launch, List<String> options) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(launch.javaHome().resolve("bin").resolve("java").toString());
    // Confined or not, since a class archive must be used with the module options that built it.
    // Not on older releases, where the option turns off the archived module graph.
    if (release(launch.javaHome()) >= FIRST_RELEASE_TO_WARN) {
      command.add("--enable-native-access=ALL-UNNAMED");
    }
    command.add("-XX:-CreateCoredumpOnCrash");
    if (launch.scratch().isPresent()) {
      command.add("-Djava.io.tmpdir=" + launch.workingDirectory());
    }
    command.addAll(options);
    command.addAll(launch.arguments());
    return command;
  }

  private static int release(Path javaHome) throws IOException {
    Path file = javaHome.resolve("release");
    if (!Files.isRegularFile(file)) {
      throw new IOException(javaHome + " is not a JDK: it has no release file");
    }
    return (int) KernelText.read(file).numberAfter("JAVA_VERSION=\"");
  }
}
