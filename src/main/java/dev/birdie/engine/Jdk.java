package dev.birdie.engine;

import dev.birdie.source.UsageException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.objectweb.asm.Opcodes;

/** A Java installation with a compiler, version 17 or newer. */
public record Jdk(Path home, Runtime.Version version) {
  private static final int OLDEST = 17;

  /** Java 1.1 had class file version 45. */
  private static final int NEWEST_READABLE = Opcodes.V28 - 44;

  private static final List<String> SYSTEM_FOLDERS =
      List.of(
          "/usr/lib/jvm",
          "/usr/lib64/jvm",
          "/usr/java",
          "/opt/java",
          "/Library/Java/JavaVirtualMachines",
          "C:/Program Files/Java",
          "C:/Program Files/Eclipse Adoptium");
  private static final List<String> HOME_FOLDERS =
      List.of(
          ".sdkman/candidates/java",
          ".jdks",
          ".asdf/installs/java",
          ".local/share/mise/installs/java",
          "Library/Java/JavaVirtualMachines");

  public int feature() {
    return version.feature();
  }

  /** The newest Java that it compiles and whose class files Birdie can read. */
  public int release() {
    return Math.min(feature(), NEWEST_READABLE);
  }

  public Path java() {
    return home.resolve("bin").resolve("java");
  }

  /** The JDK that {@code BIRDIE_JDK} names, else the newest found. */
  public static Jdk preferred(Environment environment) {
    String missing =
        "The Java at %s has no compiler, and no JDK was found. Install a JDK, 17 or newer, or name one with --jdk.";
    return environment
        .path("BIRDIE_JDK")
        .map(Jdk::at)
        .or(() -> found(environment).stream().findFirst())
        .orElseThrow(() -> new UsageException(missing.formatted(environment.javaHome())));
  }

  public static Jdk at(Path home) {
    String problem =
        " is not a JDK, 17 or newer, with a compiler. Name the folder that holds bin/javac.";
    return read(home).orElseThrow(() -> new UsageException(home + problem));
  }

  /** The JDKs in the usual places, newest first. */
  public static List<Jdk> found(Environment environment) {
    List<Path> homes = new ArrayList<>(List.of(environment.javaHome()));
    environment.path("JAVA_HOME").ifPresent(homes::add);
    List<File> folders = new ArrayList<>();
    SYSTEM_FOLDERS.forEach(name -> folders.add(new File(name)));
    HOME_FOLDERS.forEach(name -> folders.add(new File(environment.userHome().toFile(), name)));
    for (File folder : folders) {
      File[] children = folder.isAbsolute() ? folder.listFiles() : null;
      for (File child : children == null ? new File[0] : children) {
        homes.add(child.toPath());
      }
    }
    Map<Path, Jdk> jdks = new LinkedHashMap<>();
    homes.forEach(home -> read(home).ifPresent(jdk -> jdks.putIfAbsent(jdk.home(), jdk)));
    return jdks.values().stream().sorted(Comparator.comparing(Jdk::version).reversed()).toList();
  }

  private static Optional<Jdk> read(Path folder) {
    Path bundled = folder.resolve("Contents/Home");
    Path home = Files.isDirectory(bundled) ? bundled : folder;
    if (!Files.exists(home.resolve("bin/javac")) && !Files.exists(home.resolve("bin/javac.exe"))) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(home.resolve("release"))) {
      Properties release = new Properties();
      release.load(in);
      String version = release.getProperty("JAVA_VERSION", "").replace("\"", "");
      return Optional.of(new Jdk(home.toRealPath(), Runtime.Version.parse(version)))
          .filter(jdk -> jdk.feature() >= OLDEST);
    } catch (IOException | IllegalArgumentException notAModernJdk) {
      return Optional.empty();
    }
  }

  /** Changes when the JDK is replaced in place. */
  public String stamp() {
    return version + "-" + Long.toHexString(home.resolve("lib/modules").toFile().lastModified());
  }

  @Override
  public String toString() {
    return "Java " + version + " at " + home;
  }
}
