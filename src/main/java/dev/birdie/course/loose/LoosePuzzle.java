package dev.birdie.course.loose;

import dev.birdie.course.Course;
import dev.birdie.course.CourseProgram;
import dev.birdie.course.Group;
import dev.birdie.course.Language;
import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.StagedPuzzle;
import dev.birdie.course.settings.Rules;
import dev.birdie.course.settings.Settings;
import dev.birdie.course.settings.SettingsFile;
import dev.birdie.course.settings.Toml;
import dev.birdie.files.Disk;
import dev.birdie.shape.Inference;
import dev.birdie.shape.Shape;
import dev.birdie.source.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * Tests and options that stand for a puzzle. They are written out as a {@code puzzle.toml}, so that
 * they mean the same whether they are used at once or added to a course.
 *
 * @param keys more lines for the top of that file
 */
public record LoosePuzzle(
    TestSet tests,
    Rules rules,
    OptionalDouble tolerance,
    List<String> keys,
    Map<Role, Path> programs) {
  /** A reference that is given so is most often a brute force. */
  private static final int PROVING_CASES = 2000;

  public LoosePuzzle(TestSet tests) {
    this(tests, tests.rules(), OptionalDouble.empty(), List.of(), Map.of());
  }

  public Puzzle puzzle() {
    boolean guesses = programs.containsKey(Role.SOLVER) && !programs.containsKey(Role.GENERATOR);
    String toml = toml(guesses ? tests.inferredShape() : tests.shape());
    String name = Disk.name(tests.origin().toAbsolutePath().normalize());
    Settings settings = SettingsFile.read(Toml.of(toml, "The options"), name);
    return Puzzle.loose(name, tests.origin(), settings, toml, programs, tests.cases());
  }

  /** Stores it as a puzzle, with the format that its examples have. */
  public Puzzle addTo(Course course, String name) {
    try (StagedPuzzle staged = course.stage(name)) {
      Shape shape = programs.containsKey(Role.GENERATOR) ? tests.shape() : tests.inferredShape();
      staged.write(staged.directory().resolve(SettingsFile.NAME), toml(shape));
      staged.write(staged.directory().resolve("README.md"), "# " + name + "\n");
      puzzle().programs().byRole().forEach((role, program) -> copy(role, program, staged));
      Path official = staged.caseDirectory(Group.OFFICIAL);
      for (int i = 0; i < tests.cases().size(); i++) {
        staged.write(official.resolve(i + 1 + ".in"), tests.cases().get(i).inputText());
        staged.write(official.resolve(i + 1 + ".ans"), tests.cases().get(i).expectedText());
      }
      return staged.install();
    }
  }

  private static void copy(Role role, CourseProgram program, StagedPuzzle staged) {
    if (program.language() == Language.JAVA) {
      staged.write(staged.directory().resolve(role.fileName()), program.text() + "\n");
    } else {
      program
          .files()
          .forEach(
              (name, content) ->
                  staged.write(staged.directory().resolve(role.baseName()).resolve(name), content));
    }
  }

  private String toml(Shape examples) {
    List<String> lines = new ArrayList<>(List.of("rules = \"" + rules + "\""));
    lines.addAll(keys);
    lines.addAll(comparison());
    if (programs.containsKey(Role.SOLVER)) {
      lines.add("proving-cases = " + PROVING_CASES);
    }
    Shape shape = programs.containsKey(Role.GENERATOR) ? Inference.unbounded(examples) : examples;
    if (!shape.isText()) {
      String format = shape.toString().strip();
      lines.add("\n[input]\n# Inferred from the examples. Put in the statement's own bounds.");
      lines.add(
          "format = "
              + (format.matches("(?s).*('''|[\\p{Cc}&&[^\n]]).*")
                  ? Toml.quote(format)
                  : "'''\n" + format + "\n'''"));
    }
    return String.join("\n", lines) + "\n";
  }

  private List<String> comparison() {
    if (tolerance.isEmpty()) {
      return tests.compare().map(name -> List.of("compare = \"" + name + "\"")).orElse(List.of());
    }
    String name = tests.compare().orElse("tokens");
    if (name.equals("truthy") || programs.containsKey(Role.CHECKER)) {
      throw new UsageException(
          "--tolerance is for numbers that Birdie compares, and here it compares none. Leave it out.");
    }
    return List.of(
        name.equals("value") ? "compare = \"value\"" : "case-sensitive = " + (rules == Rules.GOLF),
        "float-tolerance = " + tolerance.getAsDouble());
  }
}
