package dev.birdie.hunt;

import dev.birdie.judge.Ruling;
import dev.birdie.judge.TestCase;
import java.util.List;

/** A failure, and the cases that bring it about: its own, or several calls on one instance. */
record Finding(Ruling ruling, List<TestCase> cases) {
  static Finding of(Ruling ruling) {
    return new Finding(ruling, List.of(ruling.testCase()));
  }
}
