import java.util.Scanner;

public class ZeroFirst {
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    System.out.println("0 " + n);
  }
}
