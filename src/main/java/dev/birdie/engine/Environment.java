package dev.birdie.engine;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * All that Birdie takes from whoever started it. A front door reads it, and passes it on.
 *
 * @param workingFolder what relative paths start from
 * @param userHome the home folder by the system's records
 * @param javaHome the Java that Birdie itself runs on
 */
public record Environment(
    Path workingFolder, Map<String, String> variables, Path userHome, Path javaHome) {
  public static Environment ofThisProcess() {
    return new Environment(
        Path.of(""),
        System.getenv(),
        Path.of(System.getProperty("user.home")),
        Path.of(System.getProperty("java.home")));
  }

  /** A variable's value, unless it is absent or empty. */
  public Optional<String> variable(String name) {
    return Optional.ofNullable(variables.get(name)).filter(value -> !value.isEmpty());
  }

  /** A text in which each path from a working folder that ends in a dot is as it was typed. */
  public String asTyped(String text) {
    return workingFolder.endsWith(".") ? text.replace(workingFolder + "/", "") : text;
  }

  Optional<Path> path(String variable) {
    return variable(variable).map(workingFolder::resolve);
  }
}
