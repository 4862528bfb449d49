import java.util.Scanner;

public class Oracle {
  private static final Scanner IN = new Scanner(System.in);

  static String ask(int guess) {
    System.out.println(guess);
    return IN.next();
  }
}
