package dev.birdie.rank;

/** Told, from any thread, how many of a puzzle's uncached entries have been judged. */
public interface Progress {
  Progress SILENT = (puzzle, done, total) -> {};

  void judged(String puzzle, int done, int total);
}
