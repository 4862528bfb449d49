package dev.birdie.engine;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The options that record, build and use a class archive: an AOT cache where the JDK has them, else
 * AppCDS. A JVM passes over an archive that is missing or stale, and only starts more slowly.
 */
public record ClassArchive(Jdk jdk) {
  private static final int FIRST_WITH_AOT_CACHE = 25;
  private static final int FIRST_TO_RESTRICT_JNI = 24;

  /** For all of Birdie's JVMs; an archive serves only those that agree with its maker. */
  static final List<String> SHARED_OPTIONS =
      List.of(
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData",
          "-Xlog:disable",
          "-XX:+DisplayVMOutputToStderr",
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UnlockDiagnosticVMOptions",
          // Cached machine code can use instructions that another CPU lacks, and a cache may be
          // shared.
          "-XX:-AOTAdapterCaching");

  /**
   * Method handles cost more to spin than they save, and more again for each class loader. It slows
   * reflection, so it is not for a JVM in which an entry can use that.
   */
  static final String NATIVE_REFLECTION = "-Djdk.reflect.useNativeAccessorOnly=true";

  /** The optimising JIT, and the profiling for it, cost a short run more than they give back. */
  static final String QUICK_JIT = "-XX:TieredStopAtLevel=1";

  /** How to start a JVM outside the sandbox that makes or uses an archive of this class path. */
  public List<String> options(String classPath) {
    List<String> options = new ArrayList<>(List.of("-cp", classPath));
    options.addAll(SHARED_OPTIONS);
    options.add(NATIVE_REFLECTION);
    if (jdk.feature() >= FIRST_TO_RESTRICT_JNI) {
      // JNA needs this on newer JDKs, and an archive serves only JVMs with its maker's modules.
      options.add("--enable-native-access=ALL-UNNAMED");
    }
    return options;
  }

  /** A JVM with those {@link #options} and then these, whose output is thrown away. */
  public ProcessBuilder quietJava(String classPath, List<String> arguments) {
    ProcessBuilder java = new ProcessBuilder(jdk.java().toString());
    java.command().addAll(options(classPath));
    java.command().addAll(arguments);
    return java.redirectErrorStream(true).redirectOutput(Redirect.DISCARD);
  }

  /** For a training run, which leaves {@code recording} behind as it exits. */
  public List<String> recordingOptions(Path recording) {
    return hasAotCache()
        ? List.of(QUICK_JIT, "-XX:AOTMode=record", "-XX:AOTConfiguration=" + recording)
        : List.of(QUICK_JIT, "-XX:DumpLoadedClassList=" + recording);
  }

  public List<String> usingOptions(Path archive) {
    List<String> options = new ArrayList<>(List.of(naming(archive)));
    if (hasAotCache()) {
      options.addAll(
          List.of(
              // Compiling all that the training run did takes more CPU than a short command has.
              "-XX:-AOTReplayTraining",
              // Mapped in place, its pages are shared between JVMs and need no patching.
              "-XX:ArchiveRelocationMode=0"));
    }
    return options;
  }

  private boolean hasAotCache() {
    return jdk.feature() >= FIRST_WITH_AOT_CACHE;
  }

  private String naming(Path archive) {
    return (hasAotCache() ? "-XX:AOTCache=" : "-XX:SharedArchiveFile=") + archive;
  }

  /** Leaves an empty file if the JVM cannot build one, so that it is not tried on every command. */
  public void build(Path recording, String classPath, Path archive) throws IOException {
    List<String> dumping =
        hasAotCache()
            ? List.of(naming(archive), "-XX:AOTMode=create", "-XX:AOTConfiguration=" + recording)
            : List.of(naming(archive), "-Xshare:dump", "-XX:SharedClassListFile=" + recording);
    ProcessBuilder builder = quietJava(classPath, dumping);
    builder.environment().clear();
    if (builder.start().onExit().join().exitValue() != 0) {
      Files.deleteIfExists(archive);
      Files.createFile(archive);
    }
  }
}
