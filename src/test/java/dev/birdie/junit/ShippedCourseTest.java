package dev.birdie.junit;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.judge.Fixtures;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class ShippedCourseTest {
  @TestFactory
  Stream<DynamicNode> regresses() {
    return BirdieTests.regress(Path.of("."));
  }

  @Test
  void aFailingEntryIsAFailingTest(@TempDir Path course) {
    Fixtures.puzzle(course, "", "a", "1");
    Fixtures.write(course.resolve("golf/p/constant.java"), "s->2");

    try (Stream<DynamicNode> puzzles = BirdieTests.regress(course)) {
      DynamicContainer puzzle = (DynamicContainer) puzzles.findFirst().orElseThrow();
      DynamicTest test = (DynamicTest) puzzle.getChildren().findFirst().orElseThrow();

      assertThat(assertThrows(AssertionError.class, test.getExecutable()))
          .hasMessageThat()
          .contains("constant.java (wrong-answer)");
    }
  }
}
