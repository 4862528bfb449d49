package dev.birdie.sandbox;

import com.google.common.base.Joiner;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A program other than a worker to start: one of a course's own, or a compiler for it.
 *
 * @param command begins with an absolute path
 * @param path the folders in which it looks for other programs
 * @param runnable what it may read and run, besides the system's libraries
 * @param javaHome the JDK, if it may start that too
 * @param scratch the working directory, the temporary folder and the only writable place
 * @param stdin a file in the scratch folder; empty for a pipe
 */
public record NativeLaunch(
    List<String> command,
    List<Path> path,
    List<Path> runnable,
    Optional<Path> javaHome,
    Path scratch,
    Optional<Path> stdin,
    long maxFileBytes,
    long stackBytes) {

  Map<String, String> environment() {
    return Map.of(
        "LC_ALL", "C.UTF-8",
        "PATH", Joiner.on(File.pathSeparator).join(path),
        "HOME", scratch.toString(),
        "TMPDIR", scratch.toString(),
        // Or a generator that walks a set would make other inputs from the same seed.
        "PYTHONHASHSEED", "0");
  }
}
