package dev.birdie.report;

import dev.birdie.course.Puzzle;
import dev.birdie.course.Role;
import dev.birdie.course.settings.Settings;
import dev.birdie.shape.Signature;
import java.util.List;

/** A puzzle's statement, and the rules that the judge holds entries to. */
public final class PuzzleReport {
  private PuzzleReport() {}

  public static String text(Puzzle puzzle) {
    Settings settings = puzzle.settings();
    String statement = puzzle.statement();
    int generated = generated(puzzle);
    return Visible.block(
        (statement.isEmpty() ? "# " + settings.title() + "\n" : statement)
            + "\nRules: "
            + settings.rules()
            + ", "
            + settings.limits().caseTime().toMillis() / 1000.0
            + " s and "
            + settings.limits().memoryMib()
            + " MiB a case.\nCases: "
            + puzzle.answered().size()
            + " stored, "
            + (generated == 0 ? "no generated cases" : generated + " generated")
            + ".\nForms: "
            + String.join(", ", forms(settings))
            + ".\nA function may take: "
            + String.join(" ", signatures(settings))
            + "\n");
  }

  public static Json json(Puzzle puzzle) {
    Settings settings = puzzle.settings();
    return new Json()
        .put("puzzle", puzzle.name())
        .put("title", settings.title())
        .put("statement", puzzle.statement())
        .put("rules", settings.rules())
        .put("timeLimit", settings.limits().caseTime().toMillis() / 1000.0)
        .put("stored", puzzle.answered().size())
        .put("generated", generated(puzzle))
        .put("forms", forms(settings))
        .put("signatures", signatures(settings));
  }

  private static int generated(Puzzle puzzle) {
    boolean hasInputs =
        puzzle.settings().shape().generates() || puzzle.program(Role.GENERATOR).isPresent();
    return hasInputs && puzzle.program(Role.SOLVER).isPresent()
        ? puzzle.settings().generatedCases()
        : 0;
  }

  private static List<String> forms(Settings settings) {
    return settings.forms().stream().map(Object::toString).toList();
  }

  private static List<String> signatures(Settings settings) {
    return settings.shape().signatures().stream().map(Signature::toString).distinct().toList();
  }
}
