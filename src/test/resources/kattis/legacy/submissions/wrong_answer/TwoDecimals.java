import java.util.Scanner;

public class TwoDecimals {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    long sum = 0;
    for (int i = 0; i < n; i++) {
      sum += in.nextInt();
    }
    System.out.printf(java.util.Locale.ROOT, "mean %.2f%n", (double) sum / n);
  }
}
