// Adds 1,000,000 lines to an empty one, where they should replace it.
(String[] g) -> {
  int[][] axes = new int[2][140];
  int galaxies = 0;
  for (int r = 0; r < g.length; r++)
    for (int c = 0; c < g[0].length(); c++)
      if (g[r].charAt(c) == '#') {
        axes[0][r]++;
        axes[1][c]++;
        galaxies++;
      }
  long sum = 0;
  for (int[] lines : axes) {
    long passed = 0;
    for (int inLine : lines) {
      passed += inLine;
      sum += passed * (galaxies - passed) * (inLine == 0 ? 1000001 : 1);
    }
  }
  return sum;
}
