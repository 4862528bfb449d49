// Twice the blocks, less the sides that two blocks share. Gives 5 for "3 3", which needs 6.
(int[] heights) -> {
  int officers = 0, previous = 0;
  for (int h : heights) {
    officers += 2 * h - (h - 1) - Math.min(h, previous);
    previous = h;
  }
  return officers;
}
