public static int countWords(char[][] grid) {
  int count = 0;
  for (int row = 0; row < grid.length; row++) {
    for (int column = 0; column < grid[row].length; column++) {
      if (!isOpen(grid, row, column)) {
        continue;
      }
      boolean startsAcross = !isOpen(grid, row, column - 1) && isOpen(grid, row, column + 1);
      boolean startsDown = !isOpen(grid, row - 1, column) && isOpen(grid, row + 1, column);
      if (startsAcross) {
        count++;
      }
      if (startsDown) {
        count++;
      }
    }
  }
  return count;
}

private static boolean isOpen(char[][] grid, int row, int column) {
  if (row < 0 || row >= grid.length || column < 0 || column >= grid[row].length) {
    return false;
  }
  return grid[row][column] == ' ';
}
