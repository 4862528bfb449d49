package dev.birdie.cli.context;

import com.google.common.base.Suppliers;
import dev.birdie.course.Course;
import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Cache;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Engine.Trust;
import dev.birdie.engine.Environment;
import dev.birdie.engine.Jdk;
import dev.birdie.engine.Side;
import dev.birdie.job.Job;
import dev.birdie.workspace.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** What outlasts a command: a workspace for each JDK and trust asked for, opened on first use. */
public final class Workspaces implements AutoCloseable {
  private static final Map<String, String> READ_ONLY = Map.of("accessMode", "readOnly");

  private final Environment environment;
  private final Supplier<Cache> cache;
  private final Supplier<Course> shipped = Suppliers.memoize(Workspaces::openShipped);
  private final Map<List<Object>, Workspace> open = new HashMap<>();
  private boolean closed;

  public Workspaces(Environment environment) {
    this.environment = environment;
    cache = Suppliers.memoize(() -> Cache.open(environment));
  }

  /**
   * Starts the usual workspace and a worker while the command line is parsed. If that fails, the
   * command meets the same failure when it needs them.
   */
  public void startAhead() {
    Job.start(
        silent -> {
          Engine engine = get(Jdk.preferred(environment), Trust.NONE).engine();
          engine.prepare(Side.ENTRY, Limits.DEFAULT);
          return engine;
        });
  }

  public synchronized Workspace get(Jdk jdk, Trust trust) {
    if (closed) {
      throw new CancellationException();
    }
    return open.computeIfAbsent(
        List.of(jdk.home(), jdk.stamp(), trust),
        key -> new Workspace(Engine.start(environment, jdk, trust, cache())));
  }

  /** Frees the memory of every puzzle that has been read. */
  public synchronized void forgetPuzzles() {
    open.values().forEach(Workspace::forgetPuzzles);
  }

  Cache cache() {
    return cache.get();
  }

  /** The puzzles inside Birdie's jar. */
  public Course shippedCourse() {
    return shipped.get();
  }

  private static Course openShipped() {
    try {
      Path build = Cache.ownBuild();
      Path root =
          Files.isDirectory(build)
              ? build
              : FileSystems.newFileSystem(build, READ_ONLY).getPath("/");
      // A zip in a zip is read into memory, where no interrupt can close it under another command.
      return Course.at(
          FileSystems.newFileSystem(root.resolve("course.zip"), READ_ONLY).getPath("/course"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    open.values().forEach(Workspace::close);
  }
}
