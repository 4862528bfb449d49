import java.util.Scanner;

public class ThreeFirst {
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    System.out.println("3 " + (n - 3));
  }
}
