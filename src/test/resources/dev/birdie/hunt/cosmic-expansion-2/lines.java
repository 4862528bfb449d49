long sum(char[][] image) {
  int[] lines = new int[280];
  int galaxies = 0;
  for (int row = 0; row < image.length; row++) {
    for (int col = 0; col < image[row].length; col++) {
      if (image[row][col] == '#') {
        lines[row]++;
        lines[140 + col]++;
        galaxies++;
      }
    }
  }
  long sum = 0;
  for (int axis = 0; axis < 2; axis++) {
    long passed = 0;
    for (int i = 0; i < 140; i++) {
      int here = lines[axis * 140 + i];
      passed += here;
      sum += passed * (galaxies - passed) * (here == 0 ? 1000000 : 1);
    }
  }
  return sum;
}
