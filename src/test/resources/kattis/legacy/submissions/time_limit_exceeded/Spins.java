import java.util.Scanner;

public class Spins {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    while (n > 0) {
      n |= 1;
    }
  }
}
