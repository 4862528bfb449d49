package dev.birdie.puzzles;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CrosswordWordsTest {
  private static final String PUZZLE = "crossword-words";
  private static final ReferenceProgram SOLVER = ReferenceProgram.compile(PUZZLE, "Solver");
  private static final ReferenceProgram EXPLAINER = ReferenceProgram.compile(PUZZLE, "Explainer");
  private static final Pattern LISTED_WORD = Pattern.compile("(\\d+) \\((\\d+)\\)");

  @Test
  void storedAnswersAgreeWithTheSolverAndWithSplittingAtBlocks() throws IOException {
    SampleInputs.stored(PUZZLE)
        .forEach(
            (grid, answer) -> {
              assertWithMessage(grid).that(splitAtBlocks(grid)).isEqualTo(answer);
              SOLVER.assertAnswer(grid, answer);
            });
  }

  @Test
  void solverAgreesWithSplittingAtBlocksOnEveryGridOfUpToTwelveSquares() {
    SampleInputs.everyGrid(" #", 12)
        .forEach(grid -> SOLVER.assertAnswer(grid, splitAtBlocks(grid)));
  }

  @Test
  void solverAgreesWithSplittingAtBlocksOnRandomGrids() {
    SampleInputs.randomGrids(" #", 21, 1000)
        .forEach(grid -> SOLVER.assertAnswer(grid, splitAtBlocks(grid)));
  }

  @Test
  void explainerNumbersSquaresInReadingOrder() {
    assertThat(EXPLAINER.run("#  \n  #\n"))
        .isEqualTo(
            """
            ┌───┬───┬───┐
            │███│1  │   │
            ├───┼───┼───┤
            │2  │   │███│
            └───┴───┴───┘

            Across, with lengths:
              1 (2)  2 (2)

            Down, with lengths:
              1 (2)

            2 across + 1 down = 3 words
            """);
  }

  @Test
  void explainerListsExactlyTheWordsOfItsDrawing() {
    for (String grid : SampleInputs.randomGrids(" #", 21, 200)) {
      String text = EXPLAINER.run(grid);
      List<List<String>> squares =
          text.lines()
              .filter(line -> line.startsWith("│"))
              .map(line -> List.of(line.substring(1).split("│")))
              .toList();
      assertThat(squares.stream().map(CrosswordWordsTest::undraw).toList())
          .isEqualTo(grid.lines().toList());

      List<String> words = new ArrayList<>();
      for (int row = 0; row < squares.size(); row++) {
        for (MatchResult run : runs(grid.lines().toList().get(row))) {
          words.add(word(squares.get(row).get(run.start()), run));
        }
      }
      List<String> cols = SampleInputs.transpose(grid.lines().toList());
      for (int col = 0; col < cols.size(); col++) {
        for (MatchResult run : runs(cols.get(col))) {
          words.add(word(squares.get(run.start()).get(col), run));
        }
      }
      assertThat(LISTED_WORD.matcher(text).results().map(MatchResult::group).toList())
          .containsExactlyElementsIn(words);
      assertThat(text).contains(" down = " + words.size() + " word");
    }
  }

  private static String undraw(List<String> squares) {
    return String.join("", squares.stream().map(s -> s.equals("███") ? "#" : " ").toList());
  }

  private static List<MatchResult> runs(String line) {
    return Pattern.compile(" {2,}").matcher(line).results().toList();
  }

  private static String word(String firstSquare, MatchResult run) {
    return firstSquare.strip() + " (" + run.group().length() + ")";
  }

  private static long splitAtBlocks(String grid) {
    String both = grid + "#" + String.join("#", SampleInputs.transpose(grid.lines().toList()));
    return Arrays.stream(both.replace('\n', '#').split("#"))
        .filter(run -> run.length() > 1)
        .count();
  }
}
