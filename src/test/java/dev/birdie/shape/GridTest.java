package dev.birdie.shape;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class GridTest {
  private final Shape grid = ShapeTest.grid("# ", new Range(1, 21), new Range(1, 21));

  @Test
  void theFirstInputsAreTheCorners() {
    List<String> first = ShapeTest.generated(grid, 9, 14);
    assertThat(first)
        .containsAtLeast(
            "#\n", " \n", ("#".repeat(21) + "\n").repeat(21), (" ".repeat(21) + "\n").repeat(21));
    assertThat(first.stream().anyMatch(input -> input.matches("[# ]{21}\n"))).isTrue();
    assertThat(first.stream().anyMatch(input -> input.matches("([# ]\n){21}"))).isTrue();
  }

  @Test
  void largeGridsAreFewAndSomeAreSparseWithEmptyLines() {
    List<String> large =
        ShapeTest.generated(ShapeTest.grid(".#", new Range(1, 140), new Range(1, 140)), 9, 200)
            .stream()
            .filter(input -> input.length() == 140 * 141)
            .toList();
    assertThat(large.size()).isLessThan(40);
    assertThat(
            large.stream()
                .anyMatch(
                    input ->
                        input.contains(".".repeat(140))
                            && input.replace(".", "").length() > 400
                            && input.replace(".", "").length() < 800))
        .isTrue();
  }

  @Test
  void tiersHoldEveryGridOnce() {
    List<Tier> tiers = grid.tiers();
    List<String> small = ShapeTest.enumerate(tiers.subList(0, 3));
    assertThat(small).containsNoDuplicates();
    assertThat(small).hasSize(2 + 2 * 4 + 2 * 8 + 16 + 2 * 64 + 512);
    assertThat(tiers.get(3).covers()).isEqualTo("every grid up to 4×4");
  }

  @Test
  void shrinkingKeepsOnlyWhatMatters() {
    String input = "## # #\n #  ##\n# # # \n";
    assertThat(ShapeTest.minimise(grid, input, next -> next.contains("  "))).isEqualTo("  \n");
  }

  @Test
  void problemsNameThePlace() {
    assertThat(grid.problem("# \n#\n").orElseThrow())
        .contains("row 2 is 1 wide, but row 1 is 2; an editor");
    assertThat(grid.problem("#x\n").orElseThrow()).contains("\"x\" at column 2");
    assertThat(grid.problem("").orElseThrow()).contains("rows is 0");
    assertThat(grid.problem("#".repeat(22) + "\n").orElseThrow()).contains("columns is 22");
  }
}
