package dev.birdie.judge;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.birdie.course.Course;
import dev.birdie.engine.Engine;
import dev.birdie.judge.Failure.FailedCase;
import java.nio.file.Path;

/** A puzzle with small limits, to double a number, on which misbehaving entries are judged. */
final class DoublingPuzzle {
  /** The same for every test, since other sizes would need other workers. */
  static final String SIZES =
      """
      compile-memory-mib = 64
      memory-mib = 64
      native-memory-mib = 32
      threads = 8
      stack-mib = 4
      output-mib = 1
      scratch-mib = 1
      """;

  /** Workers of those sizes serve no other test, and would push theirs out of a shared pool. */
  private static final Engine ENGINE =
      new Engine(
          Fixtures.ENGINE.jdk(),
          Fixtures.ENGINE.sandbox(),
          Engine.Trust.NONE,
          Fixtures.ENGINE.cache());

  static final String USUAL_INPUTS = "inputs = ['stdin', 'parameters']\n";

  /** An entry calls {@code answer()} to be right. */
  private static final String PROGRAM =
      """
      import java.io.*;
      import java.nio.file.*;
      import java.util.*;
      class A {
        public static void main(String[] a) throws Throwable { %s %s }
        static int input() { return new Scanner(System.in).nextInt(); }
        static void answer() { System.out.println(2 * input()); }
        %s
      }""";

  /** A lane, and a statement that sends an entry there. */
  enum Lane {
    WARM(""),
    PRIVATE("Thread.yield();"),
    FRESH("Runtime.version();");

    final String ticket;

    Lane(String ticket) {
      this.ticket = ticket;
    }

    /** A program from the statements of its main method and, after "---", other members. */
    String source(String code) {
      String[] parts = (code + " --- ").split("---");
      return PROGRAM.formatted(ticket, parts[0], parts[1]);
    }

    Entry entry(String code) {
      return Entry.of(source(code));
    }
  }

  private final Path course;
  private final Judge afterwards;

  DoublingPuzzle(Path folder) {
    course = folder.resolve("course");
    afterwards =
        new Judge(
            ENGINE,
            Fixtures.puzzle(folder.resolve("afterwards"), settings(USUAL_INPUTS, ""), "21", "42"));
    write("testcases/p/official/0.in", "21");
    write("testcases/p/official/0.ans", "42");
    configure(USUAL_INPUTS, "");
  }

  Path course() {
    return course;
  }

  Path write(String file, String content) {
    return Fixtures.write(course.resolve(file), content);
  }

  /** Sets the puzzle's top-level keys, and its limits other than the sizes. */
  DoublingPuzzle configure(String keys, String limits) {
    write("reference/p/puzzle.toml", settings(keys, limits));
    return this;
  }

  static String settings(String keys, String limits) {
    return keys + "\n[input]\nfinal-newline = 'always'\n[limits]\n" + SIZES + limits;
  }

  Judge judge() {
    return new Judge(ENGINE, Course.at(course).puzzle("p"));
  }

  /** Asserts an entry's lane and verdict, and that the engine is none the worse for it. */
  Scorecard expect(Verdict verdict, Lane lane, String code) {
    return expect(verdict, lane, lane.entry(code));
  }

  Scorecard expect(Verdict verdict, Lane lane, Entry entry) {
    if (lane != Lane.WARM) {
      Fixtures.assumeSandbox();
    }
    Scorecard card = judge().examine(entry);
    assertWithMessage("%s", card.failure()).that(card.verdict()).isEqualTo(verdict);
    card.entry()
        .ifPresent(
            run ->
                assertWithMessage("%s", run.program().inspection())
                    .that(run.program().lane().name())
                    .isEqualTo(lane.name()));
    assertGoodEntryPasses(lane);
    return card;
  }

  /** As {@link #expect}, for an entry that fails on an open case. */
  FailedCase failure(Verdict verdict, Lane lane, String code) {
    return failure(verdict, lane, lane.entry(code));
  }

  FailedCase failure(Verdict verdict, Lane lane, Entry entry) {
    return expect(verdict, lane, entry).failedCase().orElseThrow();
  }

  void assertGoodEntryPasses(Lane lane) {
    Scorecard card = afterwards.judge(lane.entry("answer();"));
    assertWithMessage("the next entry: %s", card.failure()).that(card.passes()).isTrue();
  }

  static String literal(Path path) {
    return '"' + path.toString().replace("\\", "\\\\") + '"';
  }
}
