package dev.birdie.report;

import dev.birdie.course.Puzzle;
import dev.birdie.course.settings.Rules;
import dev.birdie.course.settings.Settings;
import java.util.List;

/** A puzzle's statement, and the rules that the judge holds entries to. */
public final class PuzzleReport {
  private record PuzzleJson(
      String puzzle,
      String title,
      String statement,
      Rules rules,
      double timeLimit,
      int stored,
      int generated,
      List<String> forms,
      List<String> signatures) {}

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
            + String.join(" ", settings.shape().signatureNames())
            + "\n");
  }

  public static Object json(Puzzle puzzle) {
    Settings settings = puzzle.settings();
    return new PuzzleJson(
        puzzle.name(),
        settings.title(),
        puzzle.statement(),
        settings.rules(),
        settings.limits().caseTime().toMillis() / 1000.0,
        puzzle.answered().size(),
        generated(puzzle),
        forms(settings),
        settings.shape().signatureNames());
  }

  private static int generated(Puzzle puzzle) {
    return puzzle.generatesCases() ? puzzle.settings().generatedCases() : 0;
  }

  private static List<String> forms(Settings settings) {
    return settings.forms().stream().map(Object::toString).toList();
  }
}
