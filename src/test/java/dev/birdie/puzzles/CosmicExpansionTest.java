package dev.birdie.puzzles;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CosmicExpansionTest {
  /** The two parts have the same large images. */
  private static final Map<List<String>, Long> SUMS = new HashMap<>();

  enum Part {
    ONE("cosmic-expansion", 2),
    TWO("cosmic-expansion-2", 1_000_000);

    final String puzzle;
    final long expansion;
    final ReferenceProgram solver;
    final ReferenceProgram explainer;

    Part(String puzzle, long expansion) {
      this.puzzle = puzzle;
      this.expansion = expansion;
      solver = ReferenceProgram.compile(puzzle, "Solver");
      explainer = ReferenceProgram.compile(puzzle, "Explainer");
    }

    /** The sum is linear in the expansion, so two real expansions give it for any other. */
    long bruteForce(String image) {
      long unexpanded = SUMS.computeIfAbsent(expand(image, 1), CosmicExpansionTest::sumEveryPair);
      long doubled = SUMS.computeIfAbsent(expand(image, 2), CosmicExpansionTest::sumEveryPair);
      return unexpanded + (doubled - unexpanded) * (expansion - 1);
    }
  }

  @ParameterizedTest
  @EnumSource
  void storedAnswersAgreeWithTheSolverAndWithSummingEveryPair(Part part) throws IOException {
    SampleInputs.stored(part.puzzle)
        .forEach(
            (image, answer) -> {
              assertWithMessage(image).that(part.bruteForce(image)).isEqualTo(answer);
              part.solver.assertAnswer(image, answer);
            });
  }

  @ParameterizedTest
  @EnumSource
  void solverAgreesWithSummingEveryPairOnEveryImageOfUpToTenPixels(Part part) {
    SampleInputs.everyGrid(".#", 10)
        .forEach(image -> part.solver.assertAnswer(image, part.bruteForce(image)));
  }

  @ParameterizedTest
  @EnumSource
  void solverAgreesWithSummingEveryPairOnRandomImages(Part part) {
    SampleInputs.randomGrids(".#", 40, 300)
        .forEach(image -> part.solver.assertAnswer(image, part.bruteForce(image)));
  }

  @ParameterizedTest
  @EnumSource
  void explainersTermsAddUpToTheAnswer(Part part) throws IOException {
    List<String> images = new ArrayList<>(SampleInputs.randomGrids(".#", 30, 100));
    images.addAll(SampleInputs.stored(part.puzzle).keySet());
    images.add("#.".repeat(70));
    for (String image : images) {
      List<String> lines = part.explainer.lines(image);
      long answer = Long.parseLong(part.solver.run(image).strip());
      List<String> terms = lines.subList(lines.lastIndexOf("") + 1, lines.size() - 1);
      assertWithMessage(image)
          .that(terms.stream().mapToLong(CosmicExpansionTest::lastNumber).sum())
          .isEqualTo(answer);
      assertWithMessage(image).that(lastNumber(lines.get(lines.size() - 1))).isEqualTo(answer);
    }
  }

  @ParameterizedTest
  @EnumSource
  void explainersTableOfDistancesAddsUpToTheAnswer(Part part) throws IOException {
    long sum = 0;
    for (String line : part.explainer.lines(example())) {
      if (line.matches(" +\\d+:.*")) {
        for (String distance : line.split(": +")[1].split(" +")) {
          sum += Long.parseLong(distance);
        }
      }
    }
    assertThat(sum).isEqualTo(part.bruteForce(example()));
  }

  @Test
  void explainerGivesTheDistancesThatThePuzzleQuotes() throws IOException {
    String text = Part.ONE.explainer.run(example());
    assertThat(text).containsMatch("\n  6:( +\\d+){2} +17 ");
    assertThat(text).containsMatch("\n  7: +15 ");
    assertThat(text).containsMatch("\n  9:( +\\d+){4} +9( +\\d+){2} +5\n");
  }

  @Test
  void explainerDrawsTheExpandedUniverse() {
    for (String image : SampleInputs.randomGrids(".#", 12, 200)) {
      List<String> expanded = expand(image, 2);
      List<String> drawn =
          Part.ONE.explainer.lines(image).subList(2, 2 + expanded.size()).stream()
              .map(line -> undraw(line, expanded.get(0).length()))
              .toList();
      assertThat(drawn).isEqualTo(expanded);
    }
  }

  private static String undraw(String line, int cells) {
    return line.replaceAll(".{" + (line.length() / cells - 1) + "}(.)", "$1")
        .replaceAll("\\D", ".")
        .replaceAll("\\d", "#");
  }

  private static String example() throws IOException {
    return Files.readString(Path.of("testcases/cosmic-expansion/official/example.in"));
  }

  private static long lastNumber(String line) {
    return Long.parseLong(line.substring(line.lastIndexOf(' ') + 1).replace(",", ""));
  }

  private static List<String> expand(String image, int factor) {
    List<String> lines = image.lines().toList();
    for (int axis = 0; axis < 2; axis++) {
      List<String> grown = new ArrayList<>();
      for (String line : lines) {
        grown.addAll(Collections.nCopies(line.contains("#") ? 1 : factor, line));
      }
      lines = SampleInputs.transpose(grown);
    }
    return lines;
  }

  private static long sumEveryPair(List<String> lines) {
    int width = lines.get(0).length();
    int[] rows = new int[lines.size() * width];
    int[] cols = new int[rows.length];
    int seen = 0;
    long sum = 0;
    for (int row = 0; row < lines.size(); row++) {
      for (int col = 0; col < width; col++) {
        if (lines.get(row).charAt(col) == '#') {
          for (int other = 0; other < seen; other++) {
            sum += row - rows[other] + Math.abs(col - cols[other]);
          }
          rows[seen] = row;
          cols[seen++] = col;
        }
      }
    }
    return sum;
  }
}
