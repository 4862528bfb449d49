// The smaller colour class of the corners. Gives 18 for "2 3 3 2 1 2 3 3 2", which needs 17.
(int[] heights) -> {
  int[] colours = new int[2];
  for (int x = 0; x <= heights.length; x++) {
    int top = Math.max(x > 0 ? heights[x - 1] : 0, x < heights.length ? heights[x] : 0);
    for (int y = 0; y <= top; y++) colours[(x + y) % 2]++;
  }
  return Math.min(colours[0], colours[1]);
}
