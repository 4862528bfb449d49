import java.util.Scanner;

public class Undecided {
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    System.out.println("2 " + (n - 2));
  }
}
