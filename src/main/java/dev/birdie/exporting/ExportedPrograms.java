package dev.birdie.exporting;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.io.Resources;
import dev.birdie.course.CourseProgram;
import dev.birdie.course.Language;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.compare.Comparison;
import dev.birdie.course.compare.TokenComparison;
import dev.birdie.course.importing.Notes;
import dev.birdie.course.settings.Judging;
import dev.birdie.course.settings.Protocol;
import dev.birdie.source.Lexer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a puzzle's checker, interactor and validators as a package's validators. */
record ExportedPrograms(Puzzle puzzle, PackageFolder folder, Notes notes) {
  private static final String OUTPUT = "output_validator";
  private static final String HERE = "\"$(dirname \"$0\")\"";

  /** Some judges limit a script's address space, of which a JVM otherwise reserves gigabytes. */
  private static final String JAVA =
      "java -Xmx512m -Xss8m -XX:+UseSerialGC -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m";

  /** The shell commands that build a program, in its folder, and that start it. */
  private record Commands(String build, String run) {}

  /** Returns the output validator's arguments, by the path of a case. */
  Function<String, List<String>> writeOutputValidator() {
    Judging judging = puzzle.settings().judging();
    List<CourseProgram> referees =
        Stream.of(Role.INTERACTOR, Role.CHECKER)
            .flatMap(role -> puzzle.program(role).stream())
            .toList();
    if (referees.isEmpty()) {
      return writeComparison();
    }
    Set<Protocol> protocols = referees.stream().map(this::protocol).collect(Collectors.toSet());
    if (protocols.equals(Set.of(Protocol.TESTLIB)) && judging.passes() == 1) {
      writeTestlib(referees);
    } else if (protocols.equals(Set.of(Protocol.KATTIS)) && referees.size() == 1) {
      write(referees.get(0), OUTPUT, false);
    } else {
      throw Exporter.cannotCarry(puzzle, "this mix of a checker, an interactor and passes");
    }
    return judging::checkerArguments;
  }

  private Protocol protocol(CourseProgram program) {
    return puzzle
        .settings()
        .judging()
        .protocol()
        .orElse(program.includesTestlib() ? Protocol.TESTLIB : Protocol.KATTIS);
  }

  private Function<String, List<String>> writeComparison() {
    Judging judging = puzzle.settings().judging();
    Comparison comparison = puzzle.settings().comparison();
    if (comparison instanceof TokenComparison usual) {
      return path -> flags(judging.comparison(path).orElse(usual));
    }
    TokenComparison any =
        new TokenComparison(false, false, OptionalDouble.empty(), OptionalDouble.empty());
    String name =
        Iterables.getOnlyElement(
            Maps.filterValues(Comparison.byName(any, false), comparison.getClass()::isInstance)
                .keySet());
    if (comparison.wantsSource()) {
      throw Exporter.cannotCarry(puzzle, "a comparison with the entry's own text");
    }
    if (judging.groups().stream().anyMatch(group -> group.comparison().isPresent())) {
      throw Exporter.cannotCarry(
          puzzle, "groups that are compared as tokens beside others that are not");
    }
    boolean isKept = List.of("golf", "exact", "truthy").contains(name);
    if (!isKept) {
      notes.add(
          "compare = \"%s\" cannot be carried: the package takes only the answer as it is stored."
              .formatted(name));
    }
    folder.write(OUTPUT + "/compare.py", resource("compare.py"));
    return path -> List.of(isKept ? name : "golf");
  }

  private static List<String> flags(TokenComparison tokens) {
    List<String> flags = new ArrayList<>();
    if (tokens.caseSensitive()) {
      flags.add("case_sensitive");
    }
    if (tokens.spaceChangeSensitive()) {
      flags.add("space_change_sensitive");
    }
    tokens
        .absoluteTolerance()
        .ifPresent(error -> flags.addAll(List.of("float_absolute_tolerance", "" + error)));
    tokens
        .relativeTolerance()
        .ifPresent(error -> flags.addAll(List.of("float_relative_tolerance", "" + error)));
    return flags;
  }

  private void writeTestlib(List<CourseProgram> referees) {
    StringBuilder build = new StringBuilder(PackageFolder.SHELL + "set -e\n");
    StringBuilder run = new StringBuilder(PackageFolder.SHELL + resource("testlib.sh"));
    run.append(puzzle.has(Role.INTERACTOR) ? "" : "cat >\"$output\"\n");
    Map<String, byte[]> first = referees.get(0).files();
    boolean clashes =
        Iterables.getLast(referees).files().entrySet().stream()
            .anyMatch(
                file ->
                    !Arrays.equals(
                        file.getValue(), first.getOrDefault(file.getKey(), file.getValue())));
    for (CourseProgram program : referees) {
      Commands commands = writeInner(program, OUTPUT, clashes);
      build.append(commands.build);
      run.append(commands.run)
          .append(" \"$input\" \"$output\" \"$answer\" \"$@\" 2>\"$message\"\nruling $?\n");
    }
    folder.write(OUTPUT + "/build", build.toString());
    folder.write(OUTPUT + "/run", run + "exit 42\n");
  }

