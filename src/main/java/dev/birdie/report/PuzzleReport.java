package dev.birdie.report;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.birdie.convention.Delivery;
import dev.birdie.course.Puzzle;
import dev.birdie.course.settings.Rules;
import dev.birdie.course.settings.Settings;
import java.util.List;

/** A puzzle's statement, and the rules that the judge holds entries to; its JSON as it is. */
public record PuzzleReport(
    String puzzle,
    String title,
    String statement,
    Rules rules,
    double timeLimit,
    @JsonIgnore int memoryMib,
    int stored,
    int generated,
    List<String> forms,
    List<String> signatures) {
  public String text() {
    String made = generated == 0 ? "no generated cases" : generated + " generated";
    return Visible.block(
        (statement.isEmpty() ? "# " + title + "\n" : statement)
            + "\nRules: %s, %s s and %s MiB a case.\n".formatted(rules, timeLimit, memoryMib)
            + "Cases: %s stored, %s.\n".formatted(stored, made)
            + "Forms: %s.\n".formatted(String.join(", ", forms))
            + (signatures.isEmpty()
                ? ""
                : "A function may take: " + String.join(" ", signatures) + "\n"));
  }

  public static PuzzleReport of(Puzzle puzzle) {
    return of(puzzle, puzzle.answered().size());
  }

  /** As golfers may see it, with the secret cases not counted. */
  public static PuzzleReport withoutSecrets(Puzzle puzzle) {
    return of(puzzle, (int) puzzle.answered().stream().filter(each -> !each.isSecret()).count());
  }

  private static PuzzleReport of(Puzzle puzzle, int stored) {
    Settings settings = puzzle.settings();
    return new PuzzleReport(
        puzzle.name(),
        settings.title(),
        puzzle.statement(),
        settings.rules(),
        settings.limits().caseTime().toMillis() / 1000.0,
        settings.limits().memoryMib(),
        stored,
        puzzle.generatesCases() ? settings.generatedCases() : 0,
        settings.routes().forms().stream().map(Object::toString).toList(),
        settings.routes().inputs().contains(Delivery.PARAMETERS)
            ? settings.shape().signatureNames()
            : List.of());
  }
}
