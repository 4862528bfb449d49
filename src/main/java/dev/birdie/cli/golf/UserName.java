package dev.birdie.cli.golf;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.birdie.course.entries.Golfer;
import dev.birdie.engine.Environment;
import dev.birdie.source.BadInputException;
import dev.birdie.source.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;

/** The golfer that an entry goes to when none is named. */
final class UserName {
  private UserName() {}

  static Golfer in(Path course, Environment environment) {
    String name = fromGit(course, environment);
    try {
      return Golfer.parse(name.isEmpty() ? System.getProperty("user.name") : name);
    } catch (BadInputException e) {
      throw new UsageException(e.getMessage() + " Name the golfer with --as.", e);
    }
  }

  private static String fromGit(Path course, Environment environment) {
    ProcessBuilder git =
        new ProcessBuilder("git", "config", "user.name")
            .directory(course.toFile())
            .redirectError(Redirect.DISCARD);
    git.environment().clear();
    git.environment().putAll(environment.variables());
    try (InputStream name = git.start().getInputStream()) {
      return new String(name.readAllBytes(), UTF_8).strip();
    } catch (IOException noGit) {
      return "";
    }
  }
}
