import java.util.Scanner;

/** The reference: its answers to generated inputs are the ones that entries must give. */
public class Solver {
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    long sum = 0;
    while (input.hasNextLong()) {
      sum += input.nextLong();
    }
    System.out.println(sum);
  }
}
