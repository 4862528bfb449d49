package dev.birdie.course.paste;

import java.util.List;

/** A case as a style found it: the cells of its input, one for each column, and of its answer. */
record PastedCase(List<Cell> inputs, Cell answer) {
  PastedCase(Cell input, Cell answer) {
    this(List.of(input), answer);
  }

  int line() {
    return inputs.get(0).line();
  }
}
