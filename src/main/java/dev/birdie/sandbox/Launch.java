package dev.birdie.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A JVM to start, and the files that it may use besides its JDK and the system's libraries.
 *
 * @param javaHome the JDK whose {@code bin/java} runs
 * @param arguments what follows {@code java}, with absolute paths and JNA on the class path
 * @param readable files and folders that can be read, such as the class path and a class archive
 * @param scratch the working directory, the temporary folder and the only writable place
 * @param maxFileBytes the size past which no file can grow
 */
public record Launch(
    Path javaHome,
    List<String> arguments,
    List<Path> readable,
    Optional<Path> scratch,
    long maxFileBytes) {
  public Launch {
    if (maxFileBytes < 0) {
      throw new IllegalArgumentException("maxFileBytes is negative: " + maxFileBytes);
    }
    javaHome = javaHome.toAbsolutePath();
    arguments = List.copyOf(arguments);
    readable = List.copyOf(readable);
  }

  /** Whether it gets a {@link MetadataBroker}. Only children with a scratch folder run any code. */
  boolean isBrokered() {
    return scratch.isPresent();
  }

  /** Never Birdie's own directory, which would tell the child where the course is. */
  Path workingDirectory() {
    return scratch.orElse(javaHome).toAbsolutePath();
  }
}
