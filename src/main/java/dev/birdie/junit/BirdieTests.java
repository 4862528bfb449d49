package dev.birdie.junit;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.birdie.course.Course;
import dev.birdie.engine.Engine;
import dev.birdie.engine.EngineException;
import dev.birdie.job.Progress;
import dev.birdie.rank.Regression;
import dev.birdie.rank.Regression.Item;
import dev.birdie.rank.Regression.Lapsed;
import dev.birdie.rank.Regression.Status;
import dev.birdie.report.RegressReport;
import dev.birdie.report.Visible;
import dev.birdie.source.BadInputException;
import dev.birdie.workspace.Workspace;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;

/**
 * What {@code birdie regress} does, as dynamic tests.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicNode> course() {
 *   return BirdieTests.regress(Path.of("."));
 * }
 * }</pre>
 */
public final class BirdieTests {
  private BirdieTests() {}

  /** A container for each puzzle, with a test for its reference and for each of its entries. */
  public static Stream<DynamicNode> regress(Path courseFolder) {
    Course course = Course.at(courseFolder);
    Workspace workspace = new Workspace(Engine.start());
    return course.puzzleNames().stream()
        .map(puzzle -> tests(run(workspace, course, puzzle)))
        .onClose(workspace::close);
  }

  private static Regression run(Workspace workspace, Course course, String puzzle) {
    try {
      return Regression.run(workspace, course, puzzle, Lapsed.FAIL, Progress.SILENT);
    } catch (BadInputException | EngineException fault) {
      return Regression.stoppedBy(puzzle, fault);
    }
  }

  private static DynamicNode tests(Regression regression) {
    return dynamicContainer(
        regression.puzzle(),
        regression.items().stream()
            .map(item -> dynamicTest(Visible.line(item.name()), () -> report(item))));
  }

  private static void report(Item item) {
    String message = Visible.line(RegressReport.describe(item));
    if (item.status() == Status.FAILED) {
      fail(message);
    } else if (item.status() != Status.OK) {
      abort(message);
    }
  }
}
