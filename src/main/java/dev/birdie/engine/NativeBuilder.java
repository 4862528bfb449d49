package dev.birdie.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.birdie.course.CourseProgram;
import dev.birdie.course.Language;
import dev.birdie.course.settings.Limits;
import dev.birdie.engine.Toolchain.Tool;
import dev.birdie.source.BadInputException;
import dev.birdie.worker.protocol.Call;
import dev.birdie.worker.protocol.Ending;
import dev.birdie.worker.protocol.Feed;
import dev.birdie.worker.protocol.Outcome;
import dev.birdie.worker.protocol.Program;
import java.io.File;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Builds a course's program that is not Java, in the sandbox, once for each version of it. */
record NativeBuilder(Engine engine, Toolchain toolchain) {
  static final String WHOLE_FOLDER = ".";

  private static final String SHELL = "/bin/sh";
  private static final String BINARY = "program.out";
  private static final int MESSAGE_CHARS = 2000;

  /** The usual ones of contest packages; testlib alone takes a compiler ten seconds. */
  private static final Duration TIME = Duration.ofSeconds(60);

  private static final int MEMORY_MIB = 2048;
  private static final long SCRATCH_BYTES = 256 << 20;

  /** What a build has left. */
  record Built(Map<String, byte[]> files) {}

  static boolean runsAScript(Program program) {
    return program.command().get(0).equals(SHELL);
  }

  /** Why this machine cannot build it, if it cannot. */
  Optional<String> obstacle(Language language) {
    Optional<Tool> needed =
        switch (language) {
          case CPP -> Optional.of(Tool.CPP);
          case C -> Optional.of(Tool.C);
          case PYTHON -> Optional.of(Tool.PYTHON);
          case JAVA, CHECKTESTDATA, SCRIPTS -> Optional.empty();
        };
    return engine
        .refusal(Program.ofNative(Map.of(), List.of(SHELL)))
        .or(() -> needed.filter(tool -> toolchain.find(tool).isEmpty()).map(Tool::advice));
  }

  /** Throws a {@link BadInputException} whose message follows the program's name. */
  Program build(CourseProgram source, Limits limits) {
    List<String> sources = Lists.transform(source.sources(), name -> "./" + name);
    return switch (source.language()) {
      case CPP -> compiled(source, limits, tool(Tool.CPP), "-std=gnu++20");
      case C -> compiled(source, limits, tool(Tool.C), "-std=gnu17");
      case PYTHON -> {
        String python = tool(Tool.PYTHON);
        List<String> command = List.of(python, "./" + mainOf(source));
        built(
            source,
            limits,
            concat(List.of(python, "-I", "-m", "py_compile"), sources),
            name -> false);
        yield Program.ofNative(source.files(), command);
      }
      case SCRIPTS -> {
        Map<String, byte[]> files =
            source.files().containsKey(CourseProgram.BUILD)
                ? built(source, limits, script(CourseProgram.BUILD), name -> true)
                : source.files();
        yield Program.ofNative(files, script(CourseProgram.RUN));
      }
      case JAVA, CHECKTESTDATA ->
          throw new IllegalArgumentException(source.path() + " is not native");
    };
  }

  private Program compiled(CourseProgram source, Limits limits, String compiler, String standard) {
    // Contest code is written for x86, and some of it asserts that a char is signed.
    List<String> command =
        new ArrayList<>(List.of(compiler, "-O2", "-fsigned-char", standard, "-I.", "-o", BINARY));
    for (String name : source.files().keySet()) {
      if (Language.CPP.owns(name) || Language.C.owns(name)) {
        // Relative, for short messages; a name that starts with a dash or an at sign is no file.
        command.add(name.matches("\\w.*") ? name : "./" + name);
      }
    }
    command.addAll(List.of("-lm", "-pthread"));
    Predicate<String> isNeeded =
        name ->
            name.equals(BINARY)
                || (source.files().containsKey(name)
                    && !name.matches(".*\\.(h|hh|hpp)")
                    && Language.of(name).isEmpty());
    return Program.ofNative(built(source, limits, command, isNeeded), List.of("./" + BINARY));
  }

  private Map<String, byte[]> built(
      CourseProgram source, Limits limits, List<String> command, Predicate<String> isKept) {
    String context =
        source.digest() + command + new File(command.get(0)).lastModified() + engine.jdk().stamp();
    return engine
        .cache()
        .section(Built.class, source.path().toUri().toString(), context)
        .get(
            "",
            () ->
                new Built(Map.copyOf(Maps.filterKeys(run(source, limits, command), isKept::test))),
            made -> true)
        .files();
  }

  private Map<String, byte[]> run(CourseProgram source, Limits own, List<String> command) {
    Duration time = Comparators.max(TIME, own.compileTime());
    Limits limits =
        new Limits(
            own.sourceBytes(),
            time,
            0,
            time,
            time,
            Math.max(MEMORY_MIB, own.compileMemoryMib()),
            0,
            own.threads(),
            own.stackMib(),
            own.outputBytes(),
            SCRATCH_BYTES);
    Invocation invocation =
        new Invocation(Side.COURSE, Program.ofNative(Map.of(), command), Call.NATIVE, limits);
    Outcome outcome =
        engine.run(
            invocation,
            new Feed(new byte[0], List.of(), source.files(), null).collecting(WHOLE_FOLDER));
    if (!outcome.endsWell()) {
      String said =
          outcome.ending() == Ending.EXITED
              ? outcome.stderrText() + new String(outcome.stdout(), UTF_8)
              : invocation.describe(outcome.ending());
      throw new BadInputException(
          "does not build:\n" + Ascii.truncate(said.strip(), MESSAGE_CHARS, "…"));
    }
    if (source.language() == Language.SCRIPTS && !outcome.files().containsKey(CourseProgram.RUN)) {
      throw new BadInputException("has no file called run once it is built.");
    }
    return outcome.files();
  }

  /** The shell runs a script that names no interpreter, and says so if one is missing. */
  private static List<String> script(String name) {
    return List.of(SHELL, "-c", "exec \"$0\" \"$@\"", "./" + name);
  }

  private static String mainOf(CourseProgram source) {
    List<String> sources = source.sources();
    return Stream.of("__main__.py", "main.py")
        .filter(sources::contains)
        .findFirst()
        .or(() -> sources.stream().findFirst().filter(only -> sources.size() == 1))
        .orElseThrow(
            () -> new BadInputException("has several files, and no __main__.py to start at."));
  }

  private String tool(Tool tool) {
    return toolchain.find(tool).orElseThrow().toString();
  }

  private static List<String> concat(List<String> first, List<String> rest) {
    return Stream.concat(first.stream(), rest.stream()).toList();
  }
}
