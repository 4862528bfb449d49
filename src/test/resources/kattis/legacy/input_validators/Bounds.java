import java.util.Scanner;

public class Bounds {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    boolean valid = n >= 1 && n <= 1000;
    for (int i = 0; valid && i < n; i++) {
      valid = in.hasNextInt() && Math.abs(in.nextLong()) <= 2_000_000_000L;
    }
    System.exit(valid && !in.hasNext() ? 42 : 43);
  }
}
