import java.util.Scanner;

public class Halves {
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    System.out.println(n / 2 + " " + (n - n / 2));
  }
}
