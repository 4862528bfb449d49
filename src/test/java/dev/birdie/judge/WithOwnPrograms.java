package dev.birdie.judge;

import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.birdie.course.Course;
import dev.birdie.engine.Engine;
import dev.birdie.engine.Toolchain;
import dev.birdie.source.BrokenCourseException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a course of one puzzle, "p", whose files it writes itself. */
abstract class WithOwnPrograms {
  static final String CONTEST = "rules = 'contest'\ntime-limit = 0.5\n";

  @TempDir Path folder;

  @BeforeEach
  void needTheTools() {
    Fixtures.assumeTool(Toolchain.Tool.C);
    Fixtures.assumeTool(Toolchain.Tool.PYTHON);
  }

  Path own(String file, String content) {
    return Fixtures.write(folder.resolve("course/reference/p").resolve(file), content);
  }

  void store(String path, String input, String answer) {
    Fixtures.write(folder.resolve("course/testcases/p/" + path + ".in"), input);
    Fixtures.write(folder.resolve("course/testcases/p/" + path + ".ans"), answer);
  }

  Judge judge() {
    return judgeOn(Fixtures.ENGINE);
  }

  Judge judgeOn(Engine engine) {
    return new Judge(engine, Course.at(folder.resolve("course")).puzzle("p"));
  }

  /** A program from statements that may use {@code in} and {@code out}. */
  static Entry entry(String code) {
    return Entry.of(java(code));
  }

  static String java(String code) {
    return "import java.io.*;import java.nio.file.*;import java.util.*;class A{static int kept;"
        + "public static void main(String[]a)throws Exception{var in=new Scanner(System.in);var out=System.out;"
        + code
        + "}}";
  }

  Scorecard expect(Verdict verdict, String code) {
    Scorecard card = judge().examine(entry(code));
    assertWithMessage("%s: %s", code, card.failure()).that(card.verdict()).isEqualTo(verdict);
    return card;
  }

  String faultOn(String code) {
    return assertThrows(BrokenCourseException.class, () -> judge().examine(entry(code)))
        .getMessage();
  }
}
