package dev.birdie.shape;

/** Makes and alters grids, without knowing which character means what. */
record GridPainter(String chars, Range heights, Range widths, Dice dice) {
  /** How many of the alphabet's characters get corner cases of their own. */
  private static final int FEATURED = 3;

  private static final int CORNERS_EACH = 8;

  Cells generate(int index) {
    int featured = Math.min(FEATURED, chars.length());
    if (index < featured * CORNERS_EACH) {
      int last = chars.length() - 1;
      return corner(index / featured, index % featured * last / Math.max(1, featured - 1));
    }
    int scale = dice.scale();
    int background = dice.below(chars.length());
    Cells cells = blank(dice.length(heights, scale), dice.length(widths, scale), background);
    int area = cells.rows() * cells.cols();
    switch (dice.below(8)) {
      case 0 -> scatter(cells, 1 + dice.below(4), background);
      case 1, 2 -> scatter(cells, 2 + area / (5 + dice.below(40)), background);
      case 3, 4 -> scatter(cells, 1 + area / (2 + dice.below(3)), background);
      case 5 -> strokes(cells);
      default -> noise(cells);
    }
    switch (dice.below(8)) {
      case 0, 1 -> mirror(cells);
      case 2 -> tile(cells, 1 + dice.below(4), 1 + dice.below(4));
      case 3, 4 -> clearLines(cells, background);
      default -> {}
    }
    return cells;
  }

  private Cells corner(int kind, int background) {
    int rows = (int) (kind == 0 || kind == 2 ? heights.min() : heights.max());
    int cols = (int) (kind == 0 || kind == 3 ? widths.min() : widths.max());
    Cells cells = blank(rows, cols, background);
    switch (kind) {
      case 2, 3 -> scatter(cells, 1 + rows * cols / 3, background);
      case 4 -> {
        cells.set(0, background == 0 ? 0 : cols - 1, other(background));
        cells.set(rows - 1, background == 0 ? cols - 1 : 0, other(background));
      }
      case 5 -> {
        scatter(cells, 2 + rows * cols / 40, background);
        clearLines(cells, background);
      }
      case 6 -> {
        if (background == 0) {
          char mark = other(background);
          cells.fill(0, 0, 1, 1, mark).fill(1, Math.min(1, cols), 1, 1, mark);
          tile(cells, 2, 2);
        } else {
          noise(cells);
        }
      }
      case 7 -> staircase(cells, background);
      default -> {}
    }
    return cells;
  }

  /** Every length of run, and every number of marks in a line, from one to the most. */
  private void staircase(Cells cells, int background) {
    char mark = other(background);
    for (int row = 0; row < cells.rows(); row++) {
      cells.fill(row, 0, 1, 1 + row * cells.cols() / cells.rows(), mark);
    }
  }

  Cells mutate(Cells original) {
    boolean turn = dice.oneIn(2);
    Cells cells = turn ? original.transposed() : original;
    Range rows = turn ? widths : heights;
    int row = dice.below(cells.rows());
    int col = dice.below(cells.cols());
    int change = dice.below(9);
    if (change == 0 && cells.rows() > rows.min()) {
      cells = cells.withoutRows(new Steps.Span(row, row + 1));
    } else if (change <= 2 && cells.rows() < rows.max()) {
      cells = cells.withRowTwice(row).fill(row, 0, change == 2 ? 1 : 0, cells.cols(), any());
    } else if (change == 3) {
      cells = cells.upsideDown();
    } else if (change == 4) {
      cells.fill(row, 0, 1, cells.cols(), any());
    } else if (change == 5) {
      cells.fill(row, col, 1 + dice.below(3), 1 + dice.below(5), any());
    } else {
      cells.set(row, col, other(chars.indexOf(cells.get(row, col))));
    }
    return turn ? cells.transposed() : cells;
  }

  private Cells blank(int rows, int cols, int background) {
    return new Cells(rows, cols).fill(0, 0, rows, cols, chars.charAt(background));
  }

  private char any() {
    return chars.charAt(dice.below(chars.length()));
  }

  private char other(int background) {
    int size = chars.length();
    return chars.charAt((background + 1 + (size > 2 ? dice.below(size - 1) : 0)) % size);
  }

  private void scatter(Cells cells, int marks, int background) {
    for (int i = 0; i < marks; i++) {
      cells.set(dice.below(cells.rows()), dice.below(cells.cols()), other(background));
    }
  }

  private void noise(Cells cells) {
    for (int row = 0; row < cells.rows(); row++) {
      for (int col = 0; col < cells.cols(); col++) {
        cells.set(row, col, any());
      }
    }
  }

  private void strokes(Cells cells) {
    for (int i = 1 + dice.below(cells.rows() + cells.cols()); i > 0; i--) {
      int kind = dice.below(5);
      int height = kind < 2 ? 1 : 1 + dice.below(cells.rows());
      int width = kind > 2 ? 1 : 1 + dice.below(cells.cols());
      cells.fill(dice.below(cells.rows()), dice.below(cells.cols()), height, width, any());
    }
  }

  /** Makes the grid symmetric from left to right, from top to bottom, or under a half turn. */
  private void mirror(Cells cells) {
    int kind = dice.below(3);
    for (int row = 0; row < cells.rows(); row++) {
      int imageRow = kind == 0 ? row : cells.rows() - 1 - row;
      for (int col = 0; col < cells.cols(); col++) {
        cells.set(imageRow, kind == 1 ? col : cells.cols() - 1 - col, cells.get(row, col));
      }
    }
  }

  private static void tile(Cells cells, int height, int width) {
    for (int row = 0; row < cells.rows(); row++) {
      for (int col = 0; col < cells.cols(); col++) {
        cells.set(row, col, cells.get(row % height, col % width));
      }
    }
  }

  private void clearLines(Cells cells, int background) {
    char blank = chars.charAt(background);
    for (int i = 1 + dice.below(1 + Math.min(cells.rows() / 4, 8)); i > 0; i--) {
      cells.fill(dice.below(cells.rows()), 0, dice.oneIn(4) ? 2 : 1, cells.cols(), blank);
    }
    for (int i = 1 + dice.below(1 + Math.min(cells.cols() / 4, 8)); i > 0; i--) {
      cells.fill(0, dice.below(cells.cols()), cells.rows(), dice.oneIn(4) ? 2 : 1, blank);
    }
  }
}
