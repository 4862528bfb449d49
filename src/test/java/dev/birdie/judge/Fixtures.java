package dev.birdie.judge;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.birdie.cli.context.Workspaces;
import dev.birdie.course.Course;
import dev.birdie.course.Puzzle;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Engine.Trust;
import dev.birdie.engine.Environment;
import dev.birdie.engine.Jdk;
import dev.birdie.engine.Toolchain;
import dev.birdie.job.Progress;
import dev.birdie.rank.JudgedEntries;
import dev.birdie.rank.JudgedEntry;
import dev.birdie.sandbox.Sandbox;
import dev.birdie.workspace.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One engine for the whole test run, so that workers stay warm, and small courses to use it on. */
public final class Fixtures {
  public static final Environment ENVIRONMENT = Environment.ofThisProcess();
  public static final Workspaces WORKSPACES = new Workspaces(ENVIRONMENT);
  public static final Workspace WORKSPACE = WORKSPACES.get(Jdk.preferred(ENVIRONMENT), Trust.NONE);
  public static final Engine ENGINE = WORKSPACE.engine();
  public static final Course SHIPPED = Course.at(Path.of(""));

  private Fixtures() {}

  public static Judge judge(String shippedPuzzle) {
    return new Judge(ENGINE, SHIPPED.puzzle(shippedPuzzle));
  }

  /** The shared workspace of another JDK than the newest; the test is skipped if there is none. */
  public static Workspace workspaceOn(Predicate<Jdk> wanted) {
    Optional<Jdk> found = Jdk.found(ENVIRONMENT).stream().filter(wanted).findFirst();
    assumeTrue(found.isPresent(), "needs another JDK");
    return WORKSPACES.get(found.get(), Trust.NONE);
  }

  /** An engine as on a machine with no kernel sandbox. */
  public static Engine unconfined(Trust trust) {
    return new Engine(
        ENGINE.jdk(), Sandbox.unavailable("this kernel has none"), trust, ENGINE.cache());
  }

  public static List<JudgedEntry> entries(Course course, String puzzle) {
    return new JudgedEntries(WORKSPACE, course, WORKSPACE.judge(course, puzzle))
        .all(Progress.SILENT);
  }

  public static void assumeJava(int feature) {
    assumeTrue(ENGINE.jdk().feature() >= feature, "needs a JDK " + feature);
  }

  public static void assumeSandbox() {
    assumeTrue(ENGINE.sandbox().whyUnavailable().isEmpty(), "needs the kernel sandbox");
  }

  /** Writes the puzzle "p" into a course, with official cases given as input, answer, input, …. */
  public static Puzzle puzzle(Path course, String toml, String... cases) {
    write(course.resolve("reference/p/puzzle.toml"), toml);
    for (int i = 0; i < cases.length; i += 2) {
      write(course.resolve("testcases/p/official/" + i / 2 + ".in"), cases[i]);
      write(course.resolve("testcases/p/official/" + i / 2 + ".ans"), cases[i + 1]);
    }
    return Course.at(course).puzzle("p");
  }

  /** Copies a shipped puzzle and its cases, but not its entries, into another course. */
  public static Course copy(String shippedPuzzle, Path course) {
    for (String top : new String[] {"reference", "testcases"}) {
      try (Stream<Path> files = Files.walk(SHIPPED.root().resolve(top).resolve(shippedPuzzle))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          write(course.resolve(SHIPPED.root().relativize(file).toString()), Files.readString(file));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return Course.at(course);
  }

  public static Path write(Path file, String content) {
    try {
      Files.createDirectories(file.getParent());
      return Files.writeString(file, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void assumeTool(Toolchain.Tool tool) {
    assumeSandbox();
    assumeTrue(ENGINE.toolchain().find(tool).isPresent(), "needs a " + tool);
  }
}