  void writeInputValidators() {
    for (CourseProgram validator : puzzle.validators()) {
      String path = "input_validators/" + PackageFolder.legal(validator.name());
      if (validator.language() == Language.CHECKTESTDATA) {
        folder.write(path + ".ctd", validator.text().text() + "\n");
      } else {
        // Birdie also takes 0 for a valid input, and the format does not.
        write(validator, path, validator.includesTestlib() || !mentions(validator, "\\b42\\b"));
      }
    }
    if (puzzle.validators().isEmpty()) {
      notes.add(
          "The package has no input validator, which problemtools asks for. A format cannot be carried: add Validator.ctd to the puzzle.");
    }
  }

  /** Whether a file other than testlib's has the pattern. */
  static boolean mentions(CourseProgram program, String pattern) {
    return Maps.filterKeys(program.files(), name -> !name.endsWith("testlib.h")).values().stream()
        .map(content -> new String(content, UTF_8))
        .anyMatch(Pattern.compile(pattern).asPredicate());
  }

  private void write(CourseProgram program, String path, boolean exitsWithZero) {
    Commands commands;
    if (program.language() == Language.JAVA) {
      // The format has no Java validators but through scripts, and the importer sees through these.
      commands = writeJava(program, path, HERE);
    } else if (exitsWithZero) {
      commands = writeInner(program, path, false);
    } else {
      copy(program, path);
      return;
    }
    String run =
        exitsWithZero ? commands.run + " \"$@\" && exit 42" : "exec " + commands.run + " \"$@\"";
    folder.write(path + "/build", PackageFolder.SHELL + commands.build);
    folder.write(path + "/run", PackageFolder.SHELL + run + "\n");
  }

  /**
   * For scripts in the outer folder to call. BAPCtools takes no folder inside a program, so it gets
   * one only if its files would clash with others.
   */
  private Commands writeInner(CourseProgram program, String outer, boolean clashes) {
    String name = PackageFolder.legal(program.name());
    String inner = clashes || program.language() == Language.SCRIPTS ? "/" + name : "";
    String place = HERE + inner;
    String compiled =
        program.files().keySet().stream()
            .filter(file -> program.language().owns(file) || Language.C.owns(file))
            .map(PackageFolder::legal)
            .collect(Collectors.joining(" ", " -o " + name + ".bin ", " -lm"));
    String binary = place + "/" + name + ".bin";
    Commands commands =
        switch (program.language()) {
          case JAVA -> writeJava(program, outer + inner, place);
          case CPP -> new Commands("c++ -O2 -fsigned-char -std=gnu++20" + compiled, binary);
          case C -> new Commands("cc -O2 -fsigned-char -std=gnu17" + compiled, binary);
          case PYTHON -> new Commands(":", "python3 " + place + "/" + pythonMain(program));
          default ->
              new Commands(
                  program.files().containsKey(CourseProgram.BUILD)
                      ? "sh build && chmod +x run"
                      : "chmod +x run",
                  place + "/run");
        };
    if (program.language() != Language.JAVA) {
      copy(program, outer + inner);
    }
    String build = commands.build.strip();
    return new Commands(
        (inner.isEmpty() ? build : "(cd " + name + " && " + build + ")") + "\n", commands.run);
  }

  private static String pythonMain(CourseProgram program) {
    return PackageFolder.legal(
        Stream.of("__main__.py", "main.py")
            .filter(program.files()::containsKey)
            .findFirst()
            .orElse(program.sources().get(0)));
  }

  private Commands writeJava(CourseProgram program, String path, String place) {
    List<String> texts = new ArrayList<>(List.of(program.text().text()));
    if (Lexer.tokens(texts.get(0)).stream().anyMatch(token -> token.is(Role.SOLVER.baseName()))) {
      puzzle
          .program(Role.SOLVER)
          .filter(solver -> solver.language() == Language.JAVA)
          .ifPresent(solver -> texts.add(solver.text().text()));
    }
    JavaSources sources = JavaSources.of(texts);
    sources.writeTo(folder, path);
    return new Commands(
        "javac -encoding UTF-8 -d . *.java\n", JAVA + " -cp " + place + " " + sources.mainClass());
  }

  void copy(CourseProgram program, String path) {
    program
        .files()
        .forEach((name, content) -> folder.write(path + "/" + PackageFolder.legal(name), content));
  }

  private static String resource(String name) {
    try {
      return Resources.toString(Resources.getResource(ExportedPrograms.class, name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
