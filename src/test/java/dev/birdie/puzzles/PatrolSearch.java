package dev.birdie.puzzles;

import java.util.Arrays;

/**
 * Solves Manhattan police straight from its rules, with no theory: it tries every officer at every
 * corner, keeping the cheapest way to reach each state of the streets that are still open.
 */
final class PatrolSearch {
  private static final int IMPOSSIBLE = 1_000_000;

  private PatrolSearch() {}

  static int fewestOfficers(int[] heights) {
    // Bit y + 1 says that the open horizontal street at height y is watched; bit 0, the vertical.
    int[] cost = new int[4 << Arrays.stream(heights).max().orElseThrow()];
    Arrays.fill(cost, IMPOSSIBLE);
    cost[0] = 0;
    for (int x = 0; x <= heights.length; x++) {
      int left = x > 0 ? heights[x - 1] : -1;
      int right = x < heights.length ? heights[x] : -1;
      int top = Math.max(left, right);
      for (int y = 0; y <= top; y++) {
        int horizontal = 2 << y;
        int behind = (y <= left ? horizontal : 0) | (y > 0 ? 1 : 0);
        int ahead = (y <= right ? horizontal : 0) | (y < top ? 1 : 0);
        cost = visit(cost, horizontal | 1, behind, ahead);
      }
    }
    return cost[0];
  }

  /** An officer here must take the unwatched streets behind, and may take any of those ahead. */
  private static int[] visit(int[] cost, int bothAxes, int behind, int ahead) {
    int[] next = new int[cost.length];
    Arrays.fill(next, IMPOSSIBLE);
    int[] choices = {0, ahead & 1, ahead & ~1, ahead};
    for (int state = 0; state < cost.length; state++) {
      if (cost[state] == IMPOSSIBLE) {
        continue;
      }
      for (int taken : choices) {
        int axes = (behind & ~state) | taken;
        // An L, a T or a cross is whatever watches along both axes.
        if (axes == 0 || axes == bothAxes) {
          int after = (state & ~bothAxes) | taken;
          next[after] = Math.min(next[after], cost[state] + (axes == 0 ? 0 : 1));
        }
      }
    }
    return next;
  }
}
