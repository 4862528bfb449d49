package dev.birdie.web;

import dev.birdie.course.Course;
import dev.birdie.course.Puzzle;
import dev.birdie.engine.Engine;
import dev.birdie.judge.Judge;
import dev.birdie.rank.Ledger;
import dev.birdie.rank.Progress;
import dev.birdie.web.page.Brief;
import java.nio.file.Path;
import java.util.Map;

/** A puzzle as its files stood at one time. Keeping it keeps its reference compiled and warm. */
record Edition(Judge judge, Ledger ledger, Brief brief, Map<Path, FileStamps.Stamp> files) {
  static Edition read(Engine engine, Course course, String name) {
    Map<Path, FileStamps.Stamp> files = stampsOf(course.puzzle(name));
    Judge judge = Judge.of(engine, course, name);
    // Both are lazy, and must describe the same files or the cache would hold wrong verdicts.
    judge.storedCases();
    judge.fingerprint();
    return new Edition(judge, new Ledger(course, judge, Progress.SILENT), Brief.of(judge), files);
  }

  boolean isCurrent() {
    return files.equals(stampsOf(judge.puzzle()));
  }

  private static Map<Path, FileStamps.Stamp> stampsOf(Puzzle puzzle) {
    return FileStamps.of(puzzle.directory(), puzzle.caseDirectory());
  }
}
