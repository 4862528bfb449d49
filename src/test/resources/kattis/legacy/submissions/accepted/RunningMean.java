import java.util.Scanner;

public class RunningMean {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    double mean = 0;
    for (int i = 1; i <= n; i++) {
      mean += (in.nextInt() - mean) / i;
    }
    System.out.printf(java.util.Locale.ROOT, "MEAN%n%.8e%n", mean);
  }
}
