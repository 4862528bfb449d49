int words(char[][] grid) {
  int words = 0;
  int[] down = new int[21];
  for (int row = 0; row < grid.length; row++) {
    int across = 0;
    for (int col = 0; col < grid[row].length; col++) {
      across = grid[row][col] == ' ' ? across + 1 : 0;
      down[col] = across > 0 ? down[col] + 1 : 0;
      if (across == 2) words++;
      if (down[col] == 2) words++;
    }
  }
  return words;
}
