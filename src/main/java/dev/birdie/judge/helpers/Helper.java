package dev.birdie.judge.helpers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.birdie.course.CourseProgram;
import dev.birdie.course.Language;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Invocation;
import dev.birdie.engine.Side;
import dev.birdie.files.TextFile;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.source.Form;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Compilation;
import dev.birdie.worker.protocol.Compilation.Build;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Request;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;

/** One of a puzzle's optional programs, compiled on first use and run in the sandbox. */
public final class Helper {
  private static final int MESSAGE_BYTES = 1000;

  private final Engine engine;
  private final Puzzle puzzle;
  private final Supplier<CourseProgram> source;
  private final Supplier<Invocation> invocation = Suppliers.memoize(this::compile);

  private final LongAdder spentNanos = new LongAdder();

  /** It must not be run if the puzzle has no such program. */
  public Helper(Engine engine, Puzzle puzzle, Role role) {
    this(engine, puzzle, () -> puzzle.program(role).orElseThrow());
  }

  Helper(Engine engine, Puzzle puzzle, Supplier<CourseProgram> source) {
    this.engine = engine;
    this.puzzle = puzzle;
    this.source = source;
  }

  public Invocation invocation() {
    return invocation.get();
  }

  public Outcome run(Feed feed) {
    return engine.run(invocation.get(), feed);
  }

  List<Outcome> run(List<Feed> feeds) {
    List<Outcome> outcomes = new ArrayList<>();
    engine.run(
        invocation.get(),
        feeds.iterator(),
        outcome -> {
          if (outcome.ending() != Ending.EXITED) {
            throw fault("was stopped", outcome);
          }
          spentNanos.add(outcome.cost().effortNanos());
          return outcomes.add(outcome);
        });
    return outcomes;
  }

  /** The effort of all its batches so far. */
  long spentNanos() {
    return spentNanos.sum();
  }

  /** A broken course: this program did {@code what}, in a run that came to this. */
  public BrokenCourseException fault(String what, Outcome outcome) {
    return puzzle.fault(source.get().path(), what + ". " + whyItEnded(invocation.get(), outcome));
  }

  public static String whyItEnded(Invocation invocation, Outcome outcome) {
    return outcome.ending() == Ending.EXITED
        ? messageOf(outcome)
        : invocation.describe(outcome.ending());
  }

  public static String messageOf(Outcome outcome) {
    return excerpt(outcome.stderr().length > 0 ? outcome.stderr() : outcome.stdout());
  }

  public static String excerpt(byte[] said) {
    return new String(said, 0, Math.min(said.length, MESSAGE_BYTES), UTF_8).strip();
  }

  /** An interactor may well send a whole input. */
  private Limits limits() {
    Limits usual = puzzle.settings().judging().limits();
    return source.get().path().equals(puzzle.fileOf(Role.INTERACTOR))
        ? usual.withOutputBytes(TextFile.MAX_MIB << 20)
        : usual;
  }

  private Invocation compile() {
    CourseProgram program = source.get();
    return program.language() == Language.JAVA
        ? compileJava(program.path(), program.text().text())
        : new Invocation(Side.COURSE, engine.build(puzzle, program), Call.NATIVE, limits());
  }

  private Invocation compileJava(Path file, String text) {
    List<String> companions =
        puzzle
            .program(Role.SOLVER)
            .filter(solver -> solver.language() == Language.JAVA && text.contains("Solver"))
            .map(solver -> Lists.transform(solver.sources(), solver::textOf))
            .orElse(List.of());
    Compilation compilation = compile(text, companions);
    if (!compilation.errors().isEmpty() && !companions.isEmpty()) {
      // The name may only be in a comment, and a solver that is a lambda is no source file.
      Compilation alone = compile(text, List.of());
      compilation = alone.errors().isEmpty() ? alone : compilation;
    }
    if (!compilation.errors().isEmpty()) {
      throw puzzle.fault(file, compilation.errors().get(0).summary(text));
    }
    if (compilation.form().orElseThrow() != Form.PROGRAM) {
      throw puzzle.fault(file, "has no main method.");
    }
    Build build = compilation.builds().get(0);
    Optional<String> refusal = engine.refusal(build.program());
    if (refusal.isPresent()) {
      throw new BrokenCourseException(file + " cannot run. " + refusal.get());
    }
    Call call = Call.printing(build.entryPoints().get(0));
    return new Invocation(Side.COURSE, build.program(), call, limits());
  }

  private Compilation compile(String text, List<String> companions) {
    int release = engine.jdk().release();
    return engine.compile(
        Side.COURSE,
        new Request.Compile(text, companions, release, List.of(), Request.Typings.LIKELIEST),
        limits());
  }
}
