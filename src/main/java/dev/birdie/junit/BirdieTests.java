package dev.birdie.junit;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.birdie.course.Course;
import dev.birdie.engine.Engine;
import dev.birdie.judge.Judge;
import dev.birdie.rank.Ledger;
import dev.birdie.rank.Progress;
import dev.birdie.rank.Regression;
import dev.birdie.rank.Regression.Finding;
import dev.birdie.rank.Regression.Status;
import dev.birdie.report.RegressReport;
import dev.birdie.report.Visible;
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
    Engine engine = Engine.start();
    return course.puzzleNames().stream()
        .map(puzzle -> regress(course, Judge.of(engine, course, puzzle)))
        .onClose(engine::close);
  }

  private static DynamicNode regress(Course course, Judge judge) {
    Regression regression =
        Regression.run(new Ledger(course, judge, Progress.SILENT), Regression.Lapsed.FAIL);
    return dynamicContainer(
        regression.puzzle(),
        regression.findings().stream()
            .map(finding -> dynamicTest(Visible.line(finding.name()), () -> report(finding))));
  }

  private static void report(Finding finding) {
    String message = Visible.line(RegressReport.describe(finding));
    if (finding.status() == Status.FAILED) {
      fail(message);
    } else if (finding.status() != Status.OK) {
      abort(message);
    }
  }
}
