package dev.birdie.workspace;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.course.Course;
import dev.birdie.engine.Engine.Trust;
import dev.birdie.job.Job;
import dev.birdie.judge.Entry;
import dev.birdie.judge.Fixtures;
import dev.birdie.judge.Judge;
import dev.birdie.source.BrokenCourseException;
import dev.birdie.source.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkspaceTest {
  @TempDir Path root;
  private Course course;

  @BeforeEach
  void writePuzzle() {
    Fixtures.puzzle(root, "", "2", "4");
    course = Course.at(root);
  }

  private Judge judge() {
    return Fixtures.WORKSPACE.judge(course, "p");
  }

  @ParameterizedTest
  @CsvSource({
    "testcases/p/official/0.ans, 5",
    "reference/p/puzzle.toml, threads = 1",
    "reference/p/Solver.java, s->4",
    "reference/p/README.md, words",
    ".birdie/seed-salt, salt"
  })
  void aPuzzleIsKeptUntilOneOfItsFilesChanges(String file, String content) {
    Judge first = judge();
    Fixtures.write(root.resolve("golf/p/constant.java"), "s->4");
    assertThat(judge()).isSameInstanceAs(first);

    Fixtures.write(root.resolve(file), file.endsWith("toml") ? "[limits]\n" + content : content);

    assertThat(judge()).isNotSameInstanceAs(first);
  }

  @Test
  void aChangeOfTheSameSizeRightAfterAReadIsSeen() {
    for (int answer = 0; answer < 10; answer++) {
      Fixtures.write(root.resolve("testcases/p/official/0.ans"), "" + answer);

      assertThat(judge().puzzle().cases().get(0).expectedText()).isEqualTo(answer + "\n");
    }
  }

  @Test
  void aBrokenCourseAndWrongUsageAreToldApartAndAMendedCourseIsRead() {
    assertThrows(UsageException.class, () -> Fixtures.WORKSPACE.judge(course, "q"));
    assertThrows(UsageException.class, () -> Entry.read(root.resolve("missing.java")));
    for (String file : List.of("puzzle.toml", "Solver.java")) {
      Fixtures.write(root.resolve("reference/p").resolve(file), file.endsWith("toml") ? "=" : "");
      assertThrows(BrokenCourseException.class, this::judge);
      Fixtures.write(root.resolve("reference/p/puzzle.toml"), "");
    }

    Fixtures.write(root.resolve("reference/p/Solver.java"), "s->4");

    assertThat(judge().judge(Entry.of("s->4")).passes()).isTrue();
  }

  @Test
  void closingCancelsItsJobs() {
    Job<Boolean> job;
    try (Workspace own = new Workspace(Fixtures.unconfined(Trust.NONE))) {
      job = own.start(progress -> Job.start(silent -> spin()).await());
    }

    assertThrows(CancellationException.class, job::await);
  }

  private static boolean spin() {
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.park();
    }
    return true;
  }
}
