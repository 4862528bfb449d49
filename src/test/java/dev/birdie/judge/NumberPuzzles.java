package dev.birdie.judge;

import java.nio.file.Path;

/** Puzzles on one number, whose few stored cases let many wrong entries through. */
public final class NumberPuzzles {
  public static final String LEAP = "(int y)->y%4<1&(y%100>0|y%400<1)";

  private NumberPuzzles() {}

  /** The puzzle "p"; the keys go above its shape. */
  public static Judge of(Path course, String keys, long most, String solver, String... cases) {
    Fixtures.write(course.resolve("reference/p/Solver.java"), solver);
    String shape = "\n[input]\nshape = 'ints'\ncount = 1\nrange = [1, " + most + "]\n";
    return new Judge(Fixtures.ENGINE, Fixtures.puzzle(course, keys + shape, cases));
  }

  public static Judge leapYears(Path course, String keys, int last) {
    return of(course, keys, last, LEAP, "4", "true", "1", "false");
  }
}
