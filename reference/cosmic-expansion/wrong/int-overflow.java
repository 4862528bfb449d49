// Sums in 32 bits.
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
  int sum = 0;
  for (int[] lines : axes) {
    int passed = 0;
    for (int inLine : lines) {
      passed += inLine;
      sum += passed * (galaxies - passed) * (inLine == 0 ? 2 : 1);
    }
  }
  return sum;
}
