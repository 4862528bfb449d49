package dev.birdie.puzzles;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ManhattanPoliceTest {
  private static final String PUZZLE = "manhattan-police";
  private static final ReferenceProgram SOLVER = ReferenceProgram.compile(PUZZLE, "Solver");
  private static final ReferenceProgram EXPLAINER = ReferenceProgram.compile(PUZZLE, "Explainer");

  /** The ways that each legal officer faces. */
  private static final Map<Character, String> OFFICERS =
      Map.of(
          '┏', "→↓", '┓', "←↓", '┗', "→↑", '┛', "←↑", '┳', "←→↓", '┻', "←→↑", '┣', "→↑↓", '┫',
          "←↑↓", '╋', "←→↑↓");

  private record Corner(int x, int y) {
    Corner towards(char arrow) {
      return switch (arrow) {
        case '←' -> new Corner(x - 1, y);
        case '→' -> new Corner(x + 1, y);
        case '↑' -> new Corner(x, y + 1);
        default -> new Corner(x, y - 1);
      };
    }
  }

  @Test
  void storedAnswersAgreeWithTheSolverAndWithExhaustiveSearch() throws IOException {
    SampleInputs.stored(PUZZLE)
        .forEach(
            (city, answer) -> {
              assertWithMessage(city).that(search(city)).isEqualTo(answer);
              SOLVER.assertAnswer(city, answer);
            });
  }

  @Test
  void solverAgreesWithExhaustiveSearchOnEverySmallCity() {
    everyCity(6).forEach(city -> SOLVER.assertAnswer(city, search(city)));
  }

  @Test
  void solverAgreesWithExhaustiveSearchOnRandomCities() {
    randomCities(200).forEach(city -> SOLVER.assertAnswer(city, search(city)));
  }

  @Test
  void explainerDrawsALegalPlacementAndAsManyStreetsThatShareNoCorner() throws IOException {
    List<String> cities = new ArrayList<>(SampleInputs.stored(PUZZLE).keySet());
    cities.addAll(everyCity(5));
    cities.addAll(randomCities(1000));
    cities.forEach(ManhattanPoliceTest::assertDrawingProvesTheAnswer);
  }

  private static void assertDrawingProvesTheAnswer(String city) {
    List<String> lines = EXPLAINER.lines(city);
    List<String> map = Lists.reverse(lines.subList(0, lines.indexOf("")));
    List<Set<Corner>> watched = new ArrayList<>();
    List<Corner> doubledEnds = new ArrayList<>();
    int[] byStreets = new int[5];
    for (int row = 0; row < map.size(); row += 2) {
      for (int col = 0; col < map.get(row).length(); col += 4) {
        Corner corner = new Corner(col / 4, row / 2);
        String faces = OFFICERS.getOrDefault(map.get(row).charAt(col), "");
        byStreets[faces.length()]++;
        for (char arrow : faces.toCharArray()) {
          Corner end = corner.towards(arrow);
          watched.add(Set.of(corner, end));
          char head = map.get(corner.y() + end.y()).charAt(corner.x() + 3 * end.x());
          if (head != arrow) {
            assertWithMessage(city).that(head).isEqualTo("⇐⇒⇑⇓".charAt("←→↑↓".indexOf(arrow)));
            Collections.addAll(doubledEnds, corner, end);
          }
        }
      }
    }
    int officers = Integer.parseInt(SOLVER.run(city).strip());
    Set<Set<Corner>> streets = streets(heights(city));
    assertWithMessage(city).that(watched).hasSize(streets.size());
    assertWithMessage(city).that(Set.copyOf(watched).equals(streets)).isTrue();
    assertWithMessage(city).that(byStreets[2] + byStreets[3] + byStreets[4]).isEqualTo(officers);
    assertWithMessage(city).that(doubledEnds).hasSize(2 * officers);
    assertWithMessage(city).that(doubledEnds).containsNoDuplicates();
    assertThat(lines)
        .contains(
            "%s L + %s T + %s cross = %s officers"
                .formatted(byStreets[2], byStreets[3], byStreets[4], officers));
  }

  private static Set<Set<Corner>> streets(int[] heights) {
    Set<Set<Corner>> streets = new HashSet<>();
    for (int x = 0; x < heights.length; x++) {
      for (int y = 0; y < heights[x]; y++) {
        Corner corner = new Corner(x, y);
        for (char side : "→↑←↓".toCharArray()) {
          streets.add(Set.of(corner, corner.towards(side)));
          corner = corner.towards(side);
        }
      }
    }
    return streets;
  }

  private static List<String> everyCity(int maxColumns) {
    List<String> cities = new ArrayList<>();
    for (int columns = 1; columns <= maxColumns; columns++) {
      Lists.cartesianProduct(Collections.nCopies(columns, List.of("1", "2", "3", "4")))
          .forEach(heights -> cities.add(String.join(" ", heights)));
    }
    return cities;
  }

  /** Half are noise. Half are hills, whose passes are what simple formulas get wrong. */
  private static List<String> randomCities(int count) {
    Random random = new Random(1);
    List<String> cities = new ArrayList<>();
    while (cities.size() < count) {
      int tallest = 1 + random.nextInt(12);
      int columns = 1 + random.nextInt(24);
      List<String> heights = new ArrayList<>();
      int height = 2;
      int slope = 1;
      while (heights.size() < columns) {
        heights.add(
            Integer.toString(cities.size() % 2 == 0 ? 1 + random.nextInt(tallest) : height));
        if (height + slope < 1 || height + slope > tallest || random.nextInt(6) == 0) {
          slope = -slope;
          height = slope > 0 ? Math.min(height + 1, tallest) : height;
        } else {
          height += slope;
        }
      }
      cities.add(String.join(" ", heights));
    }
    return cities;
  }

  private static int[] heights(String city) {
    return Arrays.stream(city.split(" ")).mapToInt(Integer::parseInt).toArray();
  }

  private static long search(String city) {
    return PatrolSearch.fewestOfficers(heights(city));
  }
}
