package dev.birdie.cli.context;

import dev.birdie.engine.Engine.Trust;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that every command takes, before or after its name. */
public final class Options {
  @Option(
      names = "--course",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description = "The course. Default: the nearest, else the shipped puzzles.")
  private @Nullable Path course;

  @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print one JSON value.")
  private boolean json;

  @Option(
      names = "--jdk",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description = "The JDK for entries. Default: the newest found.")
  private @Nullable Path jdk;

  @Option(
      names = "--trust",
      scope = ScopeType.INHERIT,
      description = "Run any code even where there is no kernel sandbox.")
  private boolean trust;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  private boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show Birdie's version.")
  private boolean version;

  Optional<Path> course() {
    return Optional.ofNullable(course);
  }

  boolean json() {
    return json;
  }

  Optional<Path> jdk() {
    return Optional.ofNullable(jdk);
  }

  Trust trust() {
    return trust ? Trust.FULL : Trust.NONE;
  }
}
