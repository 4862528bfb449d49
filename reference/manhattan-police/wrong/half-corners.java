// Half the corners, rounded down. Gives 9 for "2 3 3 2", which needs 8.
(int[] heights) -> {
  int corners = 0, previous = 0;
  for (int h : heights) {
    corners += Math.max(h, previous) + 1;
    previous = h;
  }
  return (corners + previous + 1) / 2;
}
