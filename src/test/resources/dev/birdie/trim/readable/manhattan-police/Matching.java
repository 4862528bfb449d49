import java.util.Arrays;
import java.util.Scanner;

public class Matching {
    private static final int[] DX = {1, -1, 0, 0};
    private static final int[] DY = {0, 0, 1, -1};
    private static final int LEVELS = 13;

    private static int[] heights;
    private static int[] partner;
    private static boolean[] visited;

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        String[] tokens = scanner.nextLine().trim().split("\\s+");
        heights = new int[tokens.length];
        for (int i = 0; i < tokens.length; i++) {
            heights[i] = Integer.parseInt(tokens[i]);
        }

        int corners = (heights.length + 1) * LEVELS;
        partner = new int[corners];
        Arrays.fill(partner, -1);

        // The answer is the size of a maximum matching of the corners.
        int officers = 0;
        for (int x = 0; x <= heights.length; x++) {
            for (int y = 0; y < LEVELS; y++) {
                if ((x + y) % 2 == 0 && isCorner(x, y)) {
                    visited = new boolean[corners];
                    if (augment(x, y)) {
                        officers++;
                    }
                }
            }
        }
        System.out.println(officers);
    }

    private static boolean augment(int x, int y) {
        for (int direction = 0; direction < 4; direction++) {
            int nextX = x + DX[direction];
            int nextY = y + DY[direction];
            if (!isCorner(nextX, nextY) || (nextX != x && y > heightAt(Math.min(x, nextX)))) {
                continue;
            }
            int next = nextX * LEVELS + nextY;
            if (visited[next]) {
                continue;
            }
            visited[next] = true;
            if (partner[next] == -1 || augment(partner[next] / LEVELS, partner[next] % LEVELS)) {
                partner[next] = x * LEVELS + y;
                return true;
            }
        }
        return false;
    }

    private static boolean isCorner(int x, int y) {
        return y >= 0 && y <= Math.max(heightAt(x - 1), heightAt(x));
    }

    private static int heightAt(int column) {
        if (column < 0 || column >= heights.length) {
            return -1;
        }
        return heights[column];
    }
}
