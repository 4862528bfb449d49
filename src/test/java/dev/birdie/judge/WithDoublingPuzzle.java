package dev.birdie.judge;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a puzzle of its own, and a folder beside it for what an entry may aim at. */
abstract class WithDoublingPuzzle {
  @TempDir Path folder;
  DoublingPuzzle doubling;

  @BeforeEach
  void writePuzzle() {
    doubling = new DoublingPuzzle(folder);
  }
}
