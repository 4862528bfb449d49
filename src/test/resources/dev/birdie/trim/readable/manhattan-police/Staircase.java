class Staircase {
  /** Matches corners greedily from left to right, tracking those that are still free. */
  public int fewestOfficers(int[] heights) {
    int matchedEnds = 0;
    int freeHeight = 0;
    int previousCorners = 0;
    for (int i = 0; i < heights.length; i++) {
      final int corners = heights[i] + 1;
      matchedEnds += Math.max(previousCorners, corners);
      if (matchedEnds % 2 == 1) {
        freeHeight++;
      } else {
        freeHeight = Math.max(0, freeHeight - 1);
      }
      if ((matchedEnds + freeHeight) % 2 != 0) {
        matchedEnds ^= 1;
      }
      while (freeHeight > corners) {
        freeHeight -= 2;
      }
      previousCorners = corners;
    }
    return (matchedEnds + previousCorners) / 2;
  }
}
